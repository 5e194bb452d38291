# For similarity=elastic_turned, which moves by whole cells.
defaults:
  - strokes
  - _self_

cells: 16
blur: 0.9
turn: 11
