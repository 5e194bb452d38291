"""Evaluates one method on one dataset under one protocol: plan, audit, fit, score, measure."""

import time
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np

from ossbench.contract.category import category, category_notes
from ossbench.contract.errors import IncompatibleError
from ossbench.contract.measure import FullMeasure, Measure
from ossbench.contract.methods import Method, component_of, method_of
from ossbench.contract.traits import ClassifierTraits
from ossbench.datasets.base import Dataset
from ossbench.measures.measuring import measure_scores, measures_from
from ossbench.measures.records import Cost
from ossbench.measures.result import Result
from ossbench.measures.scores import AllPairScores, ClusterScores, PairScores, Scores, SearchScores
from ossbench.protocols.audit import people_of
from ossbench.protocols.plan import EvaluationProtocol, Plan, Split, traits_of
from ossbench.protocols.shapes import AllPairs, Clustering, Pairs, Search
from ossbench.runner.compatibility import (
    check_has_training,
    check_reranked_tests,
    has_given_threshold,
    learns_from_data,
    plain_method,
)
from ossbench.runner.engine import Engine
from ossbench.runner.features.contact_sheet import with_image_report
from ossbench.runner.features.source import check_is_dataset
from ossbench.runner.guard import calling
from ossbench.runner.item_people import groups_of, numeric_columns, with_columns, with_people
from ossbench.runner.log import RunLog
from ossbench.runner.loop import fit_and_score
from ossbench.runner.options import RunOptions, ThresholdSource
from ossbench.runner.planning import make_plan, note_plan, without_training
from ossbench.runner.preparation import Preparation
from ossbench.runner.provenance import (
    dataset_key,
    described,
    image_folder,
    rows_key,
    sample_key,
    source_key,
    versions,
)
from ossbench.storage.cache.hashing import core_key, key, trusted
from ossbench.storage.cache.keys import declared_key, source_key_of
from ossbench.storage.origin import origin

_SCORES_OF = {
    Pairs: PairScores,
    AllPairs: AllPairScores,
    Clustering: ClusterScores,
    Search: SearchScores,
}


def evaluate(
    dataset: Dataset,
    protocol: EvaluationProtocol | str,
    method: Method | None = None,
    *,
    seed: int = 0,
    n_jobs: int = -1,
    cache: str | Path | None = None,
    engine: Engine | None = None,
    measures: Sequence[str | Measure] = (),
    train_on: Dataset | None = None,
    group_by: str | None = None,
    threshold_from: ThresholdSource = "held_out",
) -> Result:
    """Fit a method on each split's training, score the split's test, and measure the scores.

    Parameters
    ----------
    dataset : Dataset
    protocol : EvaluationProtocol or str
        It chooses the splits, as `Unrestricted()` or "unrestricted" does.
    method : Pipeline or Hybrid, optional
        By default vectors are compared by their cosine, and a plain threshold or the nearest
        neighbour makes any decisions. A given method is copied, and never fitted in place. Sizes
        that are left at their defaults are lowered, with a note, where a training is too small.
    seed : int, default=0
        It decides all that is drawn, and every `random_state` that is None.
    n_jobs : int, default=-1
        The number of threads; -1 uses all cores. The scores do not depend on it.
    cache : path, optional
        A folder that keeps descriptors and fitted stages. Without it, nothing is written to disk.
    engine : Dask, optional
        A cluster to work on, in place of this process.
    measures : sequence of str or Measure
        Measures to add to the protocol's own.
    train_on : Dataset, optional
        Another dataset, on which all fitting is then done.
    group_by : str, optional
        A column of the dataset. The result then has error rates for each of its values.
    threshold_from : {"held_out", "training"}, default="held_out"
        Where the threshold of a pair decision is learned. Stages score their own training pairs
        too well, so by default a ninth of the training people is held out for it.

    Returns
    -------
    Result

    Examples
    --------
    >>> evaluate(Dataset(vectors=X, labels=y), "retrieval").metrics["map"]
    >>> method = Pipeline(similarity="cosine", classifier="threshold")
    >>> evaluate(dataset, "restricted", method).metrics["accuracy"]
    """
    options = RunOptions.checked(seed, threshold_from, n_jobs, cache, engine)
    protocol = component_of("protocol", protocol)
    if method is None:
        method = plain_method(traits_of(protocol, train_on is not None))
    return Evaluation(dataset, protocol, method, options, measures, train_on, group_by).run()


class Evaluation(Preparation):
    """A checked method with an audited plan. Its `key` is known before `run` does the work.

    If nothing is to be fitted on the dataset, the protocol may test all of it at once. With
    `keeps_folds` it does not, so that the result pairs with those of methods that learn.
    """

    def __init__(
        self,
        dataset: Dataset,
        protocol: Any,
        method: Method,
        options: RunOptions,
        measures: Sequence[str | Measure] = (),
        train_on: Dataset | None = None,
        group_by: str | None = None,
        keeps_folds: bool = False,
    ) -> None:
        self._start = time.perf_counter()
        check_is_dataset(dataset)
        protocol = component_of("protocol", protocol)
        method = method_of(method)
        if not keeps_folds and (train_on is not None or not learns_from_data(method)):
            protocol = without_training(protocol, dataset, options.seed)
        self._tested = dataset
        self._protocol = protocol
        self._added_measures = measures
        self._train_on = train_on
        self._group_by = group_by
        super().__init__(dataset, traits_of(protocol, train_on is not None), method, options)

    def _prepare(self) -> None:
        self.features, self.plan = make_plan(
            self.features, self._protocol, self.traits, self._train_on, self.method, self._check
        )
        note_plan(self._tested, self.plan, self.traits)
        self._columns = numeric_columns(self.features.dataset, self.plan, self.measures)
        self._make_schedule()

    def _check(self, draft: Plan) -> None:
        """Refuse what the plan's shape cannot serve, before any image is read."""
        check_reranked_tests(self.method, [split.test for split in draft.splits])
        if self._train_on is None:
            check_has_training(self.method, self.traits, draft)
        self._groups = groups_of(self._tested, draft, self._group_by)
        self.measures = self._checked_measures(self._added_measures, draft)
        numeric_columns(self._tested, draft, self.measures)

    def on(self, splits: Sequence[Split], measures: Sequence[Measure], log: RunLog) -> Self:
        """Return the same method on other splits, which the caller has audited."""
        other = copy(self)
        other.plan = replace(self.plan, splits=splits)
        other.measures = list(measures)
        other.log = log
        other._make_schedule()
        return other

    def only(self, indices: Sequence[int], measures: Sequence[Measure]) -> Self:
        """Return a part of this evaluation, whose splits get the scores that they have in it."""
        part = copy(self)
        part.method = self.schedule.method
        return part.on([self.plan.splits[index] for index in indices], measures, self.log)

    @property
    def key(self) -> str:
        """A key that is equal for two evaluations that must give the same result."""
        plan = self.plan
        fits = self.schedule.all_fits
        seed = self.features.options.seed
        parts = (self._protocol, self.schedule.method, self.measures, seed)
        settings = key(core_key(), declared_key(parts))
        rows = rows_key([(fit.training, fit.all_tests) for fit in fits], plan.folds, plan.person)
        stated = (plan.headline, plan.relation, plan.overlap, list(plan.notes))
        groups = [] if self._groups is None else self._groups.tolist()
        return key(
            settings, rows, stated, groups, dataset_key(self.features.dataset), self._digests
        )

    def sample(self) -> str | None:
        """Score the first split, and return its `sample_key`. Built-in code needs no such check.

        Splits that share its fit are scored with it, since alone it would round differently.
        """
        if self._is_built_in:
            return None
        part = self.only(self.plan.by_training()[self.plan.splits[0].training], self.measures)
        part.log = RunLog()  # Its notes and timings are no part of the result.
        person = people_of(self.features.dataset, self.plan)
        first = with_people(part.scores()[0], self.plan.splits[0].test, person, self._groups)
        with part.log.running():
            return sample_key(first, self.measures)

    @property
    def components(self) -> tuple[object, ...]:
        """All whose code and libraries bear on the result."""
        return self._protocol, self.method, self.measures

    @property
    def _is_built_in(self) -> bool:
        return trusted(declared_key((self.method, self.measures)))

    def run(self) -> Result:
        """Fit, score and measure."""
        return self.result(self.scores())

    def scores(self) -> list[Scores]:
        """Fit the method, and return the scores of each split."""
        with self.log.running():
            by_training = fit_and_score(self.schedule, self.features, self.measures)
        by_split: dict[int, Scores] = {}
        for indices, scores in zip(self.plan.by_training().values(), by_training, strict=True):
            by_split.update(zip(indices, scores, strict=True))
        decided = self.method.classifier is not None
        found = []
        for index, split in enumerate(self.plan.splits):
            one = with_columns(by_split[index], split.test, self._columns)
            found.append(replace(one, decided=decided) if isinstance(one, PairScores) else one)
        return found

    def result(self, scores: Sequence[Scores]) -> Result:
        """Measure the scores of each split, and record where they came from."""
        plan = self.plan
        dataset = self.features.dataset
        person = people_of(dataset, plan)
        with self.log.running():
            with calling("measures"):
                scores = [
                    with_people(split_scores, split.test, person, self._groups)
                    for split_scores, split in zip(scores, plan.splits, strict=True)
                ]
                result = measure_scores(
                    scores,
                    plan.folds,
                    self.measures,
                    plan.headline,
                    plan.relation,
                    intervals=True,
                    overlap=plan.overlap,
                )
            result = with_image_report(result, self.features)
            sample = None if self._is_built_in else sample_key(scores[0], self.measures)
        content = key(self.features.names[self._rows], dataset.y[self._rows], self._digests)
        timings = {**self.log.timings, "total": time.perf_counter() - self._start}
        folder = image_folder(self._tested)
        cost = Cost()
        if self.log.dimensions:
            cost["dimensions"] = self.log.dimensions
        if self.log.seconds_per_item:
            cost["seconds_per_item"] = sum(self.log.seconds_per_item.values())
        return replace(
            result,
            category=category(self.traits, self.data_sources),
            dataset={
                "fingerprint": content,
                "source": source_key(dataset),
                "used": key(self.features.names[self._rows]),
                "images": len(self._rows),
                "classes": len(np.unique(self._tested.y[self._tested.y >= 0])),
                "synthetic": self._tested.synthetic,
                "image_folder": folder,
                "name": Path(folder).name if folder else "",
            },
            splits=result.splits | {"drawn": plan.drawn_pairs},
            notes=[*self.log.notes, *category_notes(self.data_sources)],
            cost=cost,
            versions=versions(*self.components),
            origin={
                **origin(timings["total"]),
                "code": source_key_of(self.components),
                "sample": sample,
                "outputs": list(self.log.outputs.values()),
            },
            method=self._described(),
            timings={stage: round(seconds, 3) for stage, seconds in timings.items()},
        )

    def _described(self) -> dict[str, Any]:
        options = self.features.options
        stages = described(self.schedule.method)
        del stages["_name_"]
        settings = {"seed": options.seed, "threshold_from": options.threshold_from}
        return {
            **stages,
            "protocol": {**described(self._protocol), **self.plan.settled},
            **settings,
        }

    def _make_schedule(self) -> None:
        plan = self.plan
        self._schedule(
            {
                training: [plan.splits[index].test for index in indices]
                for training, indices in plan.by_training().items()
            }
        )
        self._rows = plan.all_rows
        self._digests = self.features.digests.of(self._rows)

    def _checked_measures(self, added: Sequence[str | Measure], plan: Plan) -> list[Measure]:
        """Return the plan's measures, those of the classifier that fit, and the `added` ones."""
        classifier = self.method.classifier
        shapes = {_SCORES_OF[type(split.test)] for split in plan.splits}
        suggested = measures_from(ClassifierTraits.of(classifier).measures)
        fitting = [measure for measure in suggested if shapes.intersection(measure.accepts)]
        if has_given_threshold(classifier) and not shapes & {PairScores, AllPairScores}:
            raise IncompatibleError(
                f"classifier.at decides pairs, and protocol={self.traits.name} tests none. Drop "
                "it, or test that threshold under protocol=all_pairs."
            )
        added = [added] if isinstance(added, str) else added
        measures = measures_from([*plan.measures, *fitting, *added])
        for measure in measures:
            name = type(measure).__name__
            accepted = shapes.intersection(measure.accepts)
            if not accepted:
                given = " and ".join(sorted(shape.__name__ for shape in shapes))
                raise IncompatibleError(
                    f"The measure {name} cannot take {given}, which protocol={self.traits.name} "
                    "gives. Drop it from `measures`."
                )
            undecided = classifier is None and PairScores in accepted
            if undecided and FullMeasure(measure).needs_decisions:
                raise IncompatibleError(
                    f"The measure {name} needs a trained classifier, such as classifier=linear_svm."
                )
        return measures
