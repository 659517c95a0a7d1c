"""Work that is spread over frames. A thread would not do: it would hold the interpreter's lock.

Such work is always a generator that yields between its parts. `Gradual` runs one that ends, for a slice of
each frame. One that renews a layer over and over is advanced by one part in each frame.
"""

import time
from collections import deque
from collections.abc import Generator
from itertools import pairwise
from typing import Generic, TypeVar

Result = TypeVar("Result")
Steps = Generator[None, None, Result]
"""Work that yields after every millisecond or two, and returns what it has made."""

SLICE_SECONDS = 0.002


def parts(total: int, number: int) -> list[slice]:
    """Cut a length into so many nearly equal parts."""
    return [slice(*ends) for ends in pairwise(total * part // number for part in range(number + 1))]


class Gradual(Generic[Result]):
    def __init__(self, steps: Steps[Result]) -> None:
        self._result: Result | None = None
        self._steps = self._keeping(steps)

    def advance(self) -> Result | None:
        """Do a frame's share of the work, and return the result once there is one."""
        until = time.perf_counter() + SLICE_SECONDS
        for _ in self._steps:
            if time.perf_counter() > until:
                break
        return self._result

    def finish(self) -> Result:
        deque(self._steps, maxlen=0)
        assert self._result is not None
        return self._result

    def _keeping(self, steps: Steps[Result]) -> Steps[None]:
        self._result = yield from steps
