# @package _global_
# Market-1501: the unpacked folder with bounding_box_train, query and bounding_box_test.
defaults:
  - override /dataset: market1501
  - override /protocol: retrieval

dataset:
  root: ${data_dir}/market1501
