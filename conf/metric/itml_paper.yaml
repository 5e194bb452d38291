# The paper's settings.
defaults:
  - itml
  - _self_

n_components: 150
gamma: 0.2
percentile: 10
