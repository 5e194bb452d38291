"""Spreads a run over an existing Dask cluster."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, Future, wait
from contextlib import closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import PositiveFloat

from ossbench.contract.errors import ClusterError, UserError, first_line
from ossbench.contract.notes import note
from ossbench.contract.progress import Bar, tell
from ossbench.storage.atomic import scratch_path
from ossbench.storage.cache.location import default_cache

if TYPE_CHECKING:
    from ossbench.runner.context import Context

T = TypeVar("T")
R = TypeVar("R")
Reply = tuple[str, bytes]  # What the worker lacks, or else its answer.

_SECONDS_BETWEEN_LOOKS, _SECONDS_TO_TIDY = 1, 5


class Dask:
    """The Dask cluster whose scheduler is at `address`. It shares this machine's files.

    `timeout` is the seconds to reach the scheduler in, and `wait` those to go on without a worker.
    """

    def __init__(self, address: str, timeout: PositiveFloat = 10, wait: PositiveFloat = 60) -> None:
        if not isinstance(address, str) or not address:
            raise UserError("engine.address must be a scheduler's address, as tcp://HOST:8786.")
        if not find_spec("distributed"):
            raise UserError('engine=dask needs an extra: pip install "ossbench[cluster]".')
        self.address, self.timeout, self.wait = address, timeout, wait

    def spread(
        self,
        run: Context,
        work: Callable[[T], R],
        items: Sequence[T],
        keep: Callable[[T, R], None],
        title: str,
    ) -> None:
        from ossbench.runner.cluster.parcels import read_answer, write_parcel

        if not items:
            return
        notes: dict[int, list[str]] = {}
        with self._client() as client, _parcel_file(client, run) as file:
            write_parcel(file, run, work, items)
            answers = self._answers(client, file, len(items))
            with closing(answers), Bar(title, len(items)) as bar:
                for number, content in answers:
                    answer = read_answer(content, run)
                    run.guard.add_timings(answer.timings)
                    run.thumbnails.add(answer.thumbnails)
                    notes[number] = answer.notes
                    keep(items[number], answer.value)
                    bar.advance()
        for text in (text for number in sorted(notes) for text in notes[number]):
            note(text)

    @contextmanager
    def _client(self) -> Iterator[Any]:
        from distributed import Client

        try:
            client = Client(self.address, timeout=self.timeout, set_as_default=False)
        except Exception as error:
            raise ClusterError(
                f"No Dask scheduler answers at {self.address} ({first_line(error)}). Start one "
                "with `dask scheduler`, and give the address that it prints as engine.address."
            ) from error
        try:
            yield client
        finally:
            with suppress(OSError):
                client.close()

    def _answers(
        self, client: Any, file: Path, count: int
    ) -> Generator[tuple[int, bytes], None, None]:
        """Each item's number and answer, as they come. Dask repeats what a lost worker had."""
        arrived: SimpleQueue[Future[Reply]] = SimpleQueue()
        with self._scheduler_needed():
            tasks = client.map(_portable_call(), range(count), file=str(file), pure=False)
        numbers = {_fetched(client, task): number for number, task in enumerate(tasks)}
        for future in numbers:
            future.add_done_callback(arrived.put)
        try:
            while numbers:
                future = self._next(client, arrived)
                tasks[number := numbers.pop(future)].release()
                yield number, self._content(future)
        finally:
            if numbers:
                with suppress(Exception):  # The scheduler may be gone.
                    client.cancel([tasks[number] for number in numbers.values()])
                    wait(numbers, _SECONDS_TO_TIDY)

    def _next(self, client: Any, arrived: SimpleQueue[Future[Reply]]) -> Future[Reply]:
        """Dask itself would wait for a worker for ever."""
        alone_since: float | None = None
        while True:
            with suppress(Empty):
                return arrived.get(timeout=_SECONDS_BETWEEN_LOOKS)
            with self._scheduler_needed():
                workers = client.nthreads()
            if workers:
                alone_since = None
            elif alone_since is None:
                alone_since = time.monotonic()
                tell(f"Waiting up to {self.wait:g} s for a Dask worker.")
            elif time.monotonic() - alone_since > self.wait:
                raise ClusterError(
                    f"The Dask scheduler at {self.address} has had no worker for {self.wait:g} s. "
                    f"Start one with `dask worker {self.address}`, or raise engine.wait."
                )

    def _content(self, future: Future[Reply]) -> bytes:
        from distributed import KilledWorker
        from distributed.comm.core import CommClosedError

        try:
            lack, content = future.result()
        except (CancelledError, CommClosedError) as error:
            raise self._lost() from error
        except KilledWorker as error:
            raise ClusterError(
                f"{error.allowed_failures + 1} Dask workers died at the same task, the last being "
                f"{error.last_worker.address}. Give them more memory, or see their logs."
            ) from error
        if lack:
            raise ClusterError(lack)
        return content

    def _lost(self) -> ClusterError:
        return ClusterError(
            f"The Dask scheduler at {self.address} was stopped or lost. Run again when it is back; "
            "the cache keeps what was finished."
        )

    @contextmanager
    def _scheduler_needed(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # A client without a scheduler fails in many ways.
            raise self._lost() from error


def _fetched(client: Any, task: Any) -> Future[Reply]:
    """A task that has finished may still be lost, so it counts only once its value is here."""

    async def fetch() -> Reply:
        reply: Reply = await client.gather(task, asynchronous=True)
        return reply

    return asyncio.run_coroutine_threadsafe(fetch(), client.loop.asyncio_loop)


@contextmanager
def _parcel_file(client: Any, run: Context) -> Iterator[Path]:
    def ossbench_release() -> None:
        from ossbench.runner.cluster.worker import release_deleted

        release_deleted()

    async def release() -> None:
        await client.run(ossbench_release, on_error="ignore")

    try:
        with scratch_path((run.cache or default_cache()).absolute() / "cluster") as file:
            yield file
    finally:
        with suppress(Exception):  # A worker that misses this lets go at its next parcel.
            client.sync(release, callback_timeout=_SECONDS_TO_TIDY)


def _portable_call() -> Callable[[int, str], Reply]:
    """A local function travels as code, so neither scheduler nor worker imports us to read it."""

    def ossbench_item(number: int, file: str) -> tuple[str, bytes]:
        from distributed import get_worker

        who = f"The Dask worker {get_worker().address}"
        try:
            from ossbench.runner.cluster.worker import LackError, answer
        except ImportError as error:
            return f"{who} cannot import ossbench ({error}). Install the same version there.", b""
        try:
            return "", answer(file, number)
        except LackError as error:
            return f"{who} {error}", b""

    return ossbench_item
