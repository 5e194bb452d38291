# For drawings of 64 × 64 pixels.
defaults:
  - sift
  - _self_

rows: 3
columns: 3
