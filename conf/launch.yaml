# The config for Hydra's launchers. Jobs are composed and checked beforehand, and passed by number.
defaults:
  - _self_
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

job: 0

hydra:
  output_subdir: null
  job:
    name: ossbench
