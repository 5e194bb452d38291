# @package _global_
# CFP, frontal against profile: insightface's cfp_fp.bin.
defaults:
  - override /dataset: folder
  - override /protocol: restricted

dataset:
  pairs: ${data_dir}/insightface/cfp_fp.bin
  outside_data: label-free
