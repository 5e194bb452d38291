# With about as many scores as pairs, C = 1 overfits.
defaults:
  - linear_svm
  - _self_

C: 1.0e-4
