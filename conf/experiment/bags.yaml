# @package _global_
# Section 4.1 of the kernel paper: oss_kernel on bags of features, for photographs of any object.
defaults:
  - override /descriptor: bof
  - override /normalize: sqrt
  - override /metric: none
  - override /similarity: oss_free_scale_low_ridge
  - override /classifier: kernel_svm
  - override /protocol: identification
