# Those two, and two sets of images.
benchmarks: [lfw_dlib, nyala_dinov2, butterflies, omniglot_characters]
