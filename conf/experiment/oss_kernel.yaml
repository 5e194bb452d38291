# @package _global_
# Identification with the exponential free-scale one-shot kernel.
defaults:
  - override /descriptor: lbp
  - override /normalize: sqrt
  - override /metric: none
  - override /similarity: oss_free_scale_low_ridge
  - override /classifier: kernel_svm
  - override /protocol: identification
