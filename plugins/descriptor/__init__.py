"""Descriptors: from images to vectors."""
