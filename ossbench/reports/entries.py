"""The rows of a comparison. Runs that differ only by their seed make one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ossbench.config.settings import flat_settings
from ossbench.measures.evidence import Evidence, evidence_of, fold_values
from ossbench.measures.result import Result


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return float(np.mean(known)) if len(known) == len(values) else None


def _error(result: Result, figure: str) -> float | None:
    if (values := fold_values(result, figure)) is not None:
        return float(np.std(values, ddof=1) / len(values) ** 0.5)
    return result.metrics.get(f"{figure}_se")


def _typed_name(result: Result) -> str:
    """Only a composed config makes a name up."""
    made_up = "protocol" in result.config and "name" not in result.config.get("typed", ())
    return "" if made_up else result.name.removesuffix(" (synthetic)")


def settings_of(result: Result) -> dict[str, str]:
    return {key: value for key, value in flat_settings(result.config).items() if key != "seed"}


@dataclass(eq=False)
class Entry:
    """One method's runs. A comparison fills in the rest."""

    runs: list[Result]
    given_name: str = ""
    name: str = ""
    label: str = ""
    figure: str = ""  # The one that it is ranked and tested by.
    settings: dict[str, str] = field(default_factory=dict)  # Those that tell entries apart.

    @property
    def first(self) -> Result:
        return self.runs[0]

    @property
    def items(self) -> set[str]:
        return {run.splits["items"] for run in self.runs}

    @property
    def seeds(self) -> str:
        return " ".join(str(run.config["seed"]) for run in self.runs if "seed" in run.config)

    def value(self, figure: str) -> float | None:
        return _mean([run.metrics.get(figure) for run in self.runs])

    def merit(self, figure: str) -> float:
        """Higher is better, and a missing figure is worst."""
        if (value := self.value(figure)) is None:
            return -np.inf
        return -value if figure in self.first.lower_is_better else value

    def error(self, figure: str) -> float | None:
        """That of one run: more seeds bring no more images."""
        return _mean([_error(run, figure) for run in self.runs])

    def interval(self, figure: str) -> list[float] | None:
        ends = [run.intervals[figure] for run in self.runs if figure in run.intervals]
        return np.mean(ends, axis=0).tolist() if len(ends) == len(self.runs) else None

    def seed_deviation(self) -> float | None:
        if len(self.runs) < 2 or self.value(self.figure) is None:
            return None
        return float(np.std([run.metrics[self.figure] for run in self.runs], ddof=1))

    def evidence(self) -> dict[str, list[Evidence]] | None:
        found = defaultdict(list)
        for run in self.runs:
            if (own := evidence_of(run, self.figure)) is None:
                return None
            found[run.splits["items"]].append(own)
        return found


def joined(results: Sequence[Result]) -> list[Entry]:
    """A seed that comes twice is a rerun, perhaps of other code, and starts another entry."""
    alike: dict[object, list[Entry]] = defaultdict(list)
    for number, result in enumerate(results):
        seed, name = result.config.get("seed"), _typed_name(result)
        key = repr((sorted(settings_of(result).items()), name, result.versions, result.category))
        own = alike[number if seed is None else key]
        free = (e for e in own if all(run.config["seed"] != seed for run in e.runs))
        if entry := next(free, None):
            entry.runs = sorted([*entry.runs, result], key=lambda run: run.config["seed"])
        else:
            own.append(Entry([result], name))
    return [entry for own in alike.values() for entry in own]
