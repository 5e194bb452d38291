# Smaller cells than the default, chosen on View 1.
defaults:
  - fplbp
  - _self_

rows: 20
columns: 12
