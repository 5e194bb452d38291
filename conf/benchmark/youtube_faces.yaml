# @package _global_
# YouTube Faces: aligned_images_DB, and splits.txt.
defaults:
  - override /dataset: folder
  - override /protocol: templates

dataset:
  root: ${data_dir}/youtube-faces/aligned_images_DB

protocol:
  pairs: ${data_dir}/youtube-faces/splits.txt
