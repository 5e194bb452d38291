# @package _global_
# Omniglot's 20 one-shot runs: all_runs.zip and the background archives.
defaults:
  - override /dataset: omniglot_runs
  - override /protocol: episodes

dataset:
  root: ${data_dir}/omniglot-runs
