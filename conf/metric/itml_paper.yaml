# The paper's settings.
defaults:
  - itml

n_components: 150
gamma: 0.2
percentile: 10
