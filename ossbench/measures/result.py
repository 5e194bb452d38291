"""A result is plain data. Tracking and reports read it and nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, Literal

from ossbench.contract.arrays import Array


@dataclass(frozen=True, kw_only=True)
class Curve:
    """Runs' curves of one name share a plot. `scale` is that of the x axis.

    On the scale "probability", the plot shows the line y = x too.
    """

    title: str
    x_label: str
    y_label: str
    x: Sequence[float] | Array
    y: Sequence[float] | Array
    scale: Literal["linear", "log", "ranks", "probability"] = "linear"


@dataclass(frozen=True, kw_only=True)
class Result:
    """The fields of result.json; in `scores` the columns of scores.csv, and `curves` by name.

    Tables rank by the figure `headline`. `other_scores` has, by task, the tables of a protocol
    with several shapes of test. `intervals` has the figures' 95% intervals, and `interval_basis`
    says what they are over: "splits", "people" or "scores". `groups` has the error rates of each
    group, under `group_by`. After tuning, `chosen` has the settings that each split chose, and
    `tuning` how they were chosen.
    """

    task: str
    metrics: dict[str, float]
    folds: list[dict[str, float]]
    category: str
    dataset: dict[str, Any]
    splits: dict[str, Any]
    notes: list[str]
    versions: dict[str, str]
    timings: dict[str, float]
    scores: dict[str, Array] = field(repr=False)
    cmc: list[float] = field(default_factory=list)
    config: dict[str, Any] = field(default_factory=dict)
    name: str = ""
    id: str = ""
    headline: str = "accuracy"
    lower_is_better: list[str] = field(default_factory=list)
    intervals: dict[str, tuple[float, float]] = field(default_factory=dict)
    interval_basis: str = ""
    groups: dict[str, dict[str, Any]] = field(default_factory=dict)
    chosen: list[dict[str, Any]] = field(default_factory=list, repr=False)
    tuning: dict[str, Any] = field(default_factory=dict, repr=False)
    no_face: dict[str, str] = field(default_factory=dict, repr=False)  # By image, the reason.
    pictures: dict[str, bytes] = field(default_factory=dict, repr=False, compare=False)  # PNGs.
    curves: dict[str, Curve] = field(default_factory=dict, repr=False)
    other_scores: dict[str, dict[str, Array]] = field(default_factory=dict, repr=False)

    @property
    def synthetic(self) -> bool:
        return bool(self.dataset["synthetic"])

    @property
    def merit(self) -> float:
        """The headline figure, signed so that higher is better."""
        return self.metrics[self.headline] * (-1 if self.headline in self.lower_is_better else 1)

    def marked(self, text: str) -> str:
        """A name or figure of this result, saying so if its data is synthetic."""
        return f"{text} (synthetic)" if self.synthetic else text

    def _repr_html_(self) -> str:
        """For notebooks."""
        rows = ["<tr><th>figure</th><th>value</th><th>95% interval</th>"]
        for name in dict.fromkeys([self.headline, *self.metrics]):
            ends = " to ".join(f"{end:.4f}" for end in self.intervals.get(name, ()))
            value = f"{self.metrics[name]:.4f}"
            value = f"<b>{value}</b>" if name == self.headline else value
            rows.append(f"<tr><td>{escape(name)}</td><td>{value}</td><td>{ends}</td>")
        title = f"<b>{escape(self.name or self.marked('Result'))}</b>: {escape(self.category)}"
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.notes)
        return f"<p>{title}</p><table>{'</tr>'.join(rows)}</tr></table>{notes}"
