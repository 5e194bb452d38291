"""ossbench's built-in methods. Each also works alone, on NumPy arrays."""
