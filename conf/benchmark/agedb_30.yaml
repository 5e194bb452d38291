# @package _global_
# AgeDB, thirty years apart: insightface's agedb_30.bin.
defaults:
  - override /dataset: folder
  - override /protocol: restricted

dataset:
  pairs: ${data_dir}/insightface/agedb_30.bin
  outside_data: label-free
