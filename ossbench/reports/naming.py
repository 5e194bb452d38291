"""Finds the settings in which the methods of a comparison differ, and a name for each method."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from ossbench.config.settings import TEST_GROUPS
from ossbench.reports.method_runs import MethodRuns, settings_of
from ossbench.reports.table import ABSENT
from ossbench.storage.redaction import Redactor, is_absolute, masked_path


def _settings_with_systems(method: MethodRuns) -> dict[str, str]:
    """Add one setting that names a hybrid's systems, which a single pipeline has too."""
    settings = settings_of(method.first)
    names = dict.fromkeys(key.split(".")[1] for key in settings if key.startswith("systems."))
    if "protocol" in settings:
        settings["systems"] = " ".join(names) if len(names) < 4 else f"{len(names)} systems"
    return settings


def _shortened(values: Collection[str]) -> dict[str, str]:
    """Cut the absolute paths among the values to their last parts, if those tell them apart."""
    paths = [value for value in values if is_absolute(value)]
    for count in 1, 2:
        short = {path: "/".join(re.split(r"[\\/]+", path)[1:][-count:]) for path in paths}
        if len({short.get(value, value) for value in values}) == len(values):
            return short
    return {path: masked_path(path) for path in paths}


def differing_settings(methods: Sequence[MethodRuns]) -> list[dict[str, str]]:
    """Return each method's settings that differ among the methods that have them."""
    all_settings = [_settings_with_systems(method) for method in methods]
    values: dict[str, set[str]] = {}
    for settings in all_settings:
        for key, value in settings.items():
            values.setdefault(key, set()).add(value)
    short = {key: _shortened(values[key]) for key in values if len(values[key]) > 1}
    differing = []
    for settings in all_settings:
        given = {key: settings.get(key) or ABSENT for key in short}
        differing.append({key: short[key].get(value, value) for key, value in given.items()})
    return differing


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


def names_of(methods: Sequence[MethodRuns], redactor: Redactor) -> list[str]:
    """Name each method as the user did, or else by its differing settings, or else by its run."""
    given = Counter(method.given_name for method in methods)
    from_settings = _names_from_settings(methods)
    names = []
    for at, method in enumerate(methods):
        unique = method.given_name if given[method.given_name] == 1 else ""
        run_name = re.sub(r" seed=\d+| \(synthetic\)$", "", method.first.name)
        names.append(redactor.text(unique or from_settings[at] or run_name or f"run {at + 1}"))
    counts = Counter(names)
    seen = Counter[str]()
    for at, name in enumerate(names):
        seen[name] += 1
        if counts[name] > 1:
            names[at] = f"{name} ({seen[name]})"
    return names


def names_across_benchmarks(methods: Sequence[MethodRuns]) -> list[str]:
    """Name the methods without their datasets and protocols, so that a name can come again."""
    typed = {key for method in methods for key in method.first.config.get("typed", ())}
    keys = [key for key in methods[0].settings if key.split(".")[0] not in TEST_GROUPS]
    # A benchmark brings defaults of its own, which do not make another method.
    # Two presets differ only in their parameters, though, and runs from Python type nothing.
    of_typed = [key for key in keys if {key, key.partition(".")[0]} & typed]
    for chosen in ([key for key in keys if key in typed], of_typed, keys):
        from_settings = [_overrides(method, chosen) for method in methods]
        if len({*zip((m.block for m in methods), from_settings, strict=True)}) == len(methods):
            break
    from_settings = [name or "defaults" for name in from_settings]
    given = [method.given_name for method in methods]
    if len(set(given)) == 1:  # A name that all the runs share is that of their sweep.
        return from_settings
    return [name or fallback for name, fallback in zip(given, from_settings, strict=True)]


def is_called(method: MethodRuns, text: str) -> bool:
    """Return whether `text` is the method's name, a run's name or folder, or its settings."""
    if text == method.name or any(text in (run.name, run.id) for run in method.runs):
        return bool(text)
    settings = settings_of(method.first)
    asked = [word.partition("=") for word in text.split()]
    return bool(asked) and all(settings.get(key) == value for key, _, value in asked)
