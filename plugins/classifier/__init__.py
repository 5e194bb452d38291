"""Classifiers: from scores or features to decisions."""
