# @package _global_
# The system of the multishot paper: √LBP, ITML, and one-shot scores by identity.
defaults:
  - override /descriptor: lbp
  - override /normalize: sqrt
  - override /metric: itml
  - override /similarity: multi_oss_id
  - override /classifier: linear_svm
  - override /protocol: unrestricted
