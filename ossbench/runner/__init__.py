"""Fits methods on training rows and scores test rows. Start reading at `loop`."""
