# @package _global_
# Drawings of Omniglot's characters: retrieval in three folds.
defaults:
  - override /dataset: folder
  - override /protocol: retrieval
  - override /preprocess: ink
  - override /descriptor: sift_coarse
  - override /classifier: none

dataset:
  root: ${data_dir}/omniglot
  classes: path

protocol:
  folds: 3
