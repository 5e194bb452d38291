# @package _global_
# Flanks of 237 antelopes, as vectors of facebook/dinov2-small: retrieval in five folds.
defaults:
  - override /dataset: embeddings
  - override /protocol: retrieval
  - override /classifier: none

dataset:
  path: ${data_dir}/embeddings/nyala-dinov2.npz

protocol:
  folds: 5
