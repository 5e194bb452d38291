"""What tells the entries of a comparison apart, and a name for each."""

import re
from collections import Counter
from collections.abc import Sequence

from ossbench.reports.entries import Entry, settings_of
from ossbench.reports.table import ABSENT


def differing_settings(entries: Sequence[Entry]) -> list[dict[str, str]]:
    """A parameter that only some runs have is shown only if it differs among those."""
    settings = [settings_of(entry.first) for entry in entries]
    for own in settings:  # A hybrid's stages are told apart only from another hybrid's.
        names = dict.fromkeys(key.split(".")[1] for key in own if key.startswith("systems."))
        if "protocol" in own:
            own["systems"] = " ".join(names) if len(names) < 4 else f"{len(names)} systems"
    keys = dict.fromkeys(key for own in settings for key in own)
    shown = [key for key in keys if len({own[key] for own in settings if key in own}) > 1]
    return [{key: own.get(key) or ABSENT for key in shown} for own in settings]


def _overrides(entry: Entry, keys: Sequence[str]) -> str:
    shown = ((key, entry.settings[key]) for key in keys)
    return " ".join(
        f"{k}={v}" for k, v in shown if v != ABSENT and (k, v) != ("experiment", "null")
    )


def _by_settings(entries: Sequence[Entry]) -> list[str]:
    """As few as tell them apart: the typed ones, without those that follow from them."""
    typed = {key for entry in entries for key in entry.first.config.get("typed", ())}
    keys = list(entries[0].settings)
    few = [_overrides(entry, [key for key in keys if key in typed]) for entry in entries]
    full = [_overrides(entry, keys) for entry in entries]
    return few if len(set(few)) == len(set(full)) else full


def names_of(entries: Sequence[Entry]) -> list[str]:
    """The name that the user gave, or else the settings that differ, or else the run's own."""
    given, names = Counter(entry.given_name for entry in entries), []
    for number, (entry, settings) in enumerate(zip(entries, _by_settings(entries), strict=True), 1):
        own = re.sub(r" seed=\d+| \(synthetic\)$", "", entry.first.name) or f"run {number}"
        unique = entry.given_name if given[entry.given_name] == 1 else ""
        names.append(unique or settings or own)
    count, seen = Counter(names), Counter[str]()
    for at, name in enumerate(names):
        seen[name] += 1
        names[at] = f"{name} ({seen[name]})" if count[name] > 1 else name
    return names


def is_called(entry: Entry, text: str) -> bool:
    """By its name, a run's name or folder, or by settings such as "metric=pca mirror=true"."""
    if text in (entry.name, *(own for run in entry.runs for own in (run.name, run.id))):
        return bool(text)
    settings, asked = settings_of(entry.first), [word.partition("=") for word in text.split()]
    return bool(asked) and all(settings.get(key) == value for key, _, value in asked)
