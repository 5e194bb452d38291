"""Describe MLflow's failures to the user, without importing MLflow."""

from ossbench.contract.errors import UserError, first_line
from ossbench.contract.progress import print_message


def unanswered(error: BaseException) -> bool:
    """Return whether a request to a server timed out. MLflow has no exception class for that."""
    return "timed out" in str(error) or bool(error.__cause__ and unanswered(error.__cause__))


def cause(error: BaseException) -> str:
    """Return a short reason for a failure, to be quoted inside a message."""
    if unanswered(error):
        return "the server did not answer; MLFLOW_HTTP_REQUEST_TIMEOUT sets the seconds to wait"
    return str(error).removesuffix(".") if isinstance(error, UserError) else first_line(error)


def warn_unlogged(reason: str) -> None:
    """Warn that logging failed, and say how to make up for it."""
    print_message(
        f"Warning: not logged to MLflow ({reason}). All is on disk; run `ossbench log` later."
    )
