# @package _global_
# Synthetic faces: pair matching in five folds.
defaults:
  - override /dataset: demo
  - override /protocol: unrestricted

dataset:
  size: 0.2

protocol:
  folds: 5
