# Smaller cells than the paper's, chosen on View 1.
defaults:
  - lbp
  - _self_

rows: 12
columns: 8
