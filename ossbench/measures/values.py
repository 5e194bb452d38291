"""Asks measures for their values, and checks what they give."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ossbench.contract.arrays import Floats
from ossbench.contract.errors import UserError
from ossbench.contract.measure import FullMeasure, Measure
from ossbench.contract.notes import collected_notes, warn
from ossbench.measures.result import Curve
from ossbench.measures.scores import Scores

Values = dict[str, float]

POOLED = "_pooled"  # Ends the name of a value of all folds together, beside their mean.
_SPREAD_SUFFIXES = ("_se", "_sd", "_ci95")
_SAFE_NAME = re.compile(r"\w[\w.-]{0,99}", re.ASCII)
_SWAMPED = 1e20  # A mean with one `FAILED` in it is larger.


def is_spread(name: str) -> bool:
    """Return whether a name is that of another value's margin, which gets no interval itself."""
    return name.endswith(_SPREAD_SUFFIXES)


def _checked_name(measure: Measure, name: object) -> str:
    """Names become MLflow's metrics and files."""
    if not isinstance(name, str) or not _SAFE_NAME.fullmatch(name):
        raise UserError(
            f"The measure {type(measure).__name__} gave the name {name!r}. Use letters, digits, "
            "'_', '.' and '-'."
        )
    return name


def _is_finite_number(value: Any) -> bool:
    is_number = isinstance(value, float) or (
        np.ndim(value) == 0 and np.asarray(value).dtype.kind in "biuf"
    )
    return is_number and math.isfinite(value)


def checked_values(measure: Measure, values: Mapping[str, Any]) -> Values:
    """Return what a measure gave as floats. Refuse anything but finite numbers with safe names."""
    for name, value in values.items():
        if not _is_finite_number(value):
            raise UserError(f"The measure {type(measure).__name__} gave {name} = {value!r}.")
    return {_checked_name(measure, name): float(value) for name, value in values.items()}


def checked_by_item(measure: FullMeasure, scores: Scores, name: str) -> Floats | None:
    """Return what `by_item` gives for a value, or None if it counts no item."""
    given = measure.by_item(scores, name)
    if given is None:
        return None
    values = np.asarray(given, float)
    if values.shape != scores.same.shape or np.isinf(values).any():
        raise UserError(
            f"{measure.name}.by_item gave the shape {values.shape} for '{name}'. It must give a "
            f"finite number or NaN for each of the {len(scores.same):,} pairs or probes."
        )
    return None if np.isnan(values).all() else values


@dataclass(frozen=True, eq=False)
class Measured:
    """What one measure gave for the `splits` that it accepts, whose numbers are `folds`.

    The names that are `taken` were given by an earlier measure, whose values are reported.
    """

    measure: FullMeasure
    splits: Sequence[Scores]
    folds: Sequence[int]
    per_split: Sequence[Values]
    pooled: Values
    taken: frozenset[str] = frozenset()

    @cached_property
    def overall(self) -> Values:
        """The means of the values that every split has, unless a pooled value replaces one."""
        means = {
            name: float(np.mean([values[name] for values in self.per_split]))
            for name in self.per_split[0]
            if all(name in values for values in self.per_split)
        }
        return means | self.pooled

    @cached_property
    def reported(self) -> Values:
        """The overall values that a result takes from this measure."""
        return {name: value for name, value in self.overall.items() if name not in self.taken}

    @cached_property
    def estimates(self) -> Values:
        """The reported values that should get an interval."""
        return {name: value for name, value in self.reported.items() if not is_spread(name)}

    @property
    def lower_is_better(self) -> list[str]:
        """The names of this measure's values that are better when they are lower."""
        return [name for name in self.measure.lower_is_better if name not in self.taken]

    def sources(self, name: str) -> tuple[list[Scores], list[float]]:
        """Return the splits that a value comes from, and each one's own value.

        There are no such values unless each split of that kind gives one.
        """
        both = zip(self.splits, self.per_split, strict=True)
        giving = {scores: values[name] for scores, values in both if name in values}
        kind = type(next(iter(giving or self.splits)))
        splits = [scores for scores in self.splits if type(scores) is kind]
        return splits, list(giving.values()) if list(giving) == splits else []

    def curves(self) -> dict[str, Curve]:
        """Return the measure's curves, with their points in lists."""
        curves = {}
        for name, curve in self.measure.curves(self.splits).items():
            x = np.asarray(curve.x, float)
            y = np.asarray(curve.y, float)
            if x.ndim != 1 or x.shape != y.shape or not np.isfinite([x, y]).all():
                raise UserError(f"The curve {name} of {self.measure.name} needs finite x and y.")
            listed = replace(curve, x=x.tolist(), y=y.tolist())
            curves[_checked_name(self.measure.measure, name)] = listed
        return curves


def _without_swamped(values: Values, splits: Sequence[Scores]) -> Values:
    """Leave out a value that adds up the scores of failures, such as Cllr. It has no meaning."""
    swamped = {name for name, value in values.items() if abs(value) > _SWAMPED}
    if swamped and any(scores.failed.any() for scores in splits):
        return {name: value for name, value in values.items() if name not in swamped}
    return values


def apply_measures(
    splits: Sequence[Scores], folds: Sequence[int], measures: Sequence[Measure]
) -> list[Measured]:
    """Apply each measure to the splits that it accepts. One that accepts none is left out."""
    found = []
    for measure in measures:
        full = FullMeasure(measure)
        places = [at for at, scores in enumerate(splits) if isinstance(scores, full.accepts)]
        if not places:
            continue
        accepted = [splits[at] for at in places]
        per_split = [
            _without_swamped(checked_values(measure, values), accepted) if values else {}
            for values in full.per_split(accepted)
        ]
        pooled = _without_swamped(checked_values(measure, full.pooled(accepted)), accepted)
        found.append(Measured(full, accepted, [folds[at] for at in places], per_split, pooled))
    return _with_taken_names(found)


def on_a_part(splits: Sequence[Scores], measures: Sequence[Measure]) -> list[Measured]:
    """Apply measures to a part of a test. One may fail on it, and its notes are not the run's."""

    def quietly(chosen: Sequence[Measure]) -> list[Measured]:
        with collected_notes([]), np.errstate(all="ignore"):
            return apply_measures(splits, range(len(splits)), chosen)

    found: list[Measured] = []
    for measure in measures:
        with suppress(ValueError, ArithmeticError, LookupError, UserError):
            # An empty context has none of the run's collectors of notes.
            found += Context().run(quietly, [measure])
    return _with_taken_names(found)


def _with_taken_names(outputs: Sequence[Measured]) -> list[Measured]:
    """Mark the names that an earlier measure gave."""
    marked = []
    taken: frozenset[str] = frozenset()
    for measured in outputs:
        marked.append(replace(measured, taken=taken))
        taken = taken.union(measured.overall)
    return marked


def joined_values(outputs: Sequence[Measured]) -> Values:
    """Return the overall values of all measures, with each one's headline before its others."""
    values: Values = {}
    for measured in outputs:
        headline = measured.measure.headline(measured.splits)
        values |= sorted(measured.reported.items(), key=lambda item: item[0] != headline)
        for name in sorted(measured.taken & measured.overall.keys()):
            if not np.isclose(values[name], measured.overall[name]):
                warn(
                    f"The measure {measured.measure.name} also gives '{name}', with another value. "
                    "Only the first measure's is reported."
                )
    return values
