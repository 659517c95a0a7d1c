"""Run a command, and turn each way that it can end into an exit status."""

import errno
import gc
import os
import sys
from collections.abc import Sequence

from game.cli.status import Status, complain
from game.model.language import speak
from solver.errors import GaveUp, PuzzleError
from solver.messages import say

# Windows reports a write to a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        return int(_run(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return Status.INTERRUPTED.value
    except PuzzleError as error:
        complain(str(error))
        return (Status.GAVE_UP if isinstance(error, GaveUp) else Status.BAD_INPUT).value
    except OSError as error:
        if error.errno not in (*_CLOSED_PIPE, errno.ENOSPC):
            raise
        # Python flushes once more on its way out, and would report that failure too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _CLOSED_PIPE:
            return Status.CLOSED_PIPE.value
        complain(say("The output cannot be written: {cause}.", cause=error.strerror))
        return Status.BAD_INPUT.value
    except Exception as error:
        # While CaDiCaL runs, python-sat catches Ctrl+C itself and raises its own error instead.
        if type(error).__module__ == "pysolvers" and "keyboard interrupt" in str(error):
            return Status.INTERRUPTED.value
        raise


def _run(argv: Sequence[str]) -> int:
    gc.disable()  # Loading makes little garbage, and much to search.
    try:
        from game.cli.arguments import parse  # Imported here, so that Ctrl+C is quiet while numpy loads too.
    finally:
        gc.enable()

    try:
        command = parse(argv)
    except SystemExit as stop:
        return Status.BAD_INPUT if stop.code else Status.DONE
    speak(getattr(command, "language", None) or "en")
    return command.run()
