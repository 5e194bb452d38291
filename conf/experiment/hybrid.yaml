# @package _global_
# The 16 systems of the multishot paper, stacked into one SVM.
defaults:
  - override /metric: itml_whitened
  - override /classifier: linear_svm
  - override /fusion: stack
  - override /protocol: unrestricted

mirror: true

systems:
  lbp_id: {descriptor: lbp_fine, normalize: none, similarity: multi_oss_id}
  lbp_pose: {descriptor: lbp_fine, normalize: none, similarity: multi_oss_pose}
  sqrt_lbp_id: {descriptor: lbp_fine, normalize: sqrt, similarity: multi_oss_id}
  sqrt_lbp_pose: {descriptor: lbp_fine, normalize: sqrt, similarity: multi_oss_pose}
  sift_id: {descriptor: sift_fine, normalize: none, similarity: multi_oss_id}
  sift_pose: {descriptor: sift_fine, normalize: none, similarity: multi_oss_pose}
  sqrt_sift_id: {descriptor: sift_fine, normalize: sqrt, similarity: multi_oss_id}
  sqrt_sift_pose: {descriptor: sift_fine, normalize: sqrt, similarity: multi_oss_pose}
  tplbp_id: {descriptor: tplbp, normalize: none, similarity: multi_oss_id}
  tplbp_pose: {descriptor: tplbp, normalize: none, similarity: multi_oss_pose}
  sqrt_tplbp_id: {descriptor: tplbp, normalize: sqrt, similarity: multi_oss_id}
  sqrt_tplbp_pose: {descriptor: tplbp, normalize: sqrt, similarity: multi_oss_pose}
  fplbp_id: {descriptor: fplbp_fine, normalize: none, similarity: multi_oss_id}
  fplbp_pose: {descriptor: fplbp_fine, normalize: none, similarity: multi_oss_pose}
  sqrt_fplbp_id: {descriptor: fplbp_fine, normalize: sqrt, similarity: multi_oss_id}
  sqrt_fplbp_pose: {descriptor: fplbp_fine, normalize: sqrt, similarity: multi_oss_pose}
