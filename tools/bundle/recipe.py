"""What goes into the bundle. It runs inside PyInstaller."""

import shutil
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.datastruct import Tree
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

from game.printing import fonts
from game.ui.fonts import Face
from tools.bundle import cadical, downloads, icon, licences
from tools.running import ROOT

_UNUSED = ["_hashlib", "curses", "lzma", "pandas", "pytest", "readline", "setuptools", "ssl", "tkinter"]
"""Optional imports of the libraries, which would each bring more libraries, and readline the GPL."""
_PROJECT = ROOT / "pyproject.toml"
_CONSOLE = "millpond-console"
_WARNING = """\
This bundle was built for checks only. Do not pass it on: it holds Lingeling, whose licence allows only
evaluation and research, and it lacks the licences of everything else.
"""


def build(scratch: Path, *, check_only: bool) -> None:
    papers = scratch / "papers"
    if papers.exists():
        shutil.rmtree(papers)
    papers.mkdir()
    if check_only:
        found = _analyse()
        (papers / "NOT-FOR-PASSING-ON.txt").write_text(_WARNING, "utf-8")
        print(_WARNING, end="")
    else:
        source = downloads.source_of("python-sat", scratch)
        solver = cadical.install(source, scratch)
        sys.path.insert(0, str(solver))  # So that its licence is found, as an installed package's is.
        found = _analyse(solver)
        held = [Path(path) for _, path, _ in found.pure + found.binaries + found.datas if path]
        cadical.check(held)
        native = [Path(path) for _, path, kind in found.binaries if kind == "BINARY"]
        texts = downloads.library_licences(scratch)
        licences.write(papers / "licences", held, native, cadical.licence(source), texts)
    make = _app if sys.platform == "darwin" else _folder
    print(f"Built {make(found, papers, icon.save(scratch / 'millpond.png'))}")


def _analyse(*ahead: Path) -> Analysis:
    """Find the files that the game needs. Packages in `ahead` take the place of installed ones."""
    found = Analysis(
        [str(ROOT / "main.py")],
        pathex=[*map(str, ahead), str(ROOT)],
        datas=list(_data()),
        hiddenimports=collect_submodules("game.scenes"),  # The navigator opens them by name.
        excludes=_UNUSED,
        runtime_hooks=[str(Path(__file__).with_name("streams.py"))],
    )
    # pygame's default font, which the game never opens, has a licence of its own.
    found.datas = [entry for entry in found.datas if Path(entry[0]).name != "freesansbold.ttf"]
    if sys.platform == "linux":
        # A player's graphics driver needs that system's own libstdc++ and X11, not older copies from here.
        # Only bzip2's library, which python-sat imports, has another name on some systems.
        found.exclude_system_libraries(["libbz2*"])
    return found


def _app(found: Analysis, papers: Path, picture: Path) -> Path:
    """Make the bundle for macOS, with the files in `papers` among its resources, and return it."""
    program = EXE(PYZ(found.pure), found.scripts, name="millpond", console=False, exclude_binaries=True)
    # The papers go in now, because a file that is added later breaks the signature.
    files = found.binaries, found.datas, Tree(str(papers))
    version = tomllib.loads(_PROJECT.read_text("utf-8"))["project"]["version"]
    return Path(BUNDLE(program, *files, name="Millpond.app", icon=str(picture), version=version).name)


def _folder(found: Analysis, papers: Path, picture: Path) -> Path:
    """Make the bundle for Windows or Linux, with the files in `papers` at its top, and return it."""
    start = PYZ(found.pure), found.scripts
    windows = sys.platform == "win32"
    # A Windows program either opens a console or cannot use one, so there is one of each. A terminal
    # takes `millpond` for millpond.com, and a double click goes to millpond.exe.
    programs = [
        EXE(*start, name=name, console=console, icon=str(picture) if windows else None, exclude_binaries=True)
        for name, console in ({"millpond": False, _CONSOLE: True} if windows else {"millpond": True}).items()
    ]
    folder = Path(COLLECT(*programs, found.binaries, found.datas, name="Millpond").name)
    if windows:
        (folder / f"{_CONSOLE}.exe").rename(folder / "millpond.com")
    else:
        shutil.copy(picture, folder)
    shutil.copytree(papers, folder, dirs_exist_ok=True)
    return folder


def _data() -> Iterator[tuple[str, str]]:
    """Yield each file of data with its folder in the bundle: those of a wheel, and the fonts in use."""
    yield str(_PROJECT), "."  # for --version
    package_data = tomllib.loads(_PROJECT.read_text("utf-8"))["tool"]["setuptools"]["package-data"]
    for package, patterns in package_data.items():
        for pattern in patterns:
            for path in ROOT.joinpath(*package.split(".")).glob(pattern):
                yield str(path), str(path.parent.relative_to(ROOT))
    for font in map(Path, {*(face.value for face in Face), *fonts.FILES.values()}):
        yield str(font), str(font.parent.relative_to(font.parents[2]))
