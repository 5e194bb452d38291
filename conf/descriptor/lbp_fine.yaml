# Smaller cells than the paper's, chosen on View 1.
defaults:
  - lbp

rows: 12
columns: 8
