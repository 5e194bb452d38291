# @package _global_
# LFW's View 2 on the original images: the unpacked lfw.tgz, with pairs.txt and people.txt.
defaults:
  - override /dataset: lfw
  - override /protocol: unrestricted

dataset:
  root: ${data_dir}/lfw
