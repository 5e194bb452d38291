"""From scores to figures, curves and paired tests."""
