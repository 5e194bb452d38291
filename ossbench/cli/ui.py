"""The command `ossbench ui`."""

from collections.abc import Sequence

from ossbench.cli.arguments import command_parser, with_runs_flag


def main(arguments: Sequence[str]) -> int:
    """Serve MLflow's page on the runs until the user stops it."""
    parser = command_parser("ui", runs=True)
    parser.add_argument("--port", type=int, default=5000)
    options = parser.parse_args(with_runs_flag(arguments))

    from ossbench.tracking.ui import serve

    serve(options.runs, options.port)
