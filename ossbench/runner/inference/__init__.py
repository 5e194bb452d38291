"""A trained model at work on images or vectors that it has not seen."""
