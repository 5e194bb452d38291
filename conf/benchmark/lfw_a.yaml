# @package _global_
# LFW's View 2 on LFW-a: the folder lfw2, with pairs.txt and people.txt.
defaults:
  - override /dataset: lfw_a
  - override /protocol: unrestricted

dataset:
  root: ${data_dir}/lfw-a
