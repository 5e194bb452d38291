# For sets such as LFW, where a few people have hundreds of images.
defaults:
  - joint_bayesian
  - _self_

most_images: 10
