# For descriptors that have not been through a metric.
defaults:
  - oss

ridge: 0.03
