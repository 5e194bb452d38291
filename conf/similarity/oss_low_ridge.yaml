# For descriptors that have not been through a metric.
defaults:
  - oss
  - _self_

ridge: 0.03
