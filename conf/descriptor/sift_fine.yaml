# A denser grid than the paper's, chosen on View 1.
defaults:
  - sift
  - _self_

rows: 10
columns: 6
size: 3.5
