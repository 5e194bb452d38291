# @package _global_
# LFW's View 2, as vectors of dlib's face network.
defaults:
  - override /dataset: embeddings
  - override /protocol: unrestricted

dataset:
  path: ${data_dir}/embeddings/lfw-dlib-resnet.npz
  pairs: ${data_dir}/lfw-a/pairs.txt
  people: ${data_dir}/lfw-a/people.txt
