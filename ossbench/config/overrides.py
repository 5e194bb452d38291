"""Reads overrides as people type them, and expands a sweep into its jobs."""

from collections.abc import Collection, Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override as Parsed
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException

from ossbench.config.catalog import GROUPS, options
from ossbench.contract.errors import UserError


class Override(NamedTuple):
    key: str
    value: Any
    text: str  # In Hydra's syntax.

    @property
    def deletes(self) -> bool:
        return self.text.startswith("~")

    @property
    def selects(self) -> bool:
        return self.key in GROUPS


def quoted(text: str) -> str:
    return str(QuotedString(text, Quote.single).with_quotes())


def is_text(key: str, text_keys: Collection[str]) -> bool:
    """`text_keys` such as descriptor.path hold inside a hybrid's systems too."""
    return ".".join(key.lstrip("+").split(".")[-2:]) in text_keys


def _parse(text: str) -> Parsed:
    return OverridesParser.create().parse_overrides([text])[0]


def _parsed(text: str, text_keys: Collection[str], sweep: bool) -> Parsed:
    """Paths and names are taken as they are, though Hydra's grammar wants most of them quoted."""
    key, equals, value = text.partition("=")
    if not equals and not key.startswith("~"):
        raise UserError(f"'{text}' is neither a command nor a key=value override. See --help.")
    as_typed = value == "null" or value.startswith(("'", '"')) or "${" in value
    if is_text(key, text_keys) and equals and not as_typed:
        several = sweep and not Path(value).expanduser().exists()
        text = f"{key}={','.join(map(quoted, value.split(',') if several else [value]))}"
    try:
        return _parse(text)
    except HydraException as error:
        raise UserError(
            f"'{text}' cannot be parsed. Put a value with special characters in quotes that "
            "reach ossbench: \"key='some (odd) value'\"."
        ) from error


def _choices(parsed: Parsed, sweep: bool, folders: Sequence[Path]) -> list[str]:
    if not parsed.is_sweep_override():
        return [str(parsed.input_line)]
    if not sweep:
        raise UserError(f"{parsed.input_line} gives several values. Add -m to sweep over them.")
    if not parsed.is_discrete_sweep():
        raise UserError(f"{parsed.input_line} is not a finite list of values.")
    if parsed.value_type is not None and parsed.value_type.name == "GLOB_CHOICE_SWEEP":
        values = parsed.value().filter(list(options(parsed.key_or_group, folders)))  # type: ignore[union-attr]
    else:
        values = list(parsed.sweep_string_iterator())
    return [f"{parsed.get_key_element()}={value}" for value in values]


def _override(text: str) -> Override:
    parsed = _parse(text)
    key = parsed.key_or_group
    if key in GROUPS:
        text = text.lstrip("+")  # Other Hydra programs want +experiment=NAME.
    elif ".params." in key and not text.startswith("~"):
        text = f"++{text.lstrip('+')}"  # An estimator's arguments are not known beforehand.
    return Override(key, parsed.value(), text)


def expand(
    arguments: Sequence[str], text_keys: Collection[str], sweep: bool, folders: Sequence[Path] = ()
) -> list[list[Override]]:
    """The overrides of each job."""
    parsed = [_parsed(text, text_keys, sweep) for text in arguments]
    axes = [[_override(text) for text in _choices(p, sweep, folders)] for p in parsed]
    return [list(job) for job in product(*axes)]
