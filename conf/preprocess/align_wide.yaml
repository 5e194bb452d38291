# The whole head, so that large patches around landmarks fit.
defaults:
  - align
  - _self_

height: 180
width: 150
