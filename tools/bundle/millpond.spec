# PyInstaller runs only a spec file. The recipe is a module, so that ruff and mypy check it.
import sys
from pathlib import Path

from tools.bundle.recipe import build

build(Path(workpath), check_only="--check-only" in sys.argv)
