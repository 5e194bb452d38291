"""Start the command that the arguments name. Little is imported, so --help answers at once."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextvars import copy_context
from importlib import import_module

from ossbench.cli.arguments import COMMANDS
from ossbench.contract.blame import failure_of
from ossbench.contract.errors import UserError, suggest
from ossbench.storage.origin import command_arguments
from ossbench.tracking.environment import mlflow_in_a_command


def _dispatch(arguments: Sequence[str]) -> int:
    command_arguments.set(arguments)
    first = arguments[0] if arguments else ""
    if first in COMMANDS:
        module = COMMANDS[first].module
        arguments = arguments[1:]
    elif first and first[0] not in "-~" and "=" not in first:
        raise UserError(f"There is no command '{first}'. {suggest(first, COMMANDS)}")
    elif {"-h", "--help", "--version"} & set(arguments):
        module = "cli.usage"
    else:
        module = "cli.run"
    with mlflow_in_a_command():
        return int(import_module(f"ossbench.{module}").main(arguments))


def program() -> int:
    """Run `main` as the whole work of this process, and return the exit code."""
    # The libraries make a million objects on import; scanning them for cycles costs a second.
    gc.set_threshold(200_000)
    # A run gives BLAS one thread. The others would spin for a while, and slow the imports.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    code = main()
    gc.freeze()
    return code


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default that of this process, and return the exit code.

    A user's mistake prints a message without a traceback and gives 2. A plugin's error prints its
    author's frames and gives 1. Ctrl-C gives 130.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every terminal can show ± or a user's names.
    wants_traceback = os.environ.get("HYDRA_FULL_ERROR") == "1"
    try:
        return copy_context().run(_dispatch, sys.argv[1:] if arguments is None else arguments)
    except BrokenPipeError:
        return 1
    except Exception as error:
        if failure := failure_of(error):
            print(f"ossbench: {failure.report(error)}", file=sys.stderr)
            if wants_traceback:
                raise
            print("HYDRA_FULL_ERROR=1 shows the whole traceback.", file=sys.stderr)
            return 1
        if not isinstance(error, UserError | OSError):
            raise
        print(f"ossbench: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("ossbench: interrupted. What was finished is kept.", file=sys.stderr)
        return 130
