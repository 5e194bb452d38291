# More dimensions pay where identities give enough images to estimate them.
defaults:
  - wccn

n_components: 500
