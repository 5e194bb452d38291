"""Finds the settings in which the methods of a comparison differ, and a name for each method."""

import re
from collections import Counter
from collections.abc import Sequence

from ossbench.reports.method_runs import MethodRuns, settings_of
from ossbench.reports.table import ABSENT


def _settings_with_systems(method: MethodRuns) -> dict[str, str]:
    """Add one setting that names a hybrid's systems, which a single pipeline has too."""
    settings = settings_of(method.first)
    names = dict.fromkeys(key.split(".")[1] for key in settings if key.startswith("systems."))
    if "protocol" in settings:
        settings["systems"] = " ".join(names) if len(names) < 4 else f"{len(names)} systems"
    return settings


def differing_settings(methods: Sequence[MethodRuns]) -> list[dict[str, str]]:
    """Return each method's settings that differ among the methods that have them."""
    all_settings = [_settings_with_systems(method) for method in methods]
    values: dict[str, set[str]] = {}
    for settings in all_settings:
        for key, value in settings.items():
            values.setdefault(key, set()).add(value)
    shown = [key for key in values if len(values[key]) > 1]
    return [{key: settings.get(key) or ABSENT for key in shown} for settings in all_settings]


def _overrides(method: MethodRuns, keys: Sequence[str]) -> str:
    overrides = [f"{key}={method.settings[key]}" for key in keys if method.settings[key] != ABSENT]
    return " ".join(override for override in overrides if override != "experiment=null")


def _names_from_settings(methods: Sequence[MethodRuns]) -> list[str]:
    """Use only the settings that the user typed, if those distinguish the methods as well."""
    typed = {key for method in methods for key in method.first.config.get("typed", ())}
    keys = list(methods[0].settings)
    short = [_overrides(method, [key for key in keys if key in typed]) for method in methods]
    full = [_overrides(method, keys) for method in methods]
    return short if len(set(short)) == len(set(full)) else full


def names_of(methods: Sequence[MethodRuns]) -> list[str]:
    """Name each method as the user did, or else by its differing settings, or else by its run."""
    given = Counter(method.given_name for method in methods)
    from_settings = _names_from_settings(methods)
    names = []
    for at, method in enumerate(methods):
        unique = method.given_name if given[method.given_name] == 1 else ""
        run_name = re.sub(r" seed=\d+| \(synthetic\)$", "", method.first.name)
        names.append(unique or from_settings[at] or run_name or f"run {at + 1}")
    counts = Counter(names)
    seen = Counter[str]()
    for at, name in enumerate(names):
        seen[name] += 1
        if counts[name] > 1:
            names[at] = f"{name} ({seen[name]})"
    return names


def is_called(method: MethodRuns, text: str) -> bool:
    """Return whether `text` is the method's name, a run's name or folder, or its settings."""
    if text == method.name or any(text in (run.name, run.id) for run in method.runs):
        return bool(text)
    settings = settings_of(method.first)
    asked = [word.partition("=") for word in text.split()]
    return bool(asked) and all(settings.get(key) == value for key, _, value in asked)
