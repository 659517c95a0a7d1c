"""Slow work, away from the frame loop: solving in a process, files in a thread.

A busy Python thread would starve the frames of the interpreter's lock, and could not be stopped.
"""

import pickle
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, ParamSpec, TypeVar

from game.background.worker import start_worker
from solver.errors import GaveUp, PuzzleError
from solver.messages import say

T = TypeVar("T")
Arguments = ParamSpec("Arguments")

_POLL_SECONDS = 0.02
_GRACE_SECONDS = 1.0
"""The time that a cancelled or overtaken job may run in all: about what a new process needs to start."""
_TRIES = 2
"""The number of processes that a job is given to before their death counts as its failure."""
_UNNOTICED_SECONDS = 0.4
"""The time after which the player is told what the wait is for."""


class _Overtaken(Exception):
    """The job has to make way for one that the player has asked for."""


class _Unwanted(Exception):
    """The job was cancelled, or the game is closing."""


@dataclass(eq=False)
class Job:
    """One piece of work, with the functions that get its answer or the message of its failure."""

    future: Future[Any]
    then: Callable[[Any], None]
    failed: Callable[[str], None]
    doing: str = ""
    """The text that the player is shown if it takes long."""
    request: bytes = b""
    """The pickled work, for the process."""
    asked: bool = True
    """Whether the player is waiting for it."""
    cancelled: threading.Event = field(default_factory=threading.Event)
    since: float = field(default_factory=time.monotonic)

    def cancel(self) -> None:
        """Make sure that neither callback is called."""
        self.cancelled.set()


class Jobs:
    """All the slow work of a game. Its callbacks are called only by `deliver`."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._queue: deque[Job] = deque()
        """The jobs that wait for the process. What the player asked for last comes first."""
        self._solving = ThreadPoolExecutor(1, "solving")
        self._disk = ThreadPoolExecutor(1, "files")
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._closing = False

    @property
    def idle(self) -> bool:
        return not self._jobs

    @property
    def long_wait(self) -> str:
        """The text of a job that has kept the player waiting. It is empty if none has."""
        noticed = (job for job in self._jobs if time.monotonic() - job.since > _UNNOTICED_SECONDS)
        return next((job.doing for job in noticed if job.doing and not job.cancelled.is_set()), "")

    def solve(
        self,
        work: Callable[[], T],
        then: Callable[[T], None],
        failed: Callable[[str], None],
        *,
        asked: bool = True,
        doing: str = "",
    ) -> Job:
        """Pickle `work` and do it in the process. `failed` gets the message of a PuzzleError.

        A job that the player has `asked` for overtakes the others, which are begun again after it.
        """
        # Pickled at once: positions fill their caches as they are drawn, which another thread would race.
        job = Job(Future(), then, failed, doing, pickle.dumps(work), asked)
        self._jobs.append(job)
        if asked:
            self._queue.appendleft(job)
        else:
            self._queue.append(job)
        self._solving.submit(self._work_through_queue)
        return job

    def on_disk(self, work: Callable[[], T], then: Callable[[T], None], failed: Callable[[str], None]) -> Job:
        """Do `work` in a thread. It runs to its end even if cancelled, so no file is left half written."""
        self._jobs.append(Job(self._disk.submit(work), then, failed, say("Waiting for the disk…")))
        return self._jobs[-1]

    def deliver(self) -> None:
        """Call back, in this thread, for the jobs that have ended."""
        for job in [job for job in self._jobs if job.future.done()]:
            self._jobs.remove(job)
            if job.cancelled.is_set():
                continue
            try:
                answer = job.future.result()
            except PuzzleError as error:
                job.failed(str(error))
            else:
                job.then(answer)

    def cancel_all(self) -> None:
        for job in self._jobs:
            job.cancel()

    def close(self) -> None:
        self._closing = True
        self._solving.shutdown(cancel_futures=True)
        self._disk.shutdown()
        self._stop_worker()

    def _work_through_queue(self) -> None:
        while self._queue and not self._closing:
            job = self._queue.popleft()
            if not job.future.running():
                job.future.set_running_or_notify_cancel()
            try:
                job.future.set_result(self._ask(job))
            except _Unwanted:
                job.future.set_result(None)
            except _Overtaken:
                self._queue.append(job)
            except Exception as error:  # noqa: BLE001 - `deliver` raises it again
                job.future.set_exception(error)

    def _ask(self, job: Job) -> object:
        """Get the job's answer from the process, or from a new one if that dies."""
        for _ in range(_TRIES):
            try:
                return None if job.cancelled.is_set() else self._exchange(job)
            except (EOFError, OSError):
                self._stop_worker()
        raise GaveUp(say("The background solver stopped before it had an answer. Please try again."))

    def _is_overtaken(self, job: Job) -> bool:
        waiting = (other for other in self._queue.copy() if other.asked and not other.cancelled.is_set())
        return any(not job.asked or other.since > job.since for other in waiting)

    def _exchange(self, job: Job) -> object:
        safe_until = time.monotonic() + _GRACE_SECONDS
        if self._worker is None:
            self._worker = start_worker()
            # Nothing is sent until it has started, since a long request blocks until it is read.
            self._receive(job, safe_until)
        self._worker[1].send_bytes(job.request)
        answer = self._receive(job, safe_until)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _receive(self, job: Job, safe_until: float) -> object:
        """Wait for the process's next message, unless the job has to give way after `safe_until`."""
        assert self._worker is not None
        process, connection = self._worker
        while not connection.poll(_POLL_SECONDS):
            # On Windows, the pipe stays open if the process dies before it has taken its end.
            if not process.is_alive():
                raise EOFError
            slow = time.monotonic() > safe_until
            if self._closing or (slow and job.cancelled.is_set()):
                self._stop_worker()
                raise _Unwanted
            if slow and self._is_overtaken(job):
                self._stop_worker()
                raise _Overtaken
        return connection.recv()

    def _stop_worker(self) -> None:
        if self._worker:
            process, connection = self._worker
            self._worker = None
            process.kill()
            process.join()
            connection.close()


class JobSlot:
    """Room for one job at a time. `solve` and `on_disk` are those of `Jobs`, but cancel the last job."""

    def __init__(self, jobs: Jobs) -> None:
        self._job: Job | None = None
        self.solve = self._replacing(jobs.solve)
        self.on_disk = self._replacing(jobs.on_disk)

    @property
    def running(self) -> bool:
        return self._job is not None and not self._job.future.done()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _replacing(self, start: Callable[Arguments, Job]) -> Callable[Arguments, None]:
        def replace(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            self.cancel()
            self._job = start(*args, **kwargs)

        return replace
