# @package _global_
# LBP and SIFT around landmarks, each scored by Joint Bayesian; unrestricted.
defaults:
  - override /landmarks: dlib
  - override /preprocess: align_wide
  - override /normalize: sqrt
  - override /metric: wccn_500
  - override /similarity: joint_bayesian
  - override /classifier: linear_svm
  - override /fusion: stack
  - override /protocol: unrestricted

mirror: true

# Training pairs score optimistically, so only the stacker sets a threshold, on held-out people.
systems:
  lbp: {descriptor: half_face_lbp, classifier: none}
  sift: {descriptor: half_face_sift, classifier: none}
