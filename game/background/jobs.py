"""Slow work, away from the frame loop: solving in a process, files in a thread.

A busy Python thread would starve the frames of the interpreter's lock, and could not be stopped.
"""

import ctypes
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from solver.errors import GaveUp, PuzzleError

T = TypeVar("T")

_POLL_SECONDS = 0.02
_GRACE_SECONDS = 1.0
"""A cancelled job may run this long, since a new process would need about as long to start."""
_TRIES = 2
_PR_SET_PDEATHSIG = 1


@dataclass
class Job:
    future: Future[Any]
    cancelled: threading.Event
    then: Callable[[Any], None]
    failed: Callable[[str], None]

    def cancel(self) -> None:
        """Neither callback will be called."""
        self.cancelled.set()


class Jobs:
    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._messenger = ThreadPoolExecutor(1, "solving")
        self._disk = ThreadPoolExecutor(1, "files")
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._closing = False

    @property
    def idle(self) -> bool:
        return not self._jobs

    def solve(self, work: Callable[[], T], then: Callable[[T], None], failed: Callable[[str], None]) -> Job:
        """`work` is pickled. `failed` gets the message of a PuzzleError."""
        # Pickled at once: positions fill their caches as they are drawn, which another thread would race.
        request, cancelled = pickle.dumps(work), threading.Event()
        self._jobs.append(Job(self._messenger.submit(self._ask, request, cancelled), cancelled, then, failed))
        return self._jobs[-1]

    def on_disk(self, work: Callable[[], T], then: Callable[[T], None], failed: Callable[[str], None]) -> Job:
        """Runs to its end even if cancelled, so that no file is left half written."""
        self._jobs.append(Job(self._disk.submit(work), threading.Event(), then, failed))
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
        self._messenger.shutdown(cancel_futures=True)
        self._disk.shutdown()
        self._stop_worker()

    def _ask(self, request: bytes, cancelled: threading.Event) -> object:
        for _ in range(_TRIES):
            try:
                return None if cancelled.is_set() else self._exchange(request, cancelled)
            except (EOFError, OSError):
                self._stop_worker()
        raise GaveUp("The background solver stopped before it had an answer. Please try again.")

    def _exchange(self, request: bytes, cancelled: threading.Event) -> object:
        self._worker = self._worker or _start_worker()
        _, connection = self._worker
        connection.send_bytes(request)
        wanted_until = time.monotonic()
        while not connection.poll(_POLL_SECONDS):
            if not cancelled.is_set():
                wanted_until = time.monotonic()
            if self._closing or time.monotonic() - wanted_until > _GRACE_SECONDS:
                self._stop_worker()
                return None
        answer = connection.recv()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _stop_worker(self) -> None:
        if self._worker:
            process, connection = self._worker
            self._worker = None
            process.kill()
            process.join()
            connection.close()


class JobSlot:
    """Room for one job at a time: a new one cancels the last."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._job: Job | None = None

    @property
    def running(self) -> bool:
        return self._job is not None and not self._job.future.done()

    def solve(self, work: Callable[[], T], then: Callable[[T], None], failed: Callable[[str], None]) -> None:
        self.cancel()
        self._job = self._jobs.solve(work, then, failed)

    def on_disk(
        self, work: Callable[[], T], then: Callable[[T], None], failed: Callable[[str], None]
    ) -> None:
        self.cancel()
        self._job = self._jobs.on_disk(work, then, failed)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None


def _start_worker() -> tuple[BaseProcess, Any]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="millpond-solver", daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    if sys.platform == "linux":
        # The thread below cannot run while compiled code holds the interpreter's lock. The kernel can.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        while True:
            connection.send(_answer(connection.recv()))
    except (EOFError, ConnectionError):
        return  # The game has gone, and there is nobody to tell.


def _answer(work: Callable[[], object]) -> object:
    try:
        return work()
    except PuzzleError as error:
        return error
    except Exception:  # noqa: BLE001 - raised again in the game, which logs it
        return RuntimeError(f"In the background process:\n{traceback.format_exc()}")


def _end_with_parent() -> None:
    """A game that is killed cannot stop its worker, so the worker watches for that itself."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
