"""Brings run folders of older formats up to date as they are read. The files stay as they are."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from ossbench.contract.notes import collected_notes
from ossbench.measures.accuracy import Accuracy
from ossbench.measures.measuring import measure_scores
from ossbench.measures.ranks import CMC, OpenSet
from ossbench.measures.result import Result
from ossbench.measures.roc import Roc
from ossbench.measures.scores import Columns, PairScores, SearchScores
from ossbench.storage.score_tables import read_scores

_COLUMNS = {
    "pairs": "fold:int left:text right:text same:int score:float decision:int",
    "identification": "fold:int probe:text label:text predicted:text score:float rank:int",
}


def _scores(table: Columns, classes: int) -> PairScores | SearchScores:
    if "rank" in table:
        return SearchScores(
            probes=table["probe"],
            labels=table["label"],
            predicted=table["predicted"],
            best=table["score"],
            hits=[rank[rank > 0] for rank in table["rank"][:, None]],
            candidates=classes,
            by_class=True,
        )
    names = np.concatenate([table["left"], table["right"]])
    pairs, same = np.arange(len(names)).reshape(2, -1).T, table["same"] == 1
    return PairScores(names=names, pairs=pairs, scores=table["score"], same=same, decided=True)


def from_format_1(stored: Result, file: Path) -> Result:
    """Format 1 lacks curves and the fingerprint of the test items; its scores give both."""
    columns = dict(column.split(":") for column in _COLUMNS[stored.task].split())
    table = read_scores(file, columns, rows=None)
    folds = np.unique(table["fold"]).tolist()
    splits = [
        _scores(
            {name: values[table["fold"] == k] for name, values in table.items()}, len(stored.cmc)
        )
        for k in folds
    ]
    # It does not say how many rows it has, but the figures of a cut-off table are others.
    accuracies = [Accuracy().figures(scores)["accuracy"] for scores in splits]
    if not np.allclose(
        accuracies, [fold["accuracy"] for fold in stored.folds], rtol=0, atol=1e-9
    ) or len(folds) != len(stored.folds):
        raise ValueError("its rows do not give the figures in result.json")
    relation = "folds" if stored.task == "pairs" else "repeats"
    with collected_notes([]):
        new = measure_scores(splits, folds, [Accuracy(), Roc(), CMC(), OpenSet()], None, relation)
    return replace(
        stored,
        scores=table,
        curves=new.curves,
        lower_is_better=new.lower_is_better,
        splits=new.splits | stored.splits,
    )
