# settings=paper for "Multiple One-Shots for Utilizing Class Label Information".
# `all` holds for each of the experiments, which may add to it. A job with no experiment takes the
# one named for its protocol. A value marked "open" is not in the paper, and was chosen on View 1.
protocols: {unrestricted: multishot, restricted: multishot}

all:
  options: {pose: fiducials, landmarks: dlib, mirror: false, threshold_from: training}
  parameters:
    preprocess:
      crop: {height: 140, width: 80, up: 10}  # Open; its cells fit the stated 23 × 18.
    pose:
      fiducials: &pose {bins: 10}
      asymmetry: *pose
    descriptor:
      lbp: {radius: 3, rows: 7, columns: 5}
      tplbp: {radius: 2, patch: 5, rows: 7, columns: 5}
      fplbp: {inner_radius: 4, outer_radius: 5, patch: 3, rows: 7, columns: 5}
      sift: {rows: 6, columns: 4, size: 6}  # The size is open.
    metric:
      pca: {n_components: 150}
      itml:
        n_components: 150
        gamma: 0.2
        percentile: 10
        constraints: 10000
        whiten: false
        bounds: separate  # Open.
    similarity:
      # Inferred: it was chosen to match Table 1's √LBP column, on View 2.
      oss: &inverse {ridge: 0.02}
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
  hybrid_restricted:
    systems:  # The fifth descriptor, which the authors' ACCV 2009 paper names for this result.
      gabor_euclidean: {descriptor: gabor, normalize: none, similarity: euclidean}
      gabor_oss: {descriptor: gabor, normalize: none, similarity: oss}
      sqrt_gabor_euclidean: {descriptor: gabor, normalize: sqrt, similarity: euclidean}
      sqrt_gabor_oss: {descriptor: gabor, normalize: sqrt, similarity: oss}
  coordinates: {}
