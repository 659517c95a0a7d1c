# PyInstaller runs only a spec file. The recipe is a module, so that ruff and mypy check it.
from pathlib import Path

from tools.bundle.recipe import build

build(Path(workpath))
