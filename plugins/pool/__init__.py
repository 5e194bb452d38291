"""Pooling: from the vectors of a template's images to one vector."""
