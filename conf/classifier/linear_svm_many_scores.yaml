# With about as many scores as pairs, C = 1 overfits.
defaults:
  - linear_svm

C: 1.0e-4
