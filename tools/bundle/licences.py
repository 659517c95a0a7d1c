"""The licences of what a bundle holds, copied from the packages that its files came from."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from tools.bundle import libraries
from tools.running import ROOT

_LICENCE_FILE = re.compile(r"(?!.*\.pyc?$)(licen[cs]e|copying|notice|lgpl\.txt|ofl\.txt)", re.IGNORECASE)
_PREFACE = """\
Millpond is under the MIT licence, in Millpond.txt. It comes with the packages below. Each has its licence in
the folder of its name, and its makers publish its source under that name and the version given here.

The second list says where the licence of each further library is. pygame-ce and some of those libraries are
under the GNU LGPL 2.1. Their compiled files are separate ones, and may be replaced.

This software is based in part on the work of the FreeType Team and of the Independent JPEG Group.
"""


def write(
    folder: Path, held: Iterable[Path], native: Iterable[Path], cadical: Path, of_libraries: Iterable[Path]
) -> None:
    """Fill `folder` with licences, and end the build if a package or a native library has none.

    `held` are the files that go into the bundle, and `native` the shared libraries among them. `cadical` and
    `of_libraries` are the licence files that no installed package has.
    """
    sources, uncovered = set(held), set(native)
    packages = {
        "Python": (platform.python_version(), _of_python()),
        "CaDiCaL": ("(within python-sat)", {cadical: Path(cadical.name)}),
    }
    for package in metadata.distributions():
        files = {Path(str(file.locate())): Path(file) for file in package.files or ()}
        # The program itself is PyInstaller's loader, which is not among the files.
        if package.name == "pyinstaller" or (package.name != "millpond" and sources & files.keys()):
            texts = {path: name for path, name in files.items() if _LICENCE_FILE.match(name.name)}
            packages[package.name] = package.version, texts
            # The other wheels give the licences of their libraries with their own.
            if package.name != "pygame-ce":
                uncovered -= files.keys()
    for name, (_, texts) in packages.items():
        if not texts:
            sys.exit(f"{name} is in the bundle, but no licence of it was found.")
        for source, inner in texts.items():
            # Without the package's own top folder, which would only repeat its name.
            target = folder.joinpath(name, *inner.parts[1:] or inner.parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
    (folder / libraries.FOLDER).mkdir()
    for text in of_libraries:
        shutil.copy(text, folder / libraries.FOLDER)
    shutil.copy(ROOT / "LICENSE", folder / "Millpond.txt")
    versions = [f"{name} {version}\n" for name, (version, _) in packages.items()]
    places = {f"{path.name}: {libraries.licence_of(path.name, folder)}\n" for path in uncovered}
    lists = ("".join(sorted(lines, key=str.lower)) for lines in (versions, places))
    (folder / "README.txt").write_text("\n".join([_PREFACE, *lists]), "utf-8")


def _of_python() -> dict[Path, Path]:
    homes = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return {path: Path(path.name) for home in homes for path in home.glob("LICENSE*.txt")}
