"""Tells the user which stages the cache cannot serve, and why."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from ossbench.contract.blame import component_name
from ossbench.contract.methods import Method, systems_of
from ossbench.contract.notes import note
from ossbench.runner.options import RunOptions
from ossbench.storage.cache.keys import keyed_run
from ossbench.storage.origin import command_arguments


@contextmanager
def noting_uncached(method: Method, options: RunOptions) -> Iterator[None]:
    """Keep the method's cache keys across a run, and name each stage that has none."""
    stages = {
        f"{stage} {component_name(component)}{name and f' of {name}'}": component
        for name, system in systems_of(method).items()
        for stage, component in system.stages()
    }
    with keyed_run(stages if options.cache else {}) as reasons:
        for stage, reason in reasons.items():
            text = (
                f"The {stage} is not cached, since {reason}. To have it cached, keep the path of "
                "its weights, and load them in a function under functools.cache."
            )
            note(text)
            if command_arguments.get() is None:  # In a notebook, nobody prints the notes.
                warnings.warn(text, stacklevel=2)
        yield
