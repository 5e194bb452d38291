"""The rows of a comparison. Runs that differ only by their seed make one row."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ossbench.config.settings import flat_settings
from ossbench.measures.result import Result
from ossbench.measures.significance import Sample, sample_of, standard_error


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return float(np.mean(known)) if len(known) == len(values) else None


def _typed_name(result: Result) -> str:
    """Return the name that the user gave, or "" if it was generated from the config."""
    generated = "protocol" in result.config and "name" not in result.config.get("typed", ())
    return "" if generated else result.name.removesuffix(" (synthetic)")


def settings_of(result: Result) -> dict[str, str]:
    """Return a run's flat settings, without its seed."""
    return {key: value for key, value in flat_settings(result.config).items() if key != "seed"}


@dataclass(eq=False)
class MethodRuns:
    """The runs of one method. A `Leaderboard` fills in the fields after `given_name`."""

    runs: list[Result]
    given_name: str = ""
    name: str = ""
    block: int = 0  # The number of its test data, from 1.
    rank: int | None = None  # Its place in that block; None if it is alone there, beside others.
    ranked_by: str = ""  # The name of the value that it is ranked and tested by.
    settings: dict[str, str] = field(default_factory=dict)  # Those in which the methods differ.

    @property
    def first(self) -> Result:
        """The run with the lowest seed."""
        return self.runs[0]

    @property
    def items(self) -> set[str]:
        """The fingerprints of the runs' test items."""
        return {run.splits["items"] for run in self.runs}

    @property
    def seeds(self) -> str:
        """The runs' seeds, as text."""
        return " ".join(str(run.config["seed"]) for run in self.runs if "seed" in run.config)

    @property
    def warnings(self) -> list[str]:
        """The warnings of all its runs, each once."""
        return list(dict.fromkeys(text for run in self.runs for text in run.warnings))

    def value(self, name: str) -> float | None:
        """Return the runs' mean of a value, or None if some run lacks it."""
        return _mean([run.metrics.get(name) for run in self.runs])

    def merit(self, name: str) -> float:
        """Return a value, signed so that higher is better. A missing one is worst."""
        if (value := self.value(name)) is None:
            return -np.inf
        return -value if name in self.first.lower_is_better else value

    def error(self, name: str) -> float | None:
        """Return the standard error of a single run, since more seeds bring no more images."""
        return _mean([standard_error(run, name) for run in self.runs])

    def interval(self, name: str) -> list[float] | None:
        """Return the mean of the runs' intervals, or None if some run lacks one."""
        ends = [run.intervals[name] for run in self.runs if name in run.intervals]
        return np.mean(ends, axis=0).tolist() if len(ends) == len(self.runs) else None

    def seed_deviation(self) -> float | None:
        """Return the standard deviation of the ranking value over the runs."""
        if len(self.runs) < 2 or self.value(self.ranked_by) is None:
            return None
        return float(np.std([run.metrics[self.ranked_by] for run in self.runs], ddof=1))

    def samples(self) -> dict[str, list[Sample]] | None:
        """Return what a paired test needs, by test items, or None if some run cannot give it."""
        by_items = defaultdict(list)
        for run in self.runs:
            sample = sample_of(run, self.ranked_by)
            if sample is None:
                return None
            by_items[run.splits["items"]].append(sample)
        return by_items


def _same_data(a: Result, b: Result) -> bool:
    """Return whether two runs read the same data, of which their seeds may draw other rows."""
    if a.dataset.get("fingerprint") == b.dataset.get("fingerprint"):
        return True
    if "source" not in a.dataset or "source" not in b.dataset:  # Formats 1 and 2 cannot tell.
        return False
    return bool(
        a.dataset["source"] == b.dataset["source"] and a.dataset["used"] != b.dataset["used"]
    )


def _is_another_seed(result: Result, method: MethodRuns) -> bool:
    seed = result.config["seed"]
    return all(run.config["seed"] != seed and _same_data(run, result) for run in method.runs)


def joined_by_seed(results: Sequence[Result]) -> list[MethodRuns]:
    """Join the runs that differ only by seed. Other data, or a seed again, starts another row."""
    alike: dict[object, list[MethodRuns]] = defaultdict(list)
    for number, result in enumerate(results):
        name = _typed_name(result)
        key = repr((sorted(settings_of(result).items()), name, result.versions, result.category))
        candidates = alike[number if result.config.get("seed") is None else key]
        for method in candidates:
            if _is_another_seed(result, method):
                method.runs = sorted([*method.runs, result], key=lambda run: run.config["seed"])
                break
        else:
            candidates.append(MethodRuns([result], name))
    return [method for methods in alike.values() for method in methods]


def with_changed_data(methods: Sequence[MethodRuns]) -> list[list[MethodRuns]]:
    """Return each set of methods that have equal settings, but did not all read the same data."""
    alike = defaultdict(list)
    for method in methods:
        if "dataset" in (settings := settings_of(method.first)):
            alike[repr(sorted(settings.items()))].append(method)
    return [
        members
        for members in alike.values()
        if not all(_same_data(members[0].first, method.first) for method in members)
    ]
