"""The process that solves. It ends with the game, however that ends."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from solver.errors import PuzzleError

_PR_SET_PDEATHSIG = 1
_NICENESS = 10
"""How far the process lowers its priority, so that the frames come first."""


def start_worker() -> tuple[BaseProcess, Any]:
    """Start the process. Its first message is None, once it runs. Each later one answers a request."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), name="millpond-solver", daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    if sys.platform == "linux":
        # The thread below cannot run while compiled code holds the interpreter's lock. The kernel can.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        connection.send(None)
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
    """Wait for the game to end, and end too. A game that is killed cannot stop its worker."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
