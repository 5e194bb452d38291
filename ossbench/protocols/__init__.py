"""How a dataset is split, and what training may see."""
