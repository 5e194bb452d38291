"""What a protocol hands to the runner. Rows are row numbers of the dataset."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.kinds import EvaluationProtocol
from ossbench.contract.measure import Measure
from ossbench.contract.needs import LABELS
from ossbench.protocols.indices import distinct
from ossbench.protocols.shapes import Test, check_shapes, convert_fields

Relation = Literal["folds", "repeats", "single"]


def _no_rows() -> Ints:
    return np.empty(0, np.int64)


@dataclass(frozen=True, eq=False, kw_only=True)
class Training:
    """All that a method may learn from; by default nothing. `training_of` fills one in.

    `pairs` index into `rows`, and `for_classifier` marks those that train the classifier.
    `background` is the negative set, and `cohort` the part of it that normalises scores. `blocks`
    divide `rows` into pieces that recur in other splits, so that work on them can be shared.
    `inner(count)` cuts this training into splits of pairs; without it, it is cut by people.
    """

    rows: Ints = field(default_factory=_no_rows)
    y: Ints | None = None
    pairs: Ints | None = None
    same: Bools | None = None
    for_classifier: Bools | None = None
    background: Ints = field(default_factory=_no_rows)
    background_y: Ints | None = None
    cohort: Ints = field(default_factory=_no_rows)
    blocks: tuple[Ints, ...] = ()
    inner: "Callable[[int], Sequence[Split]] | None" = None

    def __post_init__(self) -> None:
        convert_fields(self, rows=int, y=int, pairs=int, same=bool, for_classifier=bool)
        convert_fields(self, background=int, background_y=int, cohort=int)
        rows, negatives, pairs = (
            (self.rows.size,),
            (self.background.size,),
            0 if self.same is None else self.same.size,
        )
        check_shapes(self, rows=rows, y=rows, background=negatives, background_y=negatives)
        check_shapes(self, pairs=(pairs, 2), same=(pairs,), for_classifier=(pairs,))

    @property
    def all_rows(self) -> Ints:
        return distinct(self.rows, self.background, self.cohort)

    def classifier_pairs(self) -> tuple[Ints, Bools]:
        """The pairs that may train a classifier, as indices of `rows`, and their labels."""
        if self.pairs is None or self.same is None:
            return np.empty((0, 2), np.int64), np.empty(0, bool)
        chosen = slice(None) if self.for_classifier is None else self.for_classifier
        return self.pairs[chosen], self.same[chosen]


@dataclass(frozen=True, eq=False)
class Split:
    """Splits with the same `training` object share one fit.

    Those with the same `fold`, such as two tests of one trial, make one row of figures.
    """

    training: Training
    test: Test
    fold: int | None = None


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A protocol's splits, and what the core needs to audit and measure them.

    `measures` are names or instances, and `headline` is the figure that tables rank by; by default
    the first. `relation` decides errors and tests: "folds" share most of their training data, and
    "repeats" are drawn independently. With `disjoint_people`, a person on both sides of a split is
    an error, and otherwise a note; `person` then says who each row is, if the labels do not.
    """

    splits: Sequence[Split]
    measures: Sequence[str | Measure]
    headline: str | None = None
    relation: Relation = "folds"
    overlap: float = 0.0  # For repeats that cut one set in two: a test's size over its training's.
    disjoint_people: bool = True
    person: Ints | None = None
    notes: Sequence[str] = ()
    uses_lists: bool = False  # It read the dataset's pair list.
    drawn_pairs: bool = False  # The run folder then keeps them as a list.

    @property
    def folds(self) -> list[int]:
        """Each split's row of figures."""
        return [n if s.fold is None else s.fold for n, s in enumerate(self.splits, 1)]


class Terms(NamedTuple):
    """What a protocol says of itself before it sees data. These are its optional attributes."""

    name: str
    labels: tuple[str, ...] = LABELS
    classifies: tuple[str, ...] = ("pairs",)
    trains: bool = True
    has_templates: bool = False
    decides: bool = False  # Its pairs need a classifier's decisions.


def terms_of(protocol: EvaluationProtocol, train_on: bool = False) -> Terms:
    if not hasattr(protocol, "plan") or isinstance(protocol, type):
        raise UserError(f"The protocol is {protocol!r}. Give an instance, such as Restricted().")
    stated = {name: getattr(protocol, name) for name in Terms._fields if hasattr(protocol, name)}
    name = "unrestricted" if "y" in stated.get("labels", LABELS) else "restricted"
    terms = Terms(name)._replace(**stated)
    return terms._replace(trains=terms.trains or train_on)
