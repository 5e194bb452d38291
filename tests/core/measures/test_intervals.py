import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

import ossbench
from ossbench.contract.notes import collected_notes
from ossbench.measures import intervals
from ossbench.measures.error_rates import Rate, Trials, error_rate
from ossbench.measures.intervals import Intervals
from ossbench.measures.measuring import measure_scores, measures_from
from ossbench.measures.operating_point import OperatingPoint
from ossbench.reports.summaries import print_result
from support import CHECKOUT, clusters, make, pipeline, vector_dataset

SIMULATION = runpy.run_path(str(CHECKOUT / "benchmarks" / "intervals.py"))


def listed(people, matched, mismatched, seed=0):
    scores = SIMULATION["listed"](np.random.default_rng(seed), people, matched, mismatched)
    return replace(scores, groups=None)


def measured(splits, *measures, seed=0, long_lists=False):
    notes, folds = [], range(len(splits))
    with collected_notes(notes):
        wanted = Intervals(seed, long_lists)
        result = measure_scores(splits, folds, measures_from(measures), None, "folds", wanted)
    return replace(result, notes=notes)


def width(result, name):
    return np.ptp(result.intervals[name])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("design", "trials", "measures"),
    [("splits", 300, ("accuracy",)), ("streamed", 100, ("roc",))],
)
def test_intervals_cover_the_truth(design, trials, measures):
    """benchmarks/intervals.py has every design and value, and more trials."""
    shares = SIMULATION["coverage"](design, trials, measures)
    assert len(shares) >= 4
    assert 0.92 <= np.mean(list(shares.values())) <= 0.98


@pytest.mark.slow
@pytest.mark.parametrize("design", [(700, 500, 500), (50, 500, 2000)])
def test_the_bootstrap_over_people_finds_the_spread_of_fresh_samples(design):
    accuracy = make("measure", "accuracy")
    fresh = [accuracy.figures(listed(*design, seed)) for seed in range(1000)]
    some = [measured([listed(*design, seed)], accuracy, seed=seed) for seed in range(25)]
    for name in ("accuracy", "false_accept_rate", "false_reject_rate"):
        needed = 2 * 1.96 * np.std([values[name] for values in fresh])
        assert np.mean([width(result, name) for result in some]) == pytest.approx(needed, rel=0.15)


@pytest.mark.slow
@pytest.mark.parametrize("folds", [1, 10])
def test_the_interval_of_a_value_fitted_to_the_scores_leans_towards_the_truth(folds):
    pairs = 300 // folds
    results = [
        measured([listed(400, pairs, pairs, [seed, k]) for k in range(folds)], "calibration")
        for seed in range(12)
    ]
    calibration = make("measure", "calibration")
    fresh = [calibration.figures(listed(400, 300, 300, seed))["min_cllr"] for seed in range(500)]
    bias = SIMULATION["truth"]()["min_cllr"] - np.mean(fresh)
    lean = np.mean([np.mean(r.intervals["min_cllr"]) - r.metrics["min_cllr"] for r in results])
    assert 0.6 * bias < lean < 2.5 * bias


@pytest.mark.slow
def test_among_few_people_a_low_rates_interval_holds_the_truth():
    """The bootstrap alone is too narrow here, since a few people set the threshold."""
    truth = SIMULATION["truth"]()["tar_at_far_0.01"]
    results = (measured([listed(15, 150, 1000, seed)], "roc", seed=seed) for seed in range(120))
    low, high = np.transpose([result.intervals["tar_at_far_0.01"] for result in results])
    assert np.mean((low <= truth) & (truth <= high)) >= 0.9


@pytest.mark.slow
@pytest.mark.parametrize("design", [(50, 500, 5000), (200, 2000, 20_000)])
def test_an_operating_points_intervals_predict_the_rates_of_other_people(design):
    held = []
    for seed in range(400):
        seen, other = (listed(*design, [seed, k]) for k in range(2))
        point = OperatingPoint.at(0.01, seen.scores, seen.same, seen.pairs)
        accepted = other.scores > point.threshold
        accepts, rejects = point.false_accepts, point.false_rejects
        held.append(
            [
                accepts.low <= accepted[~other.same].mean() <= accepts.high,
                rejects.low <= 1 - accepted[other.same].mean() <= rejects.high,
            ]
        )
    assert np.mean(held, axis=0).min() >= 0.91


def test_only_a_plain_mean_by_item_spares_measuring_a_replicate_again():
    class MedianScore:
        accepts = (ossbench.SearchScores,)

        def figures(self, scores):
            return {"median": np.median(scores.best)}

    class WithItems(MedianScore):
        def by_item(self, scores, name):
            return scores.best

    scores = SIMULATION["search"](np.random.default_rng(0), 30)
    assert measured([scores], WithItems()).intervals == measured([scores], MedianScore()).intervals


def test_over_splits_it_is_students_interval():
    result = measured([listed(50, 40, 40, seed) for seed in range(5)], "accuracy", "roc")
    values = [fold["accuracy"] for fold in result.folds]
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert result.intervals["accuracy"] == pytest.approx(expected)
    assert result.interval_basis == "splits"


def test_without_names_it_is_over_scores_and_says_so():
    scores = SIMULATION["unnamed"](np.random.default_rng(0), 800, 800)
    result = measured([scores], "accuracy")
    errors = int(np.sum(scores.accepted & ~scores.same))
    expected = stats.binomtest(errors, 800).proportion_ci()
    assert result.intervals["false_accept_rate"] == pytest.approx(expected, abs=0.006)
    assert result.interval_basis == "scores"
    assert any("scores have no names" in note for note in result.warnings)


def test_the_seed_alone_decides_the_draws():
    first, again, other = (measured([listed(40, 60, 60)], "accuracy", seed=s) for s in (1, 1, 2))
    assert first.intervals == again.intervals != other.intervals


def test_no_error_seen_is_not_no_error_possible():
    scores = listed(60, 50, 50)
    result = measured([replace(scores, scores=scores.same - 0.5)], "accuracy", "roc")
    assert result.intervals["false_reject_rate"][1] > 3 / 50
    assert "auc" not in result.intervals


def test_a_measure_that_fails_on_a_resample_only_loses_its_interval():
    class Picky:
        accepts = (ossbench.PairScores,)

        def figures(self, scores):
            ossbench.note(f"It saw {len(scores.scores)} pairs.")
            if len(set(scores.scores)) < len(scores.scores):
                raise ValueError("ties")
            return {"picky": 1.0}

    result = measured([listed(40, 30, 30)], "accuracy", Picky())
    assert "accuracy" in result.intervals
    assert "picky" not in result.intervals
    assert [note for note in result.notes if "It saw" in note] == ["It saw 60 pairs."]


def test_a_long_list_has_formulas_for_rates_and_a_jackknife_on_request(monkeypatch):
    scores = listed(200, 1000, 3000)
    resampled = measured([scores], "accuracy", "roc")
    monkeypatch.setattr(intervals, "_MOST_RESAMPLED_PAIRS", 100)
    quick = measured([scores], "accuracy", "roc")
    thorough = measured([scores], "accuracy", "roc", long_lists=True)
    for name in ("auc", "accuracy", "false_accept_rate", "eer", "tar_at_far_0.1"):
        assert width(quick, name) == pytest.approx(width(resampled, name), rel=0.25)
    assert thorough.intervals.keys() == resampled.intervals.keys()
    assert 0.6 < width(thorough, "auc") / width(resampled, "auc") < 1.8


def test_wilsons_interval_is_scipys():
    expected = stats.binomtest(7, 90).proportion_ci(method="wilson")
    assert Rate.independent(7, 90).interval == pytest.approx(expected)


def test_all_mismatched_pairs_count_as_their_list_does():
    rng = np.random.default_rng(0)
    person = rng.integers(12, size=50)
    ends = person[np.column_stack(np.triu_indices(50, 1))]
    ends = ends[ends[:, 0] != ends[:, 1]]
    wrong = ends[rng.random(len(ends)) < 0.3 * (ends[:, 0] < 3)]
    both = Trials.all_mismatched(person, 12), Trials.listed(ends, 12)
    counted, written = (error_rate([(trials, wrong)]) for trials in both)
    assert counted.interval == pytest.approx(written.interval)
    assert np.ptp(counted.interval) > 2 * np.ptp(Rate.independent(len(wrong), len(ends)).interval)


@pytest.mark.parametrize(
    ("protocol", "parameters", "classifier", "basis"),
    [
        ("restricted", {}, "threshold", "splits"),
        ("all_pairs", {"folds": 3}, None, "splits"),
        ("all_pairs", {"folds": 1}, None, "people"),
        ("retrieval", {"folds": 1}, None, "people"),
        ("identification", {"repeats": 1, "classes": 20}, "nearest", "people"),
    ],
)
def test_every_value_of_a_run_has_an_interval(protocol, parameters, classifier, basis):
    dataset, method = vector_dataset(*clusters(noise=1.5)), pipeline(classifier=classifier)
    result = ossbench.evaluate(dataset, make("protocol", protocol, **parameters), method, n_jobs=1)
    names = {name for name in result.metrics if not name.endswith(("_se", "_sd"))}
    streamed = protocol == "all_pairs" and basis == "people"
    assert names - result.intervals.keys() == ({"auc"} if streamed else set())
    assert result.interval_basis == basis
    for name, (low, high) in result.intervals.items():
        assert 0 <= low <= result.metrics[name] <= high <= 1


def test_the_output_says_what_the_margins_are(capsys):
    result = ossbench.evaluate(vector_dataset(*clusters()), ossbench.Restricted(), pipeline())
    print_result(result, Path("run"))
    out = capsys.readouterr().out
    low, high = result.intervals["false_accept_rate"]
    assert "(± standard error)" in out
    assert "95% interval, over splits" in out
    assert f"{low:.4f} to {high:.4f}" in out
    assert "false reject rate" in out
