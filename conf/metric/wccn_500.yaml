# More dimensions help where identities give enough images to estimate them.
defaults:
  - wccn
  - _self_

n_components: 500
