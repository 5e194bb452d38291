# The whole head, so that large patches around landmarks fit.
defaults:
  - align

height: 180
width: 150
