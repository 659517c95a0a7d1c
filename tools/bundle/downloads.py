"""Fetches what a bundle needs and the installed wheels lack: sources, and texts of licences."""

import shutil
import sys
from importlib import metadata
from pathlib import Path


def source_of(project: str, scratch: Path) -> Path:
    """Return a fresh folder with the source of the version that is installed."""
    name = f"{project.replace('-', '_')}-{metadata.version(project)}"
    return _unpacked(project, f"{name}.tar.gz", "gztar", scratch) / name


def library_licences(scratch: Path) -> list[Path]:
    """Return the licence files of SDL and of the libraries that pygame-ce's wheel brings with it."""
    texts = list((source_of("pygame-ce", scratch) / "docs" / "licenses").iterdir())
    # pygame-ce's source lacks two. This wheel repeats them from SDL_mixer's own release.
    wheel = _unpacked("pysdl2-dll", "pysdl2_dll-2.32.10-py2.py3-none-win_amd64.whl", "zip", scratch)
    return [*texts, *wheel.rglob("LICENSE.wavpack.txt"), *wheel.rglob("LICENSE.xmp.txt")]


def _unpacked(project: str, file_name: str, form: str, scratch: Path) -> Path:
    archive, folder = scratch / "downloads" / file_name, scratch / "unpacked" / project
    if not archive.exists():
        from pypi_simple import PyPISimple  # Only here, because it does not load under Wine 8.

        # pip would compile pygame-ce before it handed over the source.
        with PyPISimple() as index:
            files = {file.filename: file for file in index.get_project_page(project).packages}
            if file_name not in files:
                sys.exit(f"The package index has no {file_name}. Install another version of {project}.")
            index.download_package(files[file_name], archive)
    if folder.exists():
        shutil.rmtree(folder)
    shutil.unpack_archive(archive, folder, form)
    return folder
