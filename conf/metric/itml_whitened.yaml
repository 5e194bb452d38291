# Better under fusion=stack, which sets the threshold on held-out people.
defaults:
  - itml
  - _self_

whiten: true
