"""Protocols beyond those of the two papers."""
