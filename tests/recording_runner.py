"""A stand-in for the sweep behind `ossbench reproduce`, so that whole tables take no time."""

from functools import cache

import ossbench
from support import clusters, pipeline, vector_dataset


@cache
def pair_result(noise):
    """Return a five-fold result on synthetic vectors. All have the same test pairs."""
    dataset = vector_dataset(*clusters(noise=noise), synthetic=True)
    return ossbench.evaluate(dataset, ossbench.Restricted(folds=5), pipeline())


@cache
def identification_result(noise):
    """Return a result of five repeats on synthetic vectors. All have the same probes."""
    dataset = vector_dataset(*clusters(people=150, noise=noise), synthetic=True)
    method = pipeline(classifier="nearest")
    return ossbench.evaluate(dataset, ossbench.Identification(repeats=5), method)


class RecordingRunner:
    """Record the jobs that a reproduction asks for, and answer each with `result_of(job)`.

    A job is a dict of its overrides. A result of None stands for a job that did not finish.
    """

    def __init__(self, result_of, settings=None):
        self.result_of = result_of
        self.settings = settings or "default"
        self.compared_settings = [settings] if settings else ["paper", "default"]
        self.jobs = {}

    def run(self, cells):
        for name, overrides in cells.items():
            self.jobs[name] = dict(override.split("=", 1) for override in overrides)
        results = {name: self.result_of(self.jobs[name]) for name in cells}
        return {name: result for name, result in results.items() if result}


def overrides_of(job):
    return [f"{key}={value}" for key, value in job.items()]
