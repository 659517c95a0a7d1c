"""`python -m tools.wayland`: play this checkout on Wayland at scale 2, in Weston on a virtual X11."""

import re
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from tools.desktop import Desktop, virtual_desktop
from tools.play_through import PlayThrough
from tools.running import ROOT, need, running, wait_for

_FOLDER = ROOT / "build" / "wayland"
_WIDTH, _HEIGHT, _SCALE = 960, 540, 2
_SOCKET = "wayland-millpond"


def main() -> None:
    need("weston", "Xwayland")
    size = f"--width={_WIDTH}", f"--height={_HEIGHT}", f"--scale={_SCALE}"
    # With Xwayland, as on most desktops, so that the game has the choice.
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--xwayland", "--no-config", *size]
    log, home = _FOLDER / "weston.log", _FOLDER / "home"
    _FOLDER.mkdir(parents=True, exist_ok=True)
    log.write_text("")
    # The spare room is for the frame of Weston's window.
    with (
        virtual_desktop(_WIDTH * _SCALE + 40, _HEIGHT * _SCALE + 60) as desktop,
        tempfile.TemporaryDirectory() as sockets,
    ):
        outside = desktop.environment | {"XDG_RUNTIME_DIR": sockets}
        with running([*weston, f"--socket={_SOCKET}", f"--log={log}"], outside):
            wait_for(f"Weston, whose log is {log}", Path(sockets, _SOCKET).exists)
            display = wait_for(
                "Xwayland", lambda: re.findall(r"listening on display (:\d+)", log.read_text())
            )
            # Keys and screenshots stay with the outer desktop, and only the game is given the inner one.
            inside = ["env", f"DISPLAY={display[0]}", f"WAYLAND_DISPLAY={_SOCKET}", f"HOME={home}"]
            program = [*inside, sys.executable, str(ROOT / "main.py")]
            play = PlayThrough(program, Desktop(outside), _FOLDER / "play", home)
            play.run()
            play.switch_renderers()
            without_opengl = ["env", "LIBGL_DRIVERS_PATH=/nowhere", *program]
            replace(play, program=without_opengl).fall_back()


if __name__ == "__main__":
    main()
