"""Element-wise and per-vector normalisation."""
