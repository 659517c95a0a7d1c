"""`python -m tools.bundle` builds dist/Millpond/ for this system, or on macOS dist/Millpond.app."""

import argparse
import importlib.util
import sys
from pathlib import Path

from tools.running import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description="Build the game's bundle.")
    parser.add_argument(
        "--into", type=Path, default=ROOT, metavar="FOLDER", help="where dist/ and build/ go (default: here)"
    )
    parser.add_argument(
        "--check-only",
        action="store_true",
        help="build without a compiler or downloads; that bundle may not be passed on",
    )
    arguments = parser.parse_args()
    into = arguments.into.resolve()
    for module in ("PyInstaller", "pypi_simple"):
        if importlib.util.find_spec(module) is None:
            sys.exit(f'{module} is missing. Install it with: pip install -e ".[bundle]"')
    from PyInstaller.__main__ import run

    folders = ["--distpath", str(into / "dist"), "--workpath", str(into / "build")]
    spec = str(Path(__file__).with_name("millpond.spec"))
    for_spec = ["--", "--check-only"] if arguments.check_only else []
    run([*folders, "--noconfirm", "--log-level", "WARN", spec, *for_spec])


if __name__ == "__main__":
    main()
