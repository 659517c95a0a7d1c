"""The licences of what a bundle holds, copied from the packages that its files came from."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.running import ROOT

_LICENCE_FILE = re.compile(r"(?!.*\.pyc?$)(licen[cs]e|copying|notice|lgpl\.txt|ofl\.txt)", re.IGNORECASE)
_PREFACE = """\
Millpond is under the MIT licence, in Millpond.txt. It comes with the packages below. Each has its licence in
the folder of its name, and its makers publish its source under that name and the version given here.

pygame-ce is under the GNU LGPL 2.1. It brings SDL and that library's decoders, whose own licences are in
docs/licenses of its source. Their compiled files are separate ones in _internal, and may be replaced.
"""


def write(folder: Path, held: Iterable[Path]) -> None:
    """`held` are the files that went into the bundle. A package that has no licence file ends the build."""
    sources = set(held)
    packages = {"Python": (platform.python_version(), _of_python())}
    for package in metadata.distributions():
        files = {Path(str(file.locate())): Path(file) for file in package.files or ()}
        # The program itself is PyInstaller's loader, which is not among the files.
        if package.name == "pyinstaller" or (package.name != "millpond" and sources & files.keys()):
            texts = {path: name for path, name in files.items() if _LICENCE_FILE.match(name.name)}
            packages[package.name] = package.version, texts
    for name, (_, texts) in packages.items():
        if not texts:
            sys.exit(f"{name} is in the bundle, but no licence of it was found.")
        for source, inner in texts.items():
            # Without the package's own top folder, which would only repeat its name.
            target = folder.joinpath(name, *inner.parts[1:] or inner.parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
    shutil.copy(ROOT / "LICENSE", folder / "Millpond.txt")
    listing = sorted((f"{name} {version}\n" for name, (version, _) in packages.items()), key=str.lower)
    (folder / "README.txt").write_text(f"{_PREFACE}\n{''.join(listing)}", "utf-8")


def _of_python() -> dict[Path, Path]:
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return {path: Path(path.name) for home in homes for path in home.glob("LICENSE*.txt")}
