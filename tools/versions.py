"""`python -m tools.versions lowest|newest`: test with one end of the ranges in pyproject.toml."""

import argparse
import subprocess
import sys

from tools.play_through import check_commands
from tools.running import ROOT, need, run

_RESOLUTIONS = {"lowest": "lowest-direct", "newest": "highest"}


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.versions", description="Test other versions. Further arguments go to pytest."
    )
    parser.add_argument("end", choices=list(_RESOLUTIONS))
    parser.add_argument("--python", default=sys.executable, help="the Python to test (default: this one)")
    arguments, for_pytest = parser.parse_known_args()
    need("uv")
    folder = ROOT / "build" / arguments.end
    python = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    run(["uv", "venv", "--clear", "--python", arguments.python, folder / "venv"])
    # With pip, which the tests of the installed game use.
    wanted = ["--requirements", "pyproject.toml", "--extra", "test", "pip>=23"]
    # Wheels only, because a player has no compiler.
    choice = ["--resolution", _RESOLUTIONS[arguments.end], "--only-binary", ":all:"]
    print(run(["uv", "pip", "install", "--python", python, *choice, *wanted]), end="")
    check_commands([python, ROOT / "main.py"], None, folder / "commands")
    sys.stdout.flush()
    return subprocess.run([python, "-m", "pytest", *for_pytest], cwd=ROOT, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
