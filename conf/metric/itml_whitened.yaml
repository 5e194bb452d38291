# Better under fusion=stack, which sets the threshold on held-out people.
defaults:
  - itml

whiten: true
