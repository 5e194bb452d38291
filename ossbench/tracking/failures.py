"""What to say when MLflow fails. It is not imported here."""

from ossbench.contract.errors import UserError, first_line
from ossbench.contract.progress import tell


def unanswered(error: BaseException) -> bool:
    """Whether a server let a request time out. MLflow has no class of error for that."""
    return "timed out" in str(error) or bool(error.__cause__ and unanswered(error.__cause__))


def cause(error: BaseException) -> str:
    if unanswered(error):
        return "the server did not answer; MLFLOW_HTTP_REQUEST_TIMEOUT sets the seconds to wait"
    return str(error).removesuffix(".") if isinstance(error, UserError) else first_line(error)


def warn_unlogged(reason: str) -> None:
    tell(f"Warning: not logged to MLflow ({reason}). All is on disk; run `ossbench log` later.")
