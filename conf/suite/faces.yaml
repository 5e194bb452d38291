# The published face benchmarks that ossbench reads.
benchmarks: [lfw, cfp_fp, agedb_30, calfw, cplfw, blufr, youtube_faces, ijb_a, ijb_b, ijb_c]
