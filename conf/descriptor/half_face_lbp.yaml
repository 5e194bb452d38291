# For mirror=true, which folds the right half of the face onto these points.
defaults:
  - landmark_lbp
  - _self_

points: [17, 19, 21, 27, 29, 30, 31, 33, 36, 39, 41, 48, 51, 57]
scales: [1.3, 0.8, 0.5]
cells: 3
cell_size: 8
