"""Score normalisation: a score relative to its images' scores against a cohort of negatives."""
