# What Hydra's launchers get. Jobs are composed and checked beforehand, and go by number.
defaults:
  - _self_
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

job: 0

hydra:
  output_subdir: null
  job:
    name: ossbench
