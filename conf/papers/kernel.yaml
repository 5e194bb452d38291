# settings=paper for "The One-Shot Similarity Kernel". multishot.yaml explains the layout.
# A value marked "open" is not in the paper, and was chosen on people drawn with seed=101.
protocols: {identification: oss_kernel}

all:
  options: {normalize: none, mirror: false, threshold_from: training}
  parameters:
    descriptor:
      bof: {words: 20000, affine: true}
      lbp:
        rows: 7  # Section 4.3 repeats the authors' earlier test, which had 35 cells.
        columns: 5
        shares: true  # Open. Eq. 5 is in the features' unit, and on counts it exceeds the scale.
      subwindows: {windows: 1000, smallest: 10, largest: 20}
    similarity:
      # The text has a pseudo-inverse, but the authors' code a ridge. The value is multishot.yaml's.
      oss: &inverse {ridge: 0.02}
      oss_free_scale: *inverse
      two_shot: *inverse
      multi_oss_pose: *inverse
      multi_oss_id: *inverse
      multi_oss_id_pose: *inverse
    classifier:
      one_vs_all_svm: {C: null, gamma: null}  # Cross-validated.
      kernel_svm: {scale: 25, C: null}  # exp(Eq. 5 / 50), as our score is half of Eq. 5.

# What holds besides, for a job with that similarity.
similarities:
  oss_free_scale:
    parameters:
      classifier:
        # Inferred: the stated factor, if S_W is the sum over the 1,000 negatives and not their mean.
        kernel_svm: {scale: 25000}

experiments:
  bags:
    options: {normalize: sqrt}  # Open. It was chosen on the held-out species of butterflies.
    parameters:
      protocol:
        identification:
          {repeats: 100, gallery: 2, probes: 2, negatives: small_classes, n_negatives: all}
  oss_kernel:
    parameters:
      protocol:
        # The stated 1,000 negatives are the default, which also lets a smaller dataset run.
        identification: {repeats: 20, gallery: 2, probes: 2, negatives: singletons}
  subwindows:
    parameters:
      protocol:
        restricted: &one_fold {background: fold}
        unrestricted: *one_fold
