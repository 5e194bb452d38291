# @package _global_
# Cross-pose LFW: insightface's cplfw.bin.
defaults:
  - override /dataset: folder
  - override /protocol: restricted

dataset:
  pairs: ${data_dir}/insightface/cplfw.bin
  outside_data: label-free
