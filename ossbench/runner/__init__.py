"""Fits pipelines on training rows and scores test rows."""
