# @package _global_
# A classifier on the aligned fiducial points alone.
defaults:
  - override /landmarks: dlib
  - override /preprocess: none
  - override /descriptor: coordinates
  - override /normalize: none
  - override /metric: none
  - override /similarity: differences
  - override /classifier: linear_svm
  - override /protocol: restricted
