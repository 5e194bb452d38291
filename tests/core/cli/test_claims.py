from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from ossbench.cli.jobs import single_config
from ossbench.config.compose import Composer
from ossbench.measures.significance import Difference
from ossbench.reproduce import claims
from ossbench.reproduce.verdicts import Claim, Versus, alike, better, not_much_better, overall
from support import results

YES, NO, OPEN = "holds", "does not hold", "cannot be told"


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [
        (0.02, 0.04, (YES, NO, NO)),
        (0.001, 0.02, (YES, OPEN, OPEN)),
        (0.001, 0.005, (YES, YES, YES)),
        (-0.005, 0.02, (OPEN, OPEN, OPEN)),
        (-0.005, 0.005, (NO, YES, YES)),
        (-0.02, 0.005, (NO, YES, OPEN)),
        (-0.04, -0.02, (NO, YES, NO)),
    ],
)
def test_a_verdict_follows_the_interval(low, high, expected):
    d = Difference((low + high) / 2, low, high, 0.5)
    assert (better(d), not_much_better(d), alike(d)) == expected


def test_a_claim_needs_all_its_comparisons():
    assert [overall(v) for v in ([YES, YES], [YES, OPEN], [YES, OPEN, NO])] == [YES, OPEN, NO]


@pytest.mark.parametrize("settings", ["paper", "default"])
@pytest.mark.parametrize("paper", claims._PAPERS)
def test_each_comparison_is_between_two_different_valid_jobs(paper, settings):
    listed = [v for claim in claims._PAPERS[paper](settings) for v in claim.comparisons]
    composer = Composer()
    configs = {
        job: single_config(composer, claims._job(job, settings).split()) | {"name": None}
        for job in {job for v in listed for job in (v.first, v.second) if isinstance(job, str)}
    }
    assert [v.name for v in listed if configs[v.first] == configs.get(v.second)] == []


def test_claims_are_judged_under_both_settings(cli, monkeypatch):
    good = "metric=none similarity=euclidean"
    poor = f"{good} descriptor.rows=1 descriptor.columns=1"
    listed = [
        Claim("Cells help", [Versus("many less one", good, poor, 0.25)]),
        Claim("Cells harm", [Versus("one less many", poor, good)]),
        Claim("It beats chance", [Versus("less chance", good, 0.5)]),
        Claim(
            "Refused",
            [Versus("no identities", "protocol=restricted similarity=multi_oss_id", good)],
        ),
    ]
    monkeypatch.setattr(claims, "_PAPERS", {"A paper": lambda settings: listed})
    command = ["reproduce", "claims", "dataset.size=0.25", "protocol.folds=5"]
    cli(*command)
    page = Path("runs/reproduce/claims/claims.md").read_text()
    lines = [line.split(" | ") for line in page.splitlines() if line.startswith("|")]
    rows = {cells[1]: cells[2:] for cells in lines}
    assert "verdicts (synthetic)" in page
    assert rows["Cells help"][0] == "+0.2500"
    assert all(cell.startswith(YES) for cell in rows["Cells help"][1:])
    assert all(cell.startswith(NO) for cell in rows["Cells harm"][1:])
    assert all(cell.startswith(f"{OPEN} (not run)") for cell in rows["Refused"][1:])

    folds = {r.config["descriptor"]["rows"]: [f["accuracy"] for f in r.folds] for r in results()}
    for column, grid in ((1, 7), (2, 8)):
        gains = np.array(folds[grid]) - 0.5
        low, high = stats.t.interval(0.95, 4, gains.mean(), gains.std(ddof=1) * 0.45**0.5)
        assert f"({low:+.4f} to {high:+.4f})" in rows["less chance"][column]
    assert "our settings" not in cli(*command, "settings=paper").out
