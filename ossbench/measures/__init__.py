"""Measures turn scores into values, curves, intervals and paired tests."""
