"""Tests the papers' empirical claims, under their settings and under ours."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ossbench.measures.result import Result
from ossbench.measures.significance import Difference, comparable, paired_test
from ossbench.reports.document import Section
from ossbench.reports.table import Table
from ossbench.reproduce import kernel_claims, multishot_claims
from ossbench.reproduce.cells import SETTINGS, CellRunner
from ossbench.reproduce.tables import MISSING, against_fixed, interval_text
from ossbench.reproduce.verdicts import RULE, Claim, Verdict, Versus, overall

# From the settings, "paper" or "default", to the same claims in the same order.
Claims = Callable[[str], list[Claim]]

_PAPERS: dict[str, Claims] = {
    "Multiple One-Shots": multishot_claims.claims,
    "The One-Shot Similarity Kernel": kernel_claims.claims,
}


class _Finding(NamedTuple):
    verdict: Verdict
    difference: Difference | None


def _job(overrides: str, settings: str) -> str:
    return " ".join([*overrides.split(), f"settings={settings}"])


def _difference(versus: Versus, settings: str, results: Mapping[str, Result]) -> Difference | None:
    first = results.get(_job(versus.first, settings))
    if not isinstance(versus.second, str):
        return against_fixed(first, versus.second) if first else None
    second = results.get(_job(versus.second, settings))
    return paired_test(first, second) if first and second and comparable(first, second) else None


def _findings(claim: Claim, settings: str, results: Mapping[str, Result]) -> list[_Finding]:
    differences = (_difference(versus, settings, results) for versus in claim.comparisons)
    return [_Finding(claim.test(d) if d else "cannot be told", d) for d in differences]


def _span(values: list[float]) -> str:
    ends = sorted({min(values), max(values)}) if values else []
    return " to ".join(f"{end:+.4f}" for end in ends)


def _summary(findings: list[_Finding]) -> str:
    verdicts = [finding.verdict for finding in findings]
    span = _span([finding.difference.mean for finding in findings if finding.difference])
    share = f"; {verdicts.count('holds')} of {len(verdicts)} hold" * (len(set(verdicts)) > 1)
    return f"{overall(verdicts)} ({span or MISSING}{share})"


def _detail(finding: _Finding) -> str:
    d = finding.difference
    return f"{interval_text(d)}: {finding.verdict}" if d else MISSING


def _tables(claims: Mapping[str, list[Claim]], results: Mapping[str, Result]) -> list[Table]:
    """The verdicts, and the comparisons behind them. `claims` has a list for each settings."""
    verdicts, details = [], []
    for number, versions in enumerate(zip(*claims.values(), strict=True), 1):
        claim = versions[0]
        found = [_findings(c, s, results) for c, s in zip(versions, claims, strict=True)]
        printed = [[] if v.paper is None else [v.paper] for v in claim.comparisons]
        span = _span([figure for figures in printed for figure in figures])
        verdicts.append((number, claim.text, span, *map(_summary, found)))
        for versus, paper, *findings in zip(claim.comparisons, printed, *found, strict=True):
            details.append((number, versus.name, _span(paper), *map(_detail, findings)))
    columns = ("in the paper", *(SETTINGS[settings] for settings in claims))
    return [Table(("", "claim", *columns), verdicts), Table(("", "comparison", *columns), details)]


def _report(runner: CellRunner, papers: Mapping[str, Claims]) -> list[Section]:
    claims = {title: {s: of(s) for s in runner.compared_settings} for title, of in papers.items()}
    jobs = [
        _job(overrides, settings)
        for by_settings in claims.values()
        for settings, listed in by_settings.items()
        for claim in listed
        for versus in claim.comparisons
        for overrides in (versus.first, versus.second)
        if isinstance(overrides, str)
    ]
    results = runner.run({job: job.split() for job in jobs})
    mark = next(iter(results.values())).marked
    verdicts, details = [], []
    for title, by_settings in claims.items():
        short, full = _tables(by_settings, results)
        verdicts.append(Section(mark(f"{title}: verdicts"), table=short))
        details.append(Section(mark(f"{title}: differences in accuracy"), table=full))
    return [*verdicts, Section("The rule", [RULE]), *details]


def of_both_papers(runner: CellRunner) -> list[Section]:
    return _report(runner, _PAPERS)


def of_multishot(runner: CellRunner) -> list[Section]:
    return _report(runner, {"Multiple One-Shots": multishot_claims.claims})


def of_kernel(runner: CellRunner) -> list[Section]:
    return _report(runner, {"The One-Shot Similarity Kernel": kernel_claims.claims})
