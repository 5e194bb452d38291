# For the three views of descriptor=strokes_fine.
defaults:
  - elastic
  - _self_

views: 3
