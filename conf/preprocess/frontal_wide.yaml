# The whole head, so that large patches around landmarks fit.
defaults:
  - frontal
  - _self_

height: 180
width: 150
