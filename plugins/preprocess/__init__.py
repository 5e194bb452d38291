"""Geometry: from an image to the region that is described."""
