# settings=paper for "Multiple One-Shots for Utilizing Class Label Information".
# `all` holds for each of the experiments, which may add to it. A job with no experiment takes the
# one named for its protocol.
protocols: {unrestricted: multishot, restricted: multishot}

all:
  options: {pose: fiducials, landmarks: dlib, mirror: false}
  parameters:
    pose:
      fiducials: &pose {bins: 10}
      asymmetry: *pose
    descriptor:
      lbp: {radius: 3, rows: 7, columns: 5}
      tplbp: {radius: 2, patch: 5, rows: 7, columns: 5}
      fplbp: {inner_radius: 4, outer_radius: 5, patch: 3, rows: 7, columns: 5}
      sift: {rows: 6, columns: 4}
    metric:
      pca: {n_components: 150}
      itml: {n_components: 150, gamma: 0.2, percentile: 10, constraints: 10000, whiten: false}
    similarity:
      oss: &inverse {ridge: 0}
      oss_free_scale: *inverse
      two_shot: *inverse
      multi_oss_pose: *inverse
      multi_oss_id: &identities {<<: *inverse, people: 20, min_images: 10}
      multi_oss_id_pose: *identities
    classifier:
      linear_svm: {C: 1}

experiments:
  multishot: {}
  hybrid: {}
  hybrid_restricted: {}
  coordinates: {}
