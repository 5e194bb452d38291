# With all 59 directions of a window, LDA would be a rotation of RCA.
defaults:
  - lda
  - _self_

directions: 10
