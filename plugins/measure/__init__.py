"""Measures of those protocols."""
