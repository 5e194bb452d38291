"""ossbench's built-in methods. Each also works alone, on NumPy arrays."""

# This holds for every component here that sets no `outside_data`. One that loads weights must.
OUTSIDE_DATA = "none"
