"""Error rates by group, at one threshold for all groups of a split."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ossbench.contract.arrays import Bools, Ints
from ossbench.contract.notes import note
from ossbench.measures.error_rates import Interval, Rate, Trials, error_rate
from ossbench.measures.rates import rate_text
from ossbench.measures.result import Result
from ossbench.measures.scores import HIGHEST_KEPT, AllPairScores, PairScores

Scored = PairScores | AllPairScores

_USUAL_RATE, _FEWEST_FALSE_MATCHES = 3, 10  # The rate as a negative power of ten.


def _false_match_rate(splits: Sequence[Scored]) -> float:
    """0.001, or the nearest power of ten that gives some false matches, all of which were kept."""
    totals, power = [scores.mismatched.total for scores in splits], _USUAL_RATE
    while power > 1 and min(totals) < _FEWEST_FALSE_MATCHES * 10**power:
        power -= 1
    while isinstance(splits[0], AllPairScores) and max(totals) >= HIGHEST_KEPT * 10**power:
        power += 1
    return float(f"1e-{power}")


def _decisions(splits: Sequence[Scored]) -> list[Bools]:
    if decided := [s.accepted for s in splits if isinstance(s, PairScores) and s.decided]:
        return decided
    rate, found = _false_match_rate(splits), []
    note(f"Groups share each split's threshold for a false-match rate of {rate_text(rate)}.")
    for scores in splits:
        allowed = int(rate * scores.mismatched.total * (1 + 1e-10))
        found.append(scores.scores > np.sort(scores.scores[~scores.same])[-allowed - 1])
    return found


def _people(splits: Sequence[Scored]) -> list[Ints]:
    """Those who are known only by their matched pairs are new in each split."""
    firsts = np.cumsum([0, *(len(scores.names) for scores in splits[:-1])])
    return [
        s.person + (first if s.people is None else 0)
        for s, first in zip(splits, firsts, strict=True)
    ]


def _rate(
    splits: Sequence[Scored], accepted: Sequence[Bools], group: str, matched: bool
) -> Rate | None:
    people, pieces = _people(splits), []
    count = max(person.max() for person in people) + 1
    for scores, person, own in zip(splits, people, accepted, strict=True):
        member = np.asarray(scores.groups == group)
        rows = member[scores.pairs].all(axis=1) & (scores.same == matched)
        ends = person[scores.pairs[rows]]
        if isinstance(scores, AllPairScores) and not matched:
            trials = Trials.all_mismatched(person[member], count)
        else:
            trials = Trials.listed(ends, count)
        pieces.append((trials, ends[own[rows] != matched]))
    return error_rate(pieces) if any(trials.total for trials, _ in pieces) else None


def _ratio(rates: Sequence[Rate]) -> tuple[float, Interval] | None:
    """The worst over the best. On a log scale, the two rates' margins add as squares."""
    best, worst = (sorted(rates, key=lambda rate: rate.value)[end] for end in (0, -1))
    if len(rates) < 2 or not best.errors:
        return None
    margins = (
        np.log(np.array(worst.interval) / worst.value),
        np.log(np.array(best.interval[::-1]) / best.value),
    )
    ratio = worst.value / best.value
    low, high = ratio * np.exp(np.hypot(*margins) * [-1, 1])
    return ratio, (float(low), float(high))


def _record(false_matches: Rate, misses: Rate) -> dict[str, Any]:
    return {
        "fmr": false_matches.value,
        "fnmr": misses.value,
        "fmr_interval": list(false_matches.interval),
        "fnmr_interval": list(misses.interval),
        "mismatched": false_matches.trials,
        "false_matches": false_matches.errors,
        "matched": misses.trials,
        "false_non_matches": misses.errors,
    }


def with_groups(result: Result, splits: Sequence[Scored]) -> Result:
    """A pair belongs to a group when both its items do. The splits' counts are pooled."""
    names = sorted({g for s in splits if s.groups is not None for g in s.groups.tolist() if g})
    accepted, rates, lacking = _decisions(splits), dict[str, tuple[Rate, Rate]](), []
    for name in names:
        false_matches, misses = (_rate(splits, accepted, name, kind) for kind in (False, True))
        if false_matches and misses:
            rates[name] = false_matches, misses
        else:
            lacking.append(name)
    if not rates:
        note("No group has both matched and mismatched pairs of its own, so none has rates.")
    elif lacking:
        note(f"{len(lacking)} groups lack matched or mismatched pairs, such as '{lacking[0]}'.")
    total = sum(int(scores.same.sum()) + scores.mismatched.total for scores in splits)
    if outside := total - sum(rate.trials for own in rates.values() for rate in own):
        note(f"{outside:,} of {total:,} pairs are in no group's rates: a group needs both items.")
    each = zip(("fmr_ratio", "fnmr_ratio"), zip(*rates.values(), strict=True), strict=False)
    ratios = {name: found for name, own in each if (found := _ratio(own))}
    return replace(
        result,
        groups={name: _record(*own) for name, own in rates.items()},
        metrics=result.metrics | {name: ratio for name, (ratio, _) in ratios.items()},
        intervals=result.intervals | {name: ends for name, (_, ends) in ratios.items()},
        lower_is_better=[*result.lower_is_better, *ratios],
    )
