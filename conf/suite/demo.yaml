# Synthetic faces, which need no files.
benchmarks: [demo_pairs, demo_all_pairs, demo_retrieval]
