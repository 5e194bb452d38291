"""Finds the stored result of a job's work, so that a sweep or `tune` need not do it again."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ossbench.config.settings import Config, flat_settings
from ossbench.contract.errors import UserError
from ossbench.contract.progress import print_message
from ossbench.jobs.job import Job
from ossbench.jobs.publishing import publish
from ossbench.measures.result import Result
from ossbench.storage.cache.hashing import trusted
from ossbench.storage.redaction import data_without_credentials
from ossbench.storage.run_folder import CONTACT_SHEET, LOG, finished_folders, load_result


def reuses_results(config: Config) -> bool:
    """Return whether a config lets stored results stand in for its work."""
    return not config["force"] and config["cache"] is not False


def is_same_work(job: Job, folder: Path) -> bool:
    """Return whether a run folder was made with the job's settings, data and code."""
    if not folder.match(_pattern(job)):
        return False
    if trusted(job.key):
        return True
    with suppress(UserError):
        return _passes_check(job, load_result(folder, tables=False))
    return False


def finished_run(job: Job) -> Path | None:
    """Return a run folder with the job's result, or None if the work must be done.

    A result that was stored under another name or other tags is copied under the job's own.
    """
    if not reuses_results(job.config):
        return None
    wanted = shown_settings(data_without_credentials(job.config))
    found = None
    for folder in reversed(finished_folders(Path(job.config["runs"]), _pattern(job))):
        try:
            result = load_result(folder)
        except UserError as error:
            print_message(f"Warning: {error} Its job is run again.")
            continue
        if not _passes_check(job, result):
            continue
        if shown_settings(result.config) == wanted:
            return folder
        found = found or (folder, result)
    return _copied(job, *found) if found else None


def shown_settings(config: Config) -> list[object]:
    """Return all of a config that shows in a run's record, as its cache and threads do not."""
    return [flat_settings(config), config["name"], config["tags"], config["log_images"]]


def _pattern(job: Job) -> str:
    return f"*-{job.short_key}-*"


def _passes_check(job: Job, stored: Result) -> bool:
    """Return whether outside code, if the job has any, still gives the stored first split."""
    return trusted(job.key) or stored.origin.get("sample") == job.sample


def _copied(job: Job, folder: Path, stored: Result) -> Path:
    sheet = folder / CONTACT_SHEET
    log = folder / LOG
    copy = replace(
        job.recorded(stored, seconds=stored.origin["seconds"]),
        notes=[*stored.notes, f"The scores are those of the run {stored.id}."],
        pictures={CONTACT_SHEET: sheet.read_bytes()} if sheet.exists() else {},
        log=log.read_text("utf-8").splitlines() if log.exists() else [],
    )
    return publish(copy, folder.parent, job.short_key)[0]
