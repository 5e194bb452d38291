"""Keep Hydra's settings, which hold for a whole command, apart from those of a job."""

from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

from ossbench.config.settings import flat_settings
from ossbench.contract.errors import UserError, first_line

# Hydra fills these in as it composes, and honours the search path by itself.
_NOT_DROPPED = ("runtime.", "overrides.", "searchpath", "job.config_name", "job.override_dirname")


def is_for_hydra(argument: str) -> bool:
    """Return whether a command-line argument sets one of Hydra's settings."""
    return argument.lstrip("+~").startswith(("hydra.", "hydra/"))


def split_hydra(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split arguments into the overrides of the job and those of Hydra itself."""
    for_job = [argument for argument in arguments if not is_for_hydra(argument)]
    for_hydra = [argument for argument in arguments if is_for_hydra(argument)]
    return for_job, for_hydra


def search_folders(entries: Iterable[object]) -> list[Path]:
    """Return the folders for the entries of a search path: DIR, file://DIR or pkg://PACKAGE."""
    folders = []
    for entry in map(str, entries):
        if entry.startswith("pkg://"):
            package, _, below = entry.removeprefix("pkg://").partition("/")
            try:
                folder = Path(str(files(package) / "__init__.py")).parent / below
            except (ImportError, TypeError, ValueError) as error:
                raise UserError(f"hydra.searchpath: {entry}: {first_line(error)}.") from error
        else:
            folder = Path(entry.removeprefix("file://")).expanduser().absolute()
        if not folder.is_dir():
            raise UserError(f"hydra.searchpath: {entry} is not a folder.")
        folders.append(folder)
    return folders


def take_search_path(arguments: Sequence[str]) -> tuple[list[Path], list[str]]:
    """Return the folders that `hydra.searchpath=[...]` adds, and the other arguments."""
    given = [text for text in arguments if text.lstrip("+").startswith("hydra.searchpath=")]
    folders = search_folders(_entries(given[-1])) if given else []
    return folders, [text for text in arguments if text not in given]


def _entries(argument: str) -> Any:
    from hydra.core.override_parser.overrides_parser import OverridesParser
    from hydra.errors import HydraException
    from omegaconf import OmegaConf
    from omegaconf.errors import OmegaConfBaseException

    advice = f"{argument} is not a list of folders. Write \"hydra.searchpath=['DIR','DIR']\"."
    try:
        entries = OverridesParser.create().parse_overrides([argument])[0].value()
        if not isinstance(entries, list):
            raise UserError(advice)
        return OmegaConf.to_container(OmegaConf.create(entries), resolve=True)
    except (HydraException, OmegaConfBaseException) as error:
        raise UserError(advice) from error


def _flat(node: Any) -> dict[str, str]:
    from omegaconf import OmegaConf

    settings: Any = OmegaConf.to_container(node)
    flat = flat_settings(settings)
    return {
        f"hydra.{key}": value for key, value in flat.items() if not key.startswith(_NOT_DROPPED)
    }


def refuse_hydra_block(composed: Any, plain: Any) -> None:
    """Raise a `UserError` if a config file changed Hydra's settings from the `plain` ones.

    Jobs are composed one by one but launched together, so such a change would be ignored.
    """
    chosen = composed.runtime.choices
    usual = plain.runtime.choices
    changed = [
        f"{group}={chosen.get(group)}" for group in usual if chosen.get(group) != usual[group]
    ]
    differences = _flat(composed).items() - _flat(plain).items()
    changed += [f"{key}={value}" for key, value in sorted(differences)]
    if changed:
        raise UserError(
            f"A config file sets {changed[0]}, which would be ignored. "
            "Take `hydra` out of the file, and give its settings on the command line."
        )
