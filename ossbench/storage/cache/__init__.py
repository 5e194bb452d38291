"""Work kept between runs: per-image values and fitted stages."""
