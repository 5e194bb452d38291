# @package _global_
# Cross-age LFW: insightface's calfw.bin.
defaults:
  - override /dataset: folder
  - override /protocol: restricted

dataset:
  pairs: ${data_dir}/insightface/calfw.bin
  outside_data: label-free
