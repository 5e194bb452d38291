# @package _global_
# One-shot classification of drawings. Every setting was chosen on Omniglot's background alphabets.
defaults:
  - override /preprocess: ink
  - override /descriptor: strokes_fine
  - override /normalize: sqrt
  - override /metric: none
  - override /similarity: elastic_turned
  - override /classifier: nearest
  - override /protocol: episodes
