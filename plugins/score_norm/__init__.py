"""Scores in the units of their scores against negatives."""
