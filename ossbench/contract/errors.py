"""Errors that a user can cure. The command line shows them without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(ValueError):
    """A mistake in the input or the settings. The message names the cause and the cure."""


class IncompatibleError(UserError):
    """Options that cannot work together. A sweep skips such a job."""


class ClusterError(OSError):
    """A cluster cannot do the work. Unlike a `UserError`, it says nothing about the method."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest known one, then all of them."""
    names = sorted(known)
    nearest = get_close_matches(word.lower(), names, n=1)
    guess = f"Did you mean '{nearest[0]}'? " if nearest else ""
    return f"{guess}Choose from: {', '.join(names) or '(nothing)'}."


def first_line(error: BaseException) -> str:
    """A short account of an error from another library."""
    return f"{type(error).__name__}: {str(error).strip()}".splitlines()[0][:300]
