# A face network and a general network.
benchmarks: [lfw_dlib, nyala_dinov2]
