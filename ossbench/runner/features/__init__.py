"""The per-image half of a method: from images to cached descriptors."""
