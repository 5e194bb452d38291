# For mirror=true, which folds the right half of the face onto these points.
defaults:
  - landmark_gabor
  - _self_

points: [17, 19, 21, 27, 29, 30, 31, 33, 36, 39, 41, 48, 51, 57]
scales: [1.5, 1.1, 0.8, 0.57, 0.4]
