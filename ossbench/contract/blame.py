"""Says which plugin failed, in which stage and split, and in which lines of its own."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path
from types import FrameType

from ossbench.contract.errors import UserError

_ATTRIBUTE = "ossbench_failure"


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", "")).partition(".")[0]


def _is_harness(frame: FrameType) -> bool:
    return _package(frame) == "ossbench" or _package(frame) in sys.stdlib_module_names


def _own_stack(error: BaseException) -> traceback.StackSummary:
    """Return the frames of the code that the harness called, without those of its libraries."""
    stack = list(dropwhile(lambda at: _is_harness(at[0]), traceback.walk_tb(error.__traceback__)))
    if not stack:
        return traceback.StackSummary()
    first = stack[0][0]
    folder = Path(first.f_code.co_filename).parent

    def is_own(frame: FrameType) -> bool:
        is_beside = Path(frame.f_code.co_filename).parent == folder
        return _package(frame) == _package(first) or (is_beside and not _is_harness(frame))

    return traceback.StackSummary.extract(at for at in stack if is_own(at[0]))


def own_frames(error: BaseException) -> str:
    """Return the plugin author's part of a traceback, as Python would print it."""
    return "".join(_own_stack(error).format())


def own_line(error: BaseException) -> str:
    """Return the author's innermost line of a traceback, as "file.py, line 3", or else ""."""
    stack = _own_stack(error)
    return f"{stack[-1].filename}, line {stack[-1].lineno}" if stack else ""


def component_name(component: object) -> str:
    """Return what messages call a component: its class, or the user's code that it wraps."""
    wrapped = getattr(component, "wrapped", component)
    return str(getattr(wrapped, "__name__", type(wrapped).__name__))


@dataclass
class PluginFailure:
    """Where a plugin raised an error. `split` is empty for work that the splits share."""

    stage: str
    plugin: str
    frames: str
    line: str
    split: str = ""

    def report(self, error: BaseException) -> str:
        """Return a summary line, and then the author's frames."""
        cause = traceback.format_exception_only(error)[0].strip()
        where = self.split or "work that all splits share"
        return f"The {self.stage} {self.plugin} failed in {where}: {cause}\n{self.frames}".rstrip()


def failure_of(error: BaseException) -> PluginFailure | None:
    """Return where a plugin raised this error, or None if none did."""
    failure: PluginFailure | None = getattr(error, _ATTRIBUTE, None)
    return failure


def blame(error: Exception, stage: str, component: object = None) -> None:
    """Mark an error from a component's code as that plugin's. The error keeps its type."""
    if isinstance(error, UserError) or failure_of(error):
        return
    if stack := _own_stack(error):
        name = f"in {stack[0].name}" if component is None else component_name(component)
        failure = PluginFailure(stage, name, own_frames(error), own_line(error))
        vars(error)[_ATTRIBUTE] = failure
        error.add_note(f"Raised by the {stage} {name}, at {failure.line}.")


@contextmanager
def blaming(stage: str, component: object = None) -> Iterator[None]:
    """`blame` the component for any error in the block."""
    try:
        yield
    except Exception as error:
        blame(error, stage, component)
        raise


@contextmanager
def in_split(split: str) -> Iterator[None]:
    """Add to a plugin's error the split in which it was raised."""
    try:
        yield
    except Exception as error:
        if (failure := failure_of(error)) and not failure.split:
            failure.split = split
            error.add_note(f"This was {split}.")
        raise
