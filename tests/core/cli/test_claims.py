import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from ossbench.cli.jobs import single_config
from ossbench.config.compose import Composer
from ossbench.config.settings import flat_settings
from ossbench.measures.significance import Difference
from ossbench.reproduce import claims, multishot_claims, steps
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


@pytest.mark.parametrize("paper", claims._PAPERS)
def test_each_comparison_is_between_two_different_valid_jobs(paper):
    listed = [v for claim in claims._PAPERS[paper]("paper") for v in claim.comparisons]
    composer = Composer()
    configs = {
        job: flat_settings(single_config(composer, claims._job(job, "paper").split()))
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


@pytest.mark.parametrize("settings", ["paper", "default"])
def test_the_hybrid_is_compared_with_its_own_members(settings):
    def config(job):
        return single_config(composer, claims._job(job, settings).split())

    composer = Composer()
    (claim,) = (c for c in multishot_claims.claims(settings) if "members" in c.text)
    members = list(config("experiment=hybrid")["systems"].values())
    for versus in claim.comparisons:
        alone = config(versus.second)
        assert {stage: alone[stage] for stage in members[0]} in members


def test_the_steps_lead_through_the_papers_settings_to_our_defaults():
    def config(overrides):
        return flat_settings(single_config(composer, overrides)) | {"settings": None}

    composer = Composer()
    ladder = {name: config(overrides) for name, overrides in steps.ladder().items()}
    (paper,) = (found for name, found in ladder.items() if "settings=paper" in name)
    assert paper == config(["experiment=multishot", "settings=paper"])
    assert list(ladder.values())[-1] == config(["experiment=multishot"])
    assert len(set(map(str, ladder.values()))) == len(ladder)


def test_a_step_is_worth_its_difference_from_the_one_before(cli, monkeypatch):
    monkeypatch.setattr(steps, "_CHOICES", {})
    monkeypatch.setattr(steps, "_DEPARTURES", {"Ridge": "similarity.ridge=0.1"})
    monkeypatch.setattr(steps, "_SETS", ("oss", "oss_free_scale"))
    command = [
        "reproduce",
        "multishot-steps",
        "dataset.size=0.1",
        "protocol.folds=3",
        "metric=none",
    ]
    row = next(line for line in cli(*command).out.splitlines() if line.startswith("Ridge"))
    found = {
        (r.config["similarity"]["_name_"], r.config["similarity"]["ridge"]): r.metrics["accuracy"]
        for r in results()
    }
    gains = [found["oss", 0.1] - found[other] for other in (("oss", 0), ("oss_free_scale", 0.1))]
    assert re.findall(r"(\S+) \([+-]", row) == [f"{gain:+.4f}" for gain in gains]
    assert "makes these the same job" in cli(*command, "similarity.ridge=0.1").out
    assert "Drop settings=default" in cli(*command, "settings=default", code=2).err
