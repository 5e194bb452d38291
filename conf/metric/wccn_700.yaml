# For descriptors of many thousand values. So many dimensions need the high ridge.
defaults:
  - wccn
  - _self_

n_components: 700
ridge: 1.5
most_images: 10
by_blocks: 3600
