"""The command `ossbench log`."""

from collections.abc import Sequence

from ossbench.cli.arguments import command_parser, with_runs_flag
from ossbench.contract.errors import UserError
from ossbench.contract.progress import print_message
from ossbench.tracking.failures import cause


def main(arguments: Sequence[str]) -> int:
    """Log the run folders and sweeps that the MLflow store lacks."""
    runs = command_parser("log", runs=True).parse_args(with_runs_flag(arguments)).runs
    if not runs.is_dir():
        raise UserError(f"There is no runs folder {runs}. Give --runs DIR.")

    from ossbench.tracking.tracker import Tracker

    try:
        tracker = Tracker(runs)
        count = tracker.log_everything()
    except UserError:
        raise
    except Exception as error:
        raise UserError(f"MLflow failed ({cause(error)}). Check the store.") from error
    for problem in tracker.unreadable:
        print_message(f"Warning: skipped: {problem}")
    for sweep in tracker.running:
        print_message(f"The sweep {sweep} is running, and logs its own jobs.")
    print(f"Logged {count} results.")
    return 0
