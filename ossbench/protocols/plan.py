"""What a protocol hands to the runner. Rows are row numbers of the dataset."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Protocol

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.contract.errors import UserError
from ossbench.contract.measure import Measure
from ossbench.contract.traits import ProtocolTraits
from ossbench.datasets.base import Dataset
from ossbench.protocols.folds import PairFolds
from ossbench.protocols.indices import distinct
from ossbench.protocols.shapes import Test, check_shapes, convert_fields, rows_in

Relation = Literal["folds", "repeats", "single"]


def _no_rows() -> Ints:
    return np.empty(0, np.int64)


@dataclass(frozen=True, eq=False, kw_only=True)
class Training:
    """All that a method may learn from. By default that is nothing; `training_of` fills one in.

    Parameters
    ----------
    rows : array of shape (n,)
        The training rows.
    y : array of shape (n,), optional
        Their identities.
    pairs : array of shape (m, 2), optional
        Labelled pairs, as indices of `rows`.
    same : array of shape (m,), optional
        Whether each pair shows one person.
    for_classifier : array of shape (m,), optional
        Which pairs train the classifier. By default all do.
    background, background_y : arrays, optional
        The rows of the negative set, and their identities.
    cohort : array, optional
        The negatives that normalise scores. The runner chooses them.
    blocks : tuple of arrays, optional
        Pieces of `rows` that recur in other splits, so that the work on them can be shared.
    folds : PairFolds, optional
        The folds of a pair list that make up this training. Inner splits then follow them, and
        are otherwise cut by people.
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
    folds: PairFolds | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        convert_fields(self, rows=int, y=int, pairs=int, same=bool, for_classifier=bool)
        convert_fields(self, background=int, background_y=int, cohort=int)
        check_shapes(self, rows=(self.rows.size,), y=(self.rows.size,))
        check_shapes(self, background=(self.background.size,), background_y=(self.background.size,))
        pairs = 0 if self.same is None else self.same.size
        check_shapes(self, pairs=(pairs, 2), same=(pairs,), for_classifier=(pairs,))

    @property
    def all_rows(self) -> Ints:
        """The sorted rows that any stage may see."""
        return distinct(self.rows, self.background, self.cohort)

    def classifier_pairs(self) -> tuple[Ints, Bools]:
        """Return the pairs that may train a classifier, as indices of `rows`, and their labels."""
        if self.pairs is None or self.same is None:
            return np.empty((0, 2), np.int64), np.empty(0, bool)
        chosen = slice(None) if self.for_classifier is None else self.for_classifier
        return self.pairs[chosen], self.same[chosen]


@dataclass(frozen=True, eq=False)
class Split:
    """One training with one test.

    Parameters
    ----------
    training : Training
        Splits that have the same `Training` object share one fit.
    test : Pairs, AllPairs, Clustering or Search
    fold : int, optional
        Splits with the same number, such as two tests of one trial, give one row of values.
        Searches with the same number are measured together, as one `SearchScores`.
    """

    training: Training
    test: Test
    fold: int | None = None


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A protocol's splits, and what the core needs to audit and measure them.

    Parameters
    ----------
    splits : sequence of Split
    measures : sequence of str or Measure
        The measures that every run reports.
    headline : str or sequence of str, optional
        The value that tables rank by. Of several, it is the first that the test can give. By
        default it is the first measure's.
    relation : {"folds", "repeats", "single"}, default="folds"
        It decides errors and paired tests. Folds share most of their training data, and repeats
        are drawn independently.
    overlap : float, default=0
        For repeats that cut one set in two, a test's size over its training's.
    disjoint_people : bool, default=True
        Whether a person on both sides of a split is an error. Otherwise it gets a note.
    person : array, optional
        Each row's person, where the labels do not say.
    notes : sequence of str
        Remarks for the result.
    uses_lists : bool, default=False
        Whether the protocol read the dataset's pair list.
    given_tests : bool, default=False
        Whether lists or columns fix the tests. Otherwise, if the images hold copies, the protocol
        is asked for a second plan, with a dataset whose `captures` show them.
    drawn_pairs : bool, default=False
        Whether it drew pairs, which the run folder then keeps as a list.
    settled : mapping, optional
        Parameters of the protocol and the values that the plan gave them, such as `{"folds": 10}`.
        The run's stored config has these.
    """

    splits: Sequence[Split]
    measures: Sequence[str | Measure]
    headline: str | Sequence[str] | None = None
    relation: Relation = "folds"
    overlap: float = 0.0
    disjoint_people: bool = True
    person: Ints | None = None
    notes: Sequence[str] = ()
    uses_lists: bool = False
    given_tests: bool = False
    drawn_pairs: bool = False
    settled: Mapping[str, Any] = field(default_factory=dict)

    @property
    def folds(self) -> list[int]:
        """The number of each split's row of values."""
        numbered = enumerate(self.splits, 1)
        return [number if split.fold is None else split.fold for number, split in numbered]

    @property
    def tested_rows(self) -> Ints:
        """The sorted rows that any test compares."""
        return rows_in(split.test for split in self.splits)

    @property
    def all_rows(self) -> Ints:
        """The sorted rows that any split trains on or tests."""
        return distinct(self.tested_rows, *(training.all_rows for training in self.by_training()))

    def by_training(self) -> dict[Training, list[int]]:
        """Return the indices of the splits that share each training."""
        indices: dict[Training, list[int]] = {}
        for index, split in enumerate(self.splits):
            indices.setdefault(split.training, []).append(index)
        return indices


class EvaluationProtocol(Protocol):
    """Chooses which rows train and which are tested. See `ProtocolTraits` for its options."""

    def plan(self, dataset: Dataset, seed: int, /) -> Plan:
        """Return the splits of this dataset. The same seed must give the same splits."""


class GivesFullTraining(Protocol):
    """Optional for a protocol of pairs. Without it, a model is trained on every row."""

    def full_training(self, dataset: Dataset, seed: int, /) -> Training:
        """Return what `train` fits a model on."""


class RunsUntrained(Protocol):
    """Optional for a protocol that has folds only so that methods can be fitted."""

    def without_training(self, dataset: Dataset, seed: int, /) -> EvaluationProtocol:
        """Return the protocol to run where no job fits anything on this dataset."""


def traits_of(protocol: EvaluationProtocol, train_on: bool = False) -> ProtocolTraits:
    """Return a protocol's optional attributes. With `train_on`, any protocol can train."""
    if not hasattr(protocol, "plan") or isinstance(protocol, type):
        raise UserError(f"The protocol is {protocol!r}. Give an instance, such as Restricted().")
    traits = ProtocolTraits.of(protocol)
    default_name = "unrestricted" if "y" in traits.labels else "restricted"
    return replace(traits, name=traits.name or default_name, trains=traits.trains or train_on)
