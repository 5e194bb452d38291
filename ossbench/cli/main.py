"""The entry point. It imports little, so that --help answers at once."""

import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from ossbench.contract.errors import UserError, suggest

COMMANDS = {
    "plugins": "list the components, their parameters and what they need",
    "new-plugin": "write a plugin package to start from",
    "check-plugin": "check that a component keeps the contract",
    "tune": "choose among a sweep's jobs on each split's training part, and test the choice",
    "compare": "compare runs, with paired tests and an HTML page",
    "measure": "make a run from another tool's score file",
    "export": "write a run's scores as bob's CSV",
    "reproduce": "rebuild a table or figure of the papers",
    "train": "fit a pipeline on all training data and save it",
    "verify": "score two images with a saved model",
    "search": "rank a gallery's people for each probe, with a saved model",
    "embed": "write a saved model's vectors for images, as dataset=embeddings reads them",
    "ui": "open MLflow's page on the runs",
    "log": "log the run folders that the MLflow store lacks",
    "clean": "show what the cache and the runs hold, and free the cache",
}


def _dispatch(arguments: Sequence[str]) -> int:
    first = arguments[0] if arguments else ""
    if first in COMMANDS:
        module, arguments = first.replace("-", "_"), arguments[1:]
    elif first and first[0] not in "-~" and "=" not in first:
        raise UserError(f"There is no command '{first}'. {suggest(first, COMMANDS)}")
    else:
        module = "usage" if {"-h", "--help", "--version"} & set(arguments) else "run"
    return int(import_module(f"ossbench.cli.{module}").main(arguments))


def program() -> int:
    """`main` as a process of its own."""
    # The libraries make a million objects on import; scanning them for cycles costs a second.
    gc.set_threshold(200_000)
    code = main()
    gc.freeze()
    return code


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show ± or a user's names.
    try:
        return _dispatch(sys.argv[1:] if arguments is None else arguments)
    except BrokenPipeError:
        return 1
    except (UserError, OSError) as error:
        print(f"ossbench: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("ossbench: interrupted. What was finished is kept.", file=sys.stderr)
        return 130
