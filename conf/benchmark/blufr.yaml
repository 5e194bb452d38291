# @package _global_
# BLUFR's ten trials on LFW-a, with its authors' blufr_lfw_config.mat.
defaults:
  - override /dataset: lfw_a
  - override /protocol: blufr

dataset:
  root: ${data_dir}/lfw-a

protocol:
  config: ${data_dir}/blufr/blufr_lfw_config.mat
