# @package _global_
# Section 4.2 of the kernel paper: a one-shot score for each of 1,000 random windows.
defaults:
  - override /descriptor: subwindows
  - override /normalize: sqrt
  - override /metric: none
  - override /similarity: oss
  - override /classifier: linear_svm_many_scores
  - override /protocol: restricted

protocol:
  background: fold
