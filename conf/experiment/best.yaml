# @package _global_
# LBP, SIFT and Gabor features around landmarks, each scored by Joint Bayesian; unrestricted.
defaults:
  - override /landmarks: dlib
  - override /preprocess: frontal_wide
  - override /normalize: sqrt
  - override /metric: wccn_700
  - override /similarity: joint_bayesian_balanced
  - override /score_norm: adaptive_s
  - override /classifier: linear_svm
  - override /fusion: stack
  - override /protocol: unrestricted

mirror: true

# Training pairs score optimistically, so only the stacker sets a threshold, on held-out people.
# Frontalised and merely aligned faces lead to different errors, so there are systems for both.
systems:
  lbp: {descriptor: half_face_lbp, classifier: none}
  gabor: {descriptor: half_face_gabor, classifier: none}
  sift: {preprocess: align_wide, descriptor: half_face_sift, classifier: none}
  gabor_unbent:
    preprocess: align_wide
    descriptor: {_name_: half_face_gabor, scales: [1.2, 0.85, 0.6, 0.42, 0.3], cells: 4, step: 4}
    classifier: none
