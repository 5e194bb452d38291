# @package _global_
# IJB-C's 1:1 test: aligned crops of the faces, and insightface's folder meta.
defaults:
  - override /dataset: folder
  - override /protocol: templates

dataset:
  root: ${data_dir}/ijb-c/faces

protocol:
  members: ${data_dir}/ijb-c/meta/ijbc_face_tid_mid.txt
  pairs: ${data_dir}/ijb-c/meta/ijbc_template_pair_label.txt
  weights: ${data_dir}/ijb-c/meta/ijbc_name_5pts_score.txt
