# @package _global_
# For a dataset of vectors, or a descriptor that declares `plain = True`, the method starts from these options.
defaults:
  - override /preprocess: none
  - override /normalize: none
  - override /metric: none
  - override /similarity: cosine
