# One SLURM array task for each job. Needs the `cluster` extra.
defaults:
  - submitit_slurm
  - _self_

cpus_per_task: 2
mem_gb: 8
timeout_min: 60
array_parallelism: 16
