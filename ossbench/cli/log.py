from collections.abc import Sequence

from ossbench.cli.arguments import command_parser, with_runs_flag
from ossbench.contract.errors import UserError, first_line


def main(arguments: Sequence[str]) -> int:
    runs = command_parser("log", runs=True).parse_args(with_runs_flag(arguments)).runs
    if not runs.is_dir():
        raise UserError(f"There is no runs folder {runs}. Give --runs DIR.")

    from ossbench.tracking.tracker import Tracker

    try:
        print(f"Logged {Tracker(runs).log_everything()} results.")
    except UserError:
        raise
    except Exception as error:
        raise UserError(f"MLflow failed ({first_line(error)}). Check the store.") from error
    return 0
