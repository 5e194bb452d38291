"""Readers of particular datasets, and the synthetic demo."""
