"""Warnings follow a result wherever it is shown, and routine notes stay out of the way."""

from dataclasses import dataclass, replace
from pathlib import Path

import ossbench
from ossbench import WarningNote
from support import clusters, pipeline, vector_dataset


class Remarking(ossbench.Stateless):
    def fit(self, X):
        ossbench.note("A stage's fact.")
        ossbench.warn("A stage's doubt.")
        return self

    def transform(self, X):
        return X


@dataclass(frozen=True)
class Doubtful:
    accepts = (ossbench.PairScores,)

    def figures(self, scores):
        return {"mean": float(scores.scores.mean())}

    def caveats(self, splits, values):
        return ["A measure's fact.", WarningNote("A measure's doubt.")]


class Annotated(ossbench.Restricted):
    def plan(self, dataset, seed):
        notes = ["A plan's fact.", WarningNote("A plan's doubt.")]
        return replace(super().plan(dataset, seed), notes=notes)


def test_every_source_gives_both_kinds_and_they_are_stored_apart():
    notes = ["A dataset's fact.", WarningNote("A dataset's doubt.")]
    dataset = vector_dataset(*clusters(people=24, noise=0.5), notes=notes)
    sources = ["dataset", "plan", "stage", "measure"]
    for attempt in "fitted", "cached":
        result = ossbench.evaluate(
            dataset,
            Annotated(folds=3),
            pipeline(metric=Remarking()),
            measures=[Doubtful()],
            cache="cache",
            n_jobs=1,
        )
        stored = ossbench.load_result(ossbench.save_result(result, Path(attempt)))
        assert stored.warnings == [f"A {source}'s doubt." for source in sources]
        assert {f"A {source}'s fact." for source in sources} <= set(stored.notes)
        assert "doubt" not in " ".join(stored.notes)
