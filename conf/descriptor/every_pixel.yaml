defaults:
  - pixels
  - _self_

shrink: 1
