# For descriptors that have not been through a metric.
defaults:
  - oss_free_scale
  - _self_

ridge: 0.03
