"""Run other programs, and end a check with a message when one lets it down."""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Command = Sequence[str | Path]

ROOT = Path(__file__).parents[1]
_PATIENCE_SECONDS = 120


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"This check needs {', '.join(missing)}; see docs/platforms.md.")


def run(
    command: Command, environment: Mapping[str, str] | None = None, *, folder: Path = ROOT, status: int = 0
) -> str:
    """Run a program, and return all that it printed. That is piped: under Wine, Python dies of a file."""
    with running(command, environment, folder=folder) as ended:
        printed = ended.communicate()[0]
    if ended.returncode != status:
        sys.exit(f"{printed}\n{' '.join(map(str, command))} ended with status {ended.returncode}.")
    return printed


@contextmanager
def running(
    command: Command, environment: Mapping[str, str] | None = None, *, folder: Path = ROOT
) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command,
        env=environment,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def wait_for(what: str, condition: Callable[[], T], nudge: Callable[[], object] | None = None) -> T:
    """Return the condition's value once it is true. Call `nudge` after each look that fails."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            sys.exit(f"Waited in vain for {what}.")
        if nudge:
            nudge()
        time.sleep(0.5)
    return value
