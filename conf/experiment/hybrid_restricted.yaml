# @package _global_
# The restricted hybrid: 16 scores in one SVM. settings=paper adds four of Gabor features.
defaults:
  - override /metric: none
  - override /classifier: linear_svm
  - override /fusion: concat
  - override /protocol: restricted

protocol:
  background: fold

systems:
  lbp_euclidean: {descriptor: lbp, normalize: none, similarity: euclidean}
  lbp_oss: {descriptor: lbp, normalize: none, similarity: oss}
  sqrt_lbp_euclidean: {descriptor: lbp, normalize: sqrt, similarity: euclidean}
  sqrt_lbp_oss: {descriptor: lbp, normalize: sqrt, similarity: oss}
  sift_euclidean: {descriptor: sift, normalize: none, similarity: euclidean}
  sift_oss: {descriptor: sift, normalize: none, similarity: oss}
  sqrt_sift_euclidean: {descriptor: sift, normalize: sqrt, similarity: euclidean}
  sqrt_sift_oss: {descriptor: sift, normalize: sqrt, similarity: oss}
  tplbp_euclidean: {descriptor: tplbp, normalize: none, similarity: euclidean}
  tplbp_oss: {descriptor: tplbp, normalize: none, similarity: oss}
  sqrt_tplbp_euclidean: {descriptor: tplbp, normalize: sqrt, similarity: euclidean}
  sqrt_tplbp_oss: {descriptor: tplbp, normalize: sqrt, similarity: oss}
  fplbp_euclidean: {descriptor: fplbp, normalize: none, similarity: euclidean}
  fplbp_oss: {descriptor: fplbp, normalize: none, similarity: oss}
  sqrt_fplbp_euclidean: {descriptor: fplbp, normalize: sqrt, similarity: euclidean}
  sqrt_fplbp_oss: {descriptor: fplbp, normalize: sqrt, similarity: oss}
