"""`python -m tools.bundle` builds dist/Millpond/ for the system that it runs on."""

import argparse
import importlib.util
import sys
from pathlib import Path

from tools.running import ROOT


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bundle", description="Build the folder Millpond.")
    parser.add_argument(
        "--into", type=Path, default=ROOT, metavar="FOLDER", help="where dist/ and build/ go (default: here)"
    )
    into = parser.parse_args().into.resolve()
    if importlib.util.find_spec("PyInstaller") is None:
        sys.exit('PyInstaller is missing. Install it with: pip install -e ".[bundle]"')
    from PyInstaller.__main__ import run

    folders = ["--distpath", str(into / "dist"), "--workpath", str(into / "build")]
    run([*folders, "--noconfirm", "--log-level", "WARN", str(Path(__file__).with_name("millpond.spec"))])
    print(f"Built {into / 'dist' / 'Millpond'}")


if __name__ == "__main__":
    main()
