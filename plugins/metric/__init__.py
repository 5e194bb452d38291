"""Metric learners: linear maps fitted on training rows."""
