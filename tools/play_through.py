"""`python -m tools.play_through PROGRAM`: use a built or installed game as a player would, in a real window.

The saved data and the files that it writes tell whether each step worked. The screenshots are for people.
"""

import argparse
import json
import shutil
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.model.records import SavedData
from game.model.settings import RendererChoice
from game.storage.database import FILE_NAME
from game.storage.reading import read_file
from tools.desktop import Desktop, virtual_desktop
from tools.running import ROOT, Command, need, run, running, wait_for

_PUZZLES = {
    "logs": "11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55",
    "hashi": "3.5.1/...../1.3.1",
    "river": "river: 2 adult, 2 child; load 2; adult weighs 2",
}
_WITH_OPENGL = ["--renderer", "gpu", "--size", "600x600"]
"""The options for the GPU renderer. Its window is small, because emulated OpenGL is slow."""
_WINDOWS = {"logs": [], "hashi": ["--windowed"], "river": _WITH_OPENGL}
_SETTLING_SECONDS = 2


def check_commands(program: Command, environment: Mapping[str, str] | None, folder: Path) -> None:
    """Check `solve`, `generate` and `print` in `folder`, which is emptied first."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)

    def millpond(*words: str, status: int = 0) -> str:
        return run([*program, *words], environment, folder=folder, status=status)

    for kind, code in _PUZZLES.items():
        (folder / f"{kind}.txt").write_text(code, "utf-8")
    print(millpond("--version").strip())
    answers = [json.loads(line) for line in millpond("solve", "--json", "*.txt").splitlines()]
    _expect([answer["kind"] for answer in answers] == sorted(_PUZZLES), "solve reads a pattern of files")
    # Its clauses include an empty one, which some releases of python-sat cannot take everywhere.
    _expect("no solution" in millpond("solve", "1.2/.../2.2", status=1), "solve finds a Hashi impossible")
    for kind in ("logs", "hashi"):
        millpond("solve", millpond("generate", kind, "--seed", "1").strip())
    millpond("print", "logs.txt", "hashi.txt", "--solutions", "--output", "booklet.pdf")
    _expect((folder / "booklet.pdf").read_bytes().startswith(b"%PDF"), "print writes a PDF")


@dataclass(frozen=True)
class PlayThrough:
    program: Command
    desktop: Desktop
    folder: Path
    """The folder of the saved data and the screenshots. It is emptied first."""
    home: Path
    """The player's own folder, where the game offers to save a PDF."""

    def run(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        self.home.mkdir(exist_ok=True)
        for kind in _PUZZLES:
            with self._game(kind, _PUZZLES[kind], *_WINDOWS[kind]):
                if kind == "logs":
                    self._print()
                self._win_by_hints(kind)
        print(f"Look at the screenshots in {self.folder}")

    def switch_renderers(self) -> None:
        """Go from OpenGL to the processor in Settings, and back."""
        with self._game("switch", _PUZZLES["logs"], *_WITH_OPENGL):
            # None of these keys repeats, as others would in a frame as long as an emulated one.
            self.desktop.press("Escape", "o", "a", "Tab")
            for choice in (RendererChoice.CPU, RendererChoice.AUTO, RendererChoice.GPU):
                self.desktop.press("Return")
                wait_for(f"the {choice} renderer", partial(self._has_chosen, choice))
                self._photograph(f"switch-{choice}")

    def fall_back(self) -> None:
        """Ask for OpenGL where the program cannot have it."""
        with self._game("fallback", _PUZZLES["logs"], *_WITH_OPENGL, complaint="OpenGL did not work"):
            self._win_by_hints("fallback")

    def _has_chosen(self, choice: RendererChoice) -> bool:
        return self._saved("switch").settings.renderer is choice

    @contextmanager
    def _game(self, kind: str, *arguments: str, complaint: str = "") -> Iterator[None]:
        """Keep the game open on a puzzle for a while. Then quit, and check that it ended as expected."""
        # Relative, so that it means the same to a Windows program.
        environment = self.desktop.environment | {"MILLPOND_HOME": kind}
        command = [*self.program, "play", *arguments]
        with running(command, environment, folder=self.folder) as game:

            def has_begun() -> bool:
                if game.poll() is not None:
                    sys.exit(f"{game.communicate()[0]}\nThe game ended with status {game.returncode}.")
                return any(attempt.seconds for attempt in self._saved(kind).attempts.values())

            wait_for("the puzzle's clock to run", has_begun)
            try:
                yield
            finally:
                self._photograph(f"{kind}-end")
            self.desktop.press("ctrl+q")
            printed = game.communicate(timeout=60)[0]
            print(printed, end="")
            is_as_expected = printed.count("millpond:") == bool(complaint) and complaint in printed
            _expect(game.returncode == 0 and is_as_expected, "the game ends with no unexpected complaint")

    def _print(self) -> None:
        earlier = set(self.home.glob("*.pdf"))
        self.desktop.press("ctrl+p")
        self._photograph("print")
        self.desktop.press("Return")
        # These keys do nothing until the pages are made. Then they name the file and save it.
        name_it = partial(self.desktop.press, "7", "ctrl+s")
        (written,) = wait_for("the PDF", lambda: set(self.home.glob("*.pdf")) - earlier, name_it)
        self._photograph("printed")
        _expect(written.read_bytes().startswith(b"%PDF"), "Ctrl+P writes a PDF")
        written.replace(self.folder / "printed.pdf")

    def _win_by_hints(self, kind: str) -> None:
        self.desktop.press("g")
        wait_for("a hinted move", lambda: any(each.moves for each in self._saved(kind).attempts.values()))
        self.desktop.press("h")
        self._photograph(f"{kind}-hint")
        wait_for("the win", lambda: self._saved(kind).results, partial(self.desktop.press, "g"))
        print(f"ok: hints win {kind}")

    def _saved(self, kind: str) -> SavedData:
        return read_file(self.folder / kind / FILE_NAME).data

    def _photograph(self, name: str) -> None:
        time.sleep(_SETTLING_SECONDS)
        self.desktop.photograph(self.folder / f"{name}.png")


def _expect(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.play_through", description="Play a game on X11.")
    parser.add_argument("program", type=Path, help="such as dist/Millpond/millpond")
    program, folder = [parser.parse_args().program.absolute()], ROOT / "build" / "x11"
    need(str(program[0]))
    check_commands(program, None, folder / "commands")
    with virtual_desktop(1366, 768) as desktop:
        home = folder / "home"
        PlayThrough(program, Desktop(desktop.environment | {"HOME": str(home)}), folder / "play", home).run()


if __name__ == "__main__":
    main()
