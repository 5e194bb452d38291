"""Trained models: training one, using it on new items, and its files."""
