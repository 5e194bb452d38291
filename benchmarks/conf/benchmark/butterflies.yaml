# @package _global_
# Photographs of 100 species: retrieval in five folds.
defaults:
  - override /dataset: folder
  - override /protocol: retrieval
  - override /classifier: none

dataset:
  root: ${data_dir}/butterflies
  role_column: none

protocol:
  folds: 5
