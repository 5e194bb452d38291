from dataclasses import replace

import numpy as np
import pytest

import ossbench
from ossbench.reports.groups import group_plot, group_table
from support import SIMPLE, clusters, make, pipeline, results, vector_dataset


@pytest.fixture(scope="module")
def dataset():
    """Images of the group "hard" are noisier. Some people are in no group."""
    X, y = clusters(people=90, noise=0.8)
    X += (y % 3 == 1)[:, None] * np.random.default_rng(1).normal(size=X.shape)
    return vector_dataset(X, y, columns={"kind": [("easy", "hard", None)[p % 3] for p in y]})


def grouped(dataset, protocol, classifier="threshold", column="kind"):
    method = pipeline(classifier=classifier)
    return ossbench.evaluate(dataset, protocol, method, n_jobs=1, group_by=column)


def test_a_lists_rates_pool_the_runs_own_decisions(dataset):
    result = grouped(dataset, ossbench.Restricted(folds=3))
    table, kind = result.scores, dict(zip(dataset.names, dataset.columns["kind"], strict=True))
    assert list(result.groups) == ["easy", "hard"]
    for name, group in result.groups.items():
        each = zip(table["left"], table["right"], strict=True)
        inside = np.array([kind[left] == kind[right] == name for left, right in each])
        matched, mismatched = (table["decision"][inside & (table["same"] == s)] for s in (1, 0))
        assert (group["matched"], group["mismatched"]) == (len(matched), len(mismatched))
        assert (group["fmr"], group["fnmr"]) == pytest.approx(
            (mismatched.mean(), 1 - matched.mean())
        )
        assert group["fnmr_interval"][0] <= group["fnmr"] < group["fnmr_interval"][1]
    assert any("in no group" in note for note in result.notes)


def test_all_pairs_share_one_threshold(dataset):
    result = grouped(dataset, make("protocol", "all_pairs", folds=1), None)
    unit = dataset.vectors / np.linalg.norm(dataset.vectors, axis=1, keepdims=True)
    left, right = np.triu_indices(len(unit), 1)
    scores, same = (unit @ unit.T)[left, right], dataset.y[left] == dataset.y[right]
    accepted = scores > np.sort(scores[~same])[-int(0.001 * np.sum(~same)) - 1]
    kind = np.array(dataset.columns["kind"])
    for name, group in result.groups.items():
        inside = (kind[left] == name) & (kind[right] == name)
        assert group["fmr"] == pytest.approx(accepted[inside & ~same].mean())
        assert group["fnmr"] == pytest.approx(1 - accepted[inside & same].mean())
    ratio = result.groups["hard"]["fnmr"] / result.groups["easy"]["fnmr"]
    assert result.metrics["fnmr_ratio"] == pytest.approx(ratio)
    assert 1 < result.intervals["fnmr_ratio"][0] < ratio < result.intervals["fnmr_ratio"][1]


def test_what_cannot_be_grouped_is_refused(dataset):
    with pytest.raises(ossbench.UserError, match=r"no column 'kinds'.*kind"):
        grouped(dataset, ossbench.Restricted(), column="kinds")
    with pytest.raises(ossbench.UserError, match="this protocol has none"):
        grouped(dataset, make("protocol", "retrieval", folds=1), None)
    with pytest.raises(ossbench.UserError, match="groups"):
        grouped(replace(dataset, columns={"kind": dataset.names}), ossbench.Restricted())


def test_a_groups_name_stays_text(dataset):
    result = grouped(dataset, ossbench.Restricted(folds=2))
    result = replace(result, groups={r"$\bad$": result.groups["easy"]})
    group_plot(result).savefig("groups.png")
    assert group_table(result).rows[0][0] == r"$\bad$"


@pytest.mark.usefixtures("unlogged")
def test_group_by_on_the_command_line(cli, faces, tmp_path):
    (tmp_path / "sides.csv").write_text(
        "person,side\n" + "".join(f"p{p:02d},{'ab'[p % 2]}\n" for p in range(24))
    )
    data = ("dataset=folder", f"dataset.root={faces}", "dataset.columns=sides.csv")
    out = cli(*data, *SIMPLE, "protocol.folds=2", "group_by=side").out
    (result,) = results()
    assert list(result.groups) == ["a", "b"]
    assert "false-non-match rate" in out
    assert (tmp_path / "runs" / result.id / "groups.png").is_file()
