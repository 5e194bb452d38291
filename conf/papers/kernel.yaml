# settings=paper for "The One-Shot Similarity Kernel". multishot.yaml explains the layout.
protocols: {identification: oss_kernel}

all:
  options: {normalize: none}
  parameters:
    descriptor:
      subwindows: {windows: 1000, smallest: 10, largest: 20}
    similarity:
      oss: &inverse {ridge: 0}
      oss_free_scale: *inverse
      two_shot: *inverse
      multi_oss_pose: *inverse
      multi_oss_id: *inverse
      multi_oss_id_pose: *inverse
    classifier:
      kernel_svm: {scale: 25}

experiments:
  oss_kernel:
    parameters:
      protocol:
        identification: {repeats: 20, gallery: 2, probes: 2}
  subwindows: {}
