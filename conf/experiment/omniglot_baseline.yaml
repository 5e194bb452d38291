# @package _global_
# The baseline that comes with Omniglot: the nearest drawing by the modified Hausdorff distance.
defaults:
  - override /preprocess: none
  - override /descriptor: every_pixel
  - override /normalize: none
  - override /metric: none
  - override /similarity: hausdorff
  - override /classifier: nearest
  - override /protocol: episodes
