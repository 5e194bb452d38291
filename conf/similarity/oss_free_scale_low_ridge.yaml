# For descriptors that have not been through a metric.
defaults:
  - oss_free_scale

ridge: 0.03
