"""Methods that know nothing must not rank high. `benchmarks/chance.py` has the long simulation."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import ossbench
from ossbench import evaluate
from support import clusters, make, pipeline, results, vector_dataset, write_blufr


class Constant(ossbench.Stateless):
    def matrix(self, A, B):
        return np.zeros((len(A), len(B)))


def test_ties_earn_nothing_under_blufr():
    dataset = vector_dataset(*clusters(80, 5))
    protocol = make("protocol", "blufr", config=write_blufr(dataset))
    values = evaluate(dataset, protocol, pipeline(similarity=Constant(), classifier=None)).metrics
    assert (values["blufr_vr"], values["blufr_dir"]) == (0, 0)
    assert values["blufr_vr_ties_accepted"] == 1


def test_rejecting_all_does_not_win_on_an_unbalanced_list():
    X, y = clusters(people=40, each=4, noise=1.2)
    pairs = np.column_stack(np.triu_indices(len(y), 1))
    pairs = pairs[y[pairs[:, 0]] // 10 == y[pairs[:, 1]] // 10]
    listed = ossbench.PairList(pairs=pairs, same=np.equal(*y[pairs].T), fold=y[pairs[:, 0]] // 10)
    dataset = vector_dataset(X, y, pair_list=listed)
    good, constant = (
        evaluate(dataset, ossbench.Restricted(), pipeline(similarity=s, classifier="linear_svm"))
        for s in ("cosine", Constant())
    )
    assert good.headline == constant.headline == "balanced_accuracy"
    assert constant.merit == 0.5
    assert good.merit == pytest.approx(1 - good.metrics["eer"], abs=0.02)


def test_a_folds_offset_does_not_move_the_headline(cli, unlogged):
    rng = np.random.default_rng(0)
    fold = np.arange(600) // 200
    same = np.arange(600) % 2
    scores = rng.normal(2 * same)
    for name, offset in {"plain": 0, "shifted": 50}.items():
        table = pd.DataFrame({"same": same, "score": scores + offset * fold, "fold": fold})
        table.to_csv(f"{name}.csv", index=False)
        cli("measure", Path(f"{name}.csv"), "--no-intervals")
    expected = np.mean([roc_auc_score(same[fold == k], scores[fold == k]) for k in range(3)])
    assert [result.merit for result in results()] == pytest.approx([expected] * 2)


def test_a_group_without_errors_gives_an_infinite_ratio():
    X, y = clusters(people=40, each=4, dimensions=64, noise=0.1)
    X[y >= 20] = np.random.default_rng(1).normal(size=(80, 64))
    dataset = vector_dataset(X, y, columns={"site": np.where(y < 20, "easy", "hard")})
    protocol = make("protocol", "all_pairs", folds=1)
    result = evaluate(dataset, protocol, pipeline(classifier=None), group_by="site")
    assert result.metrics["fnmr_ratio"] == np.inf


@pytest.mark.slow
def test_repeats_that_reuse_images_find_no_difference_in_noise():
    rng = np.random.default_rng(0)
    y = np.repeat(np.arange(20), 5)
    protocol = ossbench.Identification(classes=5, repeats=50)
    differences = misses = 0
    for _ in range(30):
        runs = {
            name: evaluate(
                vector_dataset(rng.normal(size=(100, 16)), y),
                protocol,
                pipeline(classifier="nearest"),
                n_jobs=1,
            )
            for name in "ab"
        }
        differences += ossbench.compare(runs, baseline="a").table().loc["b", "p"] < 0.05
        low, high = runs["a"].intervals["accuracy"]
        misses += not low <= 0.2 <= high
    assert max(differences, misses) <= 4


@pytest.mark.slow
def test_groups_dealt_at_random_do_not_differ():
    misses = 0
    for seed in range(20):
        X, y = clusters(people=120, each=4, seed=seed)
        group = np.random.default_rng(seed).permutation(120) % 6
        dataset = vector_dataset(X, y, columns={"group": group[y]})
        protocol = make("protocol", "all_pairs", folds=1)
        result = evaluate(dataset, protocol, pipeline(classifier=None), group_by="group")
        misses += sum(result.intervals[name][0] > 1 for name in ("fmr_ratio", "fnmr_ratio"))
    assert misses <= 4
