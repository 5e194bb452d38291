"""Refuses a mistyped option or parameter before the numerical libraries are imported.

It refuses only what `resolve` would, in the same words, and leaves every doubt to that.
"""

import re
from collections.abc import Sequence
from itertools import product
from math import prod
from pathlib import Path

from ossbench.config.catalog import GROUPS, check_name, config_dirs
from ossbench.contract.errors import UserError
from ossbench.contract.registry import installed

_NAME = r"(?!null\b)[a-z][\w/-]*"
_NAMES = re.compile(rf"{_NAME}(,{_NAME})*", re.ASCII)
_MOST_TRIED = 8  # Combinations of a sweep's options.


def check_spelling(
    arguments: Sequence[str], folders: Sequence[Path], root: str = "config", sweep: bool = False
) -> None:
    if root != "config" or installed().problems:  # Either may explain an unknown name.
        return
    typed = dict(argument.split("=", 1) for argument in arguments if "=" in argument)
    axes, keys, plain = [], [], len(typed) == len(arguments)
    for key, value in typed.items():
        if (group := key.lstrip("+")) in (*GROUPS, "settings"):
            if _NAMES.fullmatch(value) and (sweep or "," not in value):
                axes.append([(group, name) for name in value.split(",")])
            else:
                plain = False
        elif key == "measures":
            _check_measures(value.removeprefix("[").removesuffix("]"))
        elif re.fullmatch(r"(?!hydra\b)\w+(\.\w+)*", key) and not _is_own_group(key, folders):
            keys.append(key)
        else:
            plain = plain and key.startswith("+") and "." in key
    for group, name in (choice for axis in axes for choice in axis if choice[0] in GROUPS):
        check_name(group, name, folders)
    if plain and not _surely_known(keys) and prod(map(len, axes)) <= _MOST_TRIED:
        _check_keys(keys, axes, folders, sweep)


def _check_measures(names: str) -> None:
    for name in names.split(",") if _NAMES.fullmatch(names) else ():
        if name != "none":
            installed().get("measure", name)


def _is_own_group(key: str, folders: Sequence[Path]) -> bool:
    return any((folder / key).is_dir() for folder in config_dirs(folders))


def _surely_known(keys: Sequence[str]) -> bool:
    """Spares the commonest commands a second composition."""
    return set(keys) <= {"runs", "cache", "name", "seed", "n_jobs", "force", "mirror"}


def _check_keys(
    keys: Sequence[str], axes: list[list[tuple[str, str]]], folders: Sequence[Path], sweep: bool
) -> None:
    """A sweep skips the jobs that lack a parameter, so it is refused only if all of them do."""
    from ossbench.config.compose import Composer, refuse_unknown_keys
    from ossbench.config.outlines import sketched
    from ossbench.config.overrides import Override
    from ossbench.config.papers import composed

    composer, problems = Composer(folders, outline=sketched), []
    for choices in product(*axes):
        try:
            config, _ = composed(composer, [Override(k, v, f"{k}={v}") for k, v in choices])
        except UserError:
            return
        try:
            return refuse_unknown_keys(config, keys)
        except UserError as error:
            problems.append(error)
    if sweep:
        raise UserError(f"No job of the sweep can run. The first: {problems[0]}")
    raise problems[0]
