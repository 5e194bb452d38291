"""Measures that the core does not need itself."""
