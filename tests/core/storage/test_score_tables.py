import csv

import numpy as np
import pytest

from ossbench.storage import score_tables
from ossbench.storage.score_tables import read_scores, write_scores

NAMES = ["a", "a", "", "007", "Zoë", "=1+1", "'x", "b,c", 'say "d"', "e\nf", "g\rh", " i ", "NA"]


@pytest.mark.parametrize("at_once", [1, 4, 100])
def test_a_table_comes_back_exactly_in_blocks_of_any_size(at_once, monkeypatch, tmp_path):
    monkeypatch.setattr(score_tables, "_ROWS_AT_ONCE", at_once)
    scores = np.random.default_rng(0).normal(size=len(NAMES))
    scores[:4] = 1, 1e-300, np.nan, -np.inf
    table = {"fold": np.arange(len(NAMES)), "left": np.array(NAMES, object), "score": scores}
    file = tmp_path / "scores.csv"
    found = read_scores(file, **write_scores(file, table))
    for name, values in table.items():
        np.testing.assert_array_equal(found[name], values, strict=True)
    with file.open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert [row["left"] for row in rows] == [*NAMES[:5], "'=1+1", "''x", *NAMES[7:]]
    np.testing.assert_array_equal([float(row["score"]) for row in rows], scores)


def test_plain_names_are_not_quoted(tmp_path):
    write_scores(file := tmp_path / "t.csv", {"left": np.array(["a"]), "score": np.array([0.5])})
    assert file.read_text() == "left,score\na,0.5\n"
