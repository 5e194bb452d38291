"""The rows of a comparison, and their names. Runs that differ only by their seed make one row."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from ossbench.config.names import distinct_names, method_keys, phrase, shortened, with_systems
from ossbench.config.settings import flat_settings
from ossbench.contract.hooks import STAGES
from ossbench.measures.result import Result
from ossbench.measures.significance import Sample, sample_of, standard_error

CostName = Literal["dimensions", "seconds_per_item"]
COSTS: tuple[CostName, ...] = ("dimensions", "seconds_per_item")
_TIMING_NOISE = 1.2  # Times within this factor count as equal.


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return float(np.mean(known)) if len(known) == len(values) else None


def _typed_name(result: Result) -> str:
    """Return the name that the user gave, or "" if it was generated from the config."""
    generated = "protocol" in result.config and "name" not in result.config.get("typed", ())
    return "" if generated else result.name.removesuffix(" (synthetic)")


def _settings_of(result: Result) -> dict[str, str]:
    """Return a run's flat settings, without its seed. One from `evaluate` has only its method."""
    stages = dict.fromkeys(STAGES, "none") if result.method else {}
    settings = stages | flat_settings(result.config or result.method)
    return with_systems({key: value for key, value in settings.items() if key != "seed"})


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

    @cached_property
    def all_settings(self) -> dict[str, str]:
        """The flat settings that the runs share."""
        return _settings_of(self.first)

    @property
    def benchmark(self) -> str:
        """The name of the runs' benchmark, or "" if they have none."""
        return self.all_settings.get("benchmark", "")

    @property
    def code(self) -> str:
        """A hash of the code that ran, or "" if it was not recorded."""
        return self.first.origin.get("code") or ""

    @property
    def size(self) -> str:
        """The size of the first seed's test, in words."""
        return self.first.size_text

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

    def cost(self, name: CostName) -> float | None:
        """Return the runs' mean of a cost, or None if some run lacks it."""
        return _mean([run.cost.get(name) for run in self.runs])

    def is_called(self, text: str) -> bool:
        """Return whether `text` is a run's name or folder, or some of its settings as typed."""
        if any(text in (run.name, run.id) for run in self.runs):
            return bool(text)
        asked = [word.partition("=") for word in text.split()]
        return bool(asked) and all(self.all_settings.get(key) == value for key, _, value in asked)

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


def _same_outputs(a: Result, b: Result) -> bool:
    """Return whether outside descriptors gave two runs the same values, where both can tell."""
    # A tuned run has the values of its first choice.
    if a.dataset.get("used") != b.dataset.get("used") or a.chosen[:1] != b.chosen[:1]:
        return True
    outputs = zip(a.origin.get("outputs", ()), b.origin.get("outputs", ()), strict=False)
    return all(math.isclose(first, second, rel_tol=1e-4) for first, second in outputs)


class _Seeds:
    """The runs of one row so far. One run stands for all that used the same rows and choice."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.by_seed: dict[Any, Result] = {}
        self._by_rows: dict[object, dict[str, Result]] = defaultdict(dict)

    def admits(self, result: Result) -> bool:
        first = next(iter(self.by_seed.values()))
        witnesses = (first, *self._by_rows[result.dataset.get("used")].values())
        return result.config["seed"] not in self.by_seed and all(
            _same_data(run, result) and _same_outputs(run, result) for run in witnesses
        )

    def add(self, result: Result) -> None:
        self.by_seed[result.config.get("seed")] = result
        self._by_rows[result.dataset.get("used")].setdefault(repr(result.chosen[:1]), result)


def joined_by_seed(results: Sequence[Result]) -> list[MethodRuns]:
    """Join the runs that differ only by seed. Other data or code, or a seed again, starts a row."""
    alike: dict[object, list[_Seeds]] = defaultdict(list)
    for number, result in enumerate(results):
        name = _typed_name(result)
        code = (result.origin.get("code"), sorted(result.versions.items()))
        key = repr((sorted(_settings_of(result).items()), name, code, result.category))
        candidates = alike[number if result.config.get("seed") is None else key]
        row = next((row for row in candidates if row.admits(result)), None)
        if row is None:
            row = _Seeds(name)
            candidates.append(row)
        row.add(result)
    rows = (row for candidates in alike.values() for row in candidates)
    return [
        MethodRuns([row.by_seed[seed] for seed in sorted(row.by_seed)], row.name) for row in rows
    ]


def with_same_settings(methods: Sequence[MethodRuns]) -> list[list[MethodRuns]]:
    """Return each set of several methods whose configs are equal."""
    alike = defaultdict(list)
    for method in methods:
        if "dataset" in method.all_settings:
            alike[repr(sorted(method.all_settings.items()))].append(method)
    return [members for members in alike.values() if len(members) > 1]


def data_differs(methods: Sequence[MethodRuns]) -> bool:
    """Return whether some methods did not all read the same data."""
    return not all(_same_data(methods[0].first, method.first) for method in methods)


def costs_vary(methods: Sequence[MethodRuns], name: CostName) -> bool:
    """Return whether some methods differ in a cost."""
    costs = [cost for method in methods if (cost := method.cost(name)) is not None]
    factor = _TIMING_NOISE if name == "seconds_per_item" else 1
    return bool(costs) and max(costs) > factor * min(costs)


def typed_keys(methods: Sequence[MethodRuns]) -> list[str]:
    """Return the keys that the user set for any of the methods, in the order of typing."""
    typed = (key for method in methods for key in method.first.config.get("typed", ()))
    return list(dict.fromkeys(typed))


def with_given_names(
    methods: Sequence[MethodRuns], found: Sequence[str], outside: Collection[MethodRuns]
) -> list[str]:
    """Let the user's names replace those `found` from the settings, or lead them where they recur.

    A baseline from `outside` the compared runs says so if it would share its name with one of them.
    """
    counts = Counter((method.block, method.given_name) for method in methods)
    recurring = {given for (_, given), count in counts.items() if count > 1}
    is_shared = len({method.given_name for method in methods}) == 1  # It is that of their sweep.
    names = []
    for method, name in zip(methods, found, strict=True):
        given = method.given_name
        if given and given not in recurring:
            names.append(given)
        else:
            names.append(f"{given}: {name}" if given and name and not is_shared else name or given)
    taken = {name for method, name in zip(methods, names, strict=True) if method not in outside}
    return [
        f"{name} (baseline)" if method in outside and name in taken else name
        for method, name in zip(methods, names, strict=True)
    ]


def _remarks(methods: Sequence[MethodRuns], found: Sequence[str]) -> list[str]:
    """Say what tells namesakes apart: their settings, code, data or seeds, or else a number."""
    for remarks in (
        list(found),
        [f"code {method.code[:6] or 'unknown'}" for method in methods],
        [f"data {method.first.dataset.get('fingerprint', '')[:6]}" for method in methods],
        [f"seed {method.seeds}" for method in methods],
    ):
        if len(set(remarks)) == len(methods) and all(remarks):
            return remarks
    return [str(number) for number in range(1, len(methods) + 1)]


def names_of(methods: Sequence[MethodRuns], outside: Collection[MethodRuns]) -> list[str]:
    """Name each method as the user did, or else by its settings. No two get the same name."""
    rows = [method.all_settings for method in methods]
    typed = typed_keys(methods)
    found = distinct_names(rows, typed)
    whole = [
        name or ("" if method.given_name else phrase(row, method_keys(row, typed)) or "run")
        for method, name, row in zip(methods, found, shortened(rows), strict=True)
    ]
    names = with_given_names(methods, whole, outside)
    places = defaultdict(list)
    for at, name in enumerate(names):
        places[name].append(at)
    for name, namesakes in places.items():
        if len(namesakes) > 1:
            remarks = _remarks([methods[at] for at in namesakes], [found[at] for at in namesakes])
            for at, remark in zip(namesakes, remarks, strict=True):
                names[at] = f"{name} ({remark})"
    return names
