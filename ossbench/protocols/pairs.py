"""LFW's two protocols for pair matching."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from ossbench.contract.errors import IncompatibleError, UserError
from ossbench.contract.limits import check_limit
from ossbench.datasets.base import Dataset, PairList
from ossbench.protocols.drawn_pairs import FOLDS, draw_pairs
from ossbench.protocols.folds import dealt_folds, disjoint_folds, people
from ossbench.protocols.pair_splits import PairSplitter
from ossbench.protocols.plan import Plan, Training

AtLeastTwo = Annotated[int, Field(ge=2)]


@dataclass(frozen=True, kw_only=True)
class PairProtocol:
    """`background` is all training images, or one training fold that the classifier then skips.

    `folds` applies where the pair list has none, and `pairs_per_fold` where there is no list.
    """

    name: ClassVar[str]
    labels: ClassVar[tuple[str, ...]]
    decides: ClassVar[bool] = True

    view: Literal[1, 2] = 2
    background: Literal["all", "fold"] = "all"
    folds: AtLeastTwo | None = None
    pairs_per_fold: AtLeastTwo | None = None

    def plan(self, dataset: Dataset, seed: int) -> Plan:
        splitter = self.splitter(dataset, seed)
        return Plan(
            splits=splitter.outer(),
            measures=("accuracy", "roc"),
            disjoint_people=splitter.listed.disjoint,
            person=splitter.person,
            notes=splitter.notes,
            uses_lists=dataset.pair_list is not None,
            drawn_pairs=dataset.pair_list is None,
        )

    def full_training(self, dataset: Dataset, seed: int) -> Training:
        """Every fold, or under View 1 its training part."""
        splitter = self.splitter(dataset, seed)
        return splitter.training(splitter.training_folds(None))

    def splitter(self, dataset: Dataset, seed: int) -> PairSplitter:
        listed = self._pair_list(dataset, seed)
        identities = "y" in self.labels
        unnamed = listed.pairs[dataset.y[listed.pairs] < 0]
        if identities and len(unnamed):
            raise IncompatibleError(
                f"protocol=unrestricted needs identities, and {dataset.names[unnamed[0]]} has "
                "none. Use protocol=restricted, or one folder a person."
            )
        return PairSplitter(dataset.y, listed, identities, self.background == "fold", seed)

    def _pair_list(self, dataset: Dataset, seed: int) -> PairList:
        if dataset.pair_list is None:
            total = (self.folds or FOLDS) * (self.pairs_per_fold or 0)
            check_limit("pairs in a list", total, "protocol.pairs_per_fold")
            rng = np.random.default_rng([seed, self.view])
            drawn = draw_pairs(dataset.y, self.folds, self.pairs_per_fold, rng)
            return replace(drawn, last_fold_only=self.view == 1)
        listed = dataset.pair_list(self.view)
        if self.pairs_per_fold or (self.folds and listed.fold is not None):
            key = "pairs_per_fold" if self.pairs_per_fold else "folds"
            raise UserError(f"The dataset's pair list decides protocol.{key}. Drop the override.")
        return listed if listed.fold is not None else self._with_folds(dataset, listed)

    def _with_folds(self, dataset: Dataset, listed: PairList) -> PairList:
        fewest = int(min(listed.same.sum(), (~listed.same).sum()))
        count = self.folds or max(min(FOLDS, fewest), 2)
        if count > fewest:
            raise UserError(
                f"{count} folds need {count} matched and {count} mismatched pairs; the list has "
                f"{listed.same.sum()} and {(~listed.same).sum()}."
            )
        person = people(dataset.y, listed.pairs, listed.same)
        for tried in (count,) if self.folds else range(count, 1, -1):
            row_fold = disjoint_folds(person, listed.pairs, listed.same, tried)
            if row_fold is not None:
                usable = listed.row_fold
                return replace(
                    listed,
                    fold=row_fold[listed.pairs[:, 0]],
                    row_fold=None if usable is None else np.where(usable < 0, -1, row_fold),
                    disjoint=True,
                    notes=(f"The list has no folds; made {tried} person-disjoint ones.",),
                )
        note = f"The list has no folds and its people are too interlinked to part; cut {count}."
        fold = dealt_folds(listed.same, count)
        return replace(listed, fold=fold, row_fold=None, disjoint=False, notes=(note,))


@dataclass(frozen=True, kw_only=True)
class Unrestricted(PairProtocol):
    """Training sees every image of the training folds' people, with identities."""

    name = "unrestricted"
    labels = ("y", "pairs", "same", "background_y")


@dataclass(frozen=True, kw_only=True)
class Restricted(PairProtocol):
    """Training sees the listed pairs of the training folds, and no identities."""

    name = "restricted"
    labels = ("pairs", "same")
    defaults: ClassVar[dict[str, str]] = {"similarity": "oss"}
