# settings=paper for "The One-Shot Similarity Kernel". multishot.yaml explains the layout.
# A value marked "open" is not in the paper, and was chosen on people drawn with seed=101.
protocols: {identification: oss_kernel}

all:
  options: {normalize: none, mirror: false, threshold_from: training}
  parameters:
    descriptor:
      bof: {words: 20000}
      lbp:
        rows: 7  # Section 4.3 repeats the authors' earlier test, which had 35 cells.
        columns: 5
        shares: true  # Open. Eq. 5 is in the features' unit, and on counts it exceeds the scale.
      subwindows: {windows: 1000, smallest: 10, largest: 20}
    similarity:
      oss: &inverse {ridge: 0}
      oss_free_scale: *inverse
      two_shot: *inverse
      multi_oss_pose: *inverse
      multi_oss_id: *inverse
      multi_oss_id_pose: *inverse
    classifier:
      one_vs_all_svm: {C: null, gamma: null}  # Cross-validated.
      kernel_svm:
        scale: 25  # exp(Eq. 6 / 50), as our score is half of Eq. 6.
        C: 0.1  # Open. With a larger one, the biases outweigh a kernel this narrow.

experiments:
  bags:
    parameters:
      protocol:
        identification:
          {repeats: 100, gallery: 2, probes: 2, negatives: small_classes, n_negatives: all}
      similarity: &narrowed
        oss: {cutoff: 0.003}  # Open.
        # Open. These scores span about as much as S_W's rank, which the scale must cover.
        oss_free_scale: {cutoff: 0.02}
  oss_kernel:
    parameters:
      protocol:
        # The stated 1,000 negatives are the default, which also lets a smaller dataset run.
        identification: {repeats: 20, gallery: 2, probes: 2, negatives: singletons}
      similarity: *narrowed
  subwindows:
    parameters:
      protocol:
        restricted: &one_fold {background: fold}
        unrestricted: *one_fold
