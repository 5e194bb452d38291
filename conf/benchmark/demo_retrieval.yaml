# @package _global_
# Synthetic faces: retrieval in four folds.
defaults:
  - override /dataset: demo
  - override /protocol: retrieval

dataset:
  size: 0.2

protocol:
  folds: 4
