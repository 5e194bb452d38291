# @package _global_
# IJB-B's 1:1 test: aligned crops of the faces, and insightface's folder meta.
defaults:
  - override /dataset: folder
  - override /protocol: templates

dataset:
  root: ${data_dir}/ijb-b/faces

protocol:
  members: ${data_dir}/ijb-b/meta/ijbb_face_tid_mid.txt
  pairs: ${data_dir}/ijb-b/meta/ijbb_template_pair_label.txt
  weights: ${data_dir}/ijb-b/meta/ijbb_name_5pts_score.txt
