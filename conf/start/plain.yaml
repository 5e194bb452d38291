# @package _global_
# Where a dataset or a descriptor declares `plain = True`, the method starts from these options.
defaults:
  - override /preprocess: none
  - override /normalize: none
  - override /metric: none
  - override /similarity: cosine
