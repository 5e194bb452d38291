# @package _global_
# The same images and pairs as lfw_a, without identities.
defaults:
  - override /dataset: lfw_a
  - override /protocol: restricted

dataset:
  root: ${data_dir}/lfw-a
