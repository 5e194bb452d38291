"""A run's log adds up the time in each stage."""

from itertools import count
from types import SimpleNamespace

from ossbench.runner import guard
from ossbench.runner.log import RunLog


def test_the_calls_of_a_stage_add_up(monkeypatch):
    monkeypatch.setattr(guard, "time", SimpleNamespace(perf_counter=count().__next__))
    log = RunLog()
    with log.collecting():
        for stage in "descriptor", "metric", "descriptor":
            with guard.calling(stage):
                pass
    log.add_timings({"metric": 0.5})
    assert log.timings == {"descriptor": 2, "metric": 1.5}
