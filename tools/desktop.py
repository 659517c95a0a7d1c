"""A virtual X11 desktop with a window manager, a keyboard and a camera."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.running import need, run, running, wait_for

_OF_THE_REAL_DESKTOP = ("WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")


@dataclass(frozen=True)
class Desktop:
    environment: dict[str, str]
    """The environment of a program that is to open on it."""

    def press(self, *keys: str) -> None:
        run(["xdotool", "key", *keys], self.environment)

    def photograph(self, path: Path) -> None:
        run(["import", "-window", "root", path], self.environment)


@contextmanager
def virtual_desktop(width: int, height: int) -> Iterator[Desktop]:
    need("Xvfb", "openbox", "xdotool", "import")
    environment = {name: value for name, value in os.environ.items() if name not in _OF_THE_REAL_DESKTOP}

    def is_managed() -> bool:
        command = ["xdotool", "get_num_desktops"]
        return subprocess.run(command, env=environment, capture_output=True, check=False).returncode == 0

    with running(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]) as server:
        number = next(line for line in server.stdout or () if line.strip().isdigit())
        environment["DISPLAY"] = f":{int(number)}"
        with running(["openbox"], environment):
            wait_for("the window manager", is_managed)
            yield Desktop(environment)
