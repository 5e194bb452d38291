# @package _global_
# IJB-B's 1:N test: crops named SUBJECT_ID/FILENAME, and NIST's lists.
defaults:
  - override /dataset: folder
  - override /protocol: template_search

dataset:
  root: ${data_dir}/ijb-b/subjects

protocol:
  gallery: ${data_dir}/ijb-b/protocol/ijbb_1N_gallery_S1.csv
  second_gallery: ${data_dir}/ijb-b/protocol/ijbb_1N_gallery_S2.csv
  probes: ${data_dir}/ijb-b/protocol/ijbb_1N_probe_mixed.csv
