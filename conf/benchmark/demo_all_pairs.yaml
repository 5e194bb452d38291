# @package _global_
# Synthetic faces: all pairs in four folds.
defaults:
  - override /dataset: demo
  - override /protocol: all_pairs

dataset:
  size: 0.2

protocol:
  folds: 4
