"""Puzzle files and folders. These wait for the disk, so the game calls them through its jobs."""

# ruff: noqa: PTH112 - unlike a Path's method, os.path.isdir never raises

import os
import re
import stat
import string
import sys
import unicodedata
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import platformdirs

from levels.reader import Titled, file_bytes, read_titled
from solver.errors import BadInput
from solver.messages import say, say_in, side_by_side

_LONGEST_NAME = 80
_MOST_PUZZLES = 100
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
_SLASH = re.compile(r"[/\\]" if sys.platform == "win32" else "/")
_DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_MOUNTS = "Volumes/*", "media/*", "media/*/*", "run/media/*/*", "mnt/*"


class Entry(NamedTuple):
    """A file or a folder in a listing."""

    path: Path
    is_folder: bool


class Document(NamedTuple):
    """The content to be saved, the name to offer for it, and how a file's name begins and ends."""

    content: str | bytes
    name: str = ""
    prefix: str = ""
    suffix: str = ".txt"


def offered_name(title: str) -> str:
    """Return as much of a title as can be a file's name on every system."""
    name = " ".join(_FORBIDDEN.sub(" ", title).split())[:_LONGEST_NAME].strip(".~ ")
    return "" if _DEVICE_NAMES.fullmatch(name) else name


def destination(folder: Path, typed: str, prefix: str, suffix: str) -> Path:
    """Return the file that a name or a path typed in `folder` stands for. It does not touch the disk."""
    *above, name = _SLASH.split(_unquoted(typed))
    if above[:1] == ["~"]:
        folder, above = Path.home(), [".", *above[1:]]
    if not "".join(above).isprintable():
        raise BadInput(say("A folder's name can hold only printable characters."))
    return Path(os.path.normpath(folder / "/".join([*above, ""]) / file_name(name, prefix, suffix)))


def _unquoted(typed: str) -> str:
    """Remove the quotes in which Windows copies a path."""
    return typed.strip().strip('"')


def is_path(typed: str) -> bool:
    return bool(_SLASH.search(typed)) or typed.strip() in ("~", "..")


def file_name(typed: str, prefix: str, suffix: str = ".txt") -> str:
    """Return a plain name that is legal on every system and has the prefix once, or raise BadInput."""
    name = typed.strip()
    while prefix and name.upper().startswith(prefix.upper()):
        name = name[len(prefix) :]
    name = name.strip(". ")
    if not name:
        raise BadInput(say("Type a name for the file."))
    if found := _FORBIDDEN.search(name):
        raise BadInput(say("A file's name cannot hold {sign}", sign=found.group()))
    if not all(letter.isprintable() or unicodedata.category(letter) == "Zs" for letter in name):
        raise BadInput(say("A file's name can hold only printable characters."))
    if len(name) > _LONGEST_NAME:
        raise BadInput(say("A file's name can be at most {most} characters long.", most=_LONGEST_NAME))
    if _DEVICE_NAMES.fullmatch(prefix + name):
        raise BadInput(say("{name} is a reserved name on Windows. Choose another.", name=name))
    return prefix + name + ("" if name.lower().endswith(suffix) else suffix)


class Opened(NamedTuple):
    """The puzzles that were read, with what the player should know about them."""

    puzzles: Sequence[Titled]
    well_formed: bool
    """Whether they can be played. If not, there is one, and it is a draft for the editor."""
    warnings: Sequence[str] = ()


def puzzles_or_draft(source: Path | str) -> Opened:
    """Read the first puzzles of a file or a text, or else the one draft that it holds."""
    data = file_bytes(source) if isinstance(source, Path) else source
    warnings: list[str] = []
    try:
        return Opened(list(islice(read_titled(data, warn=warnings.append), _MOST_PUZZLES)), True, warnings)
    except BadInput as as_puzzles:
        try:
            (draft,) = islice(read_titled(data, drafts=True), 2)
        except (BadInput, ValueError):  # The second means that there are several.
            raise as_puzzles from None
        return Opened([draft], False)


def puzzles_of_all(sources: Sequence[Path | str]) -> Opened:
    """Read several files or texts in turn. One that is no puzzle is named, and costs no other."""
    puzzles: list[Titled] = []
    warnings: list[str] = []
    for source in sources:
        name = source.name if isinstance(source, Path) else source[:_LONGEST_NAME]
        try:
            opened = puzzles_or_draft(source)
        except BadInput as error:
            warnings.append(side_by_side([say("{name} cannot be opened.", name=name), str(error)]))
            continue
        if opened.well_formed:
            puzzles += opened.puzzles
            warnings += opened.warnings
        else:
            warnings.append(say("{name} is an unfinished draft. Open it by itself to edit it.", name=name))
    if not puzzles:
        raise BadInput(side_by_side(warnings))
    return Opened(puzzles[:_MOST_PUZZLES], True, warnings)


def listing(folder: Path) -> list[Entry]:
    """List a folder, with its folders first and without hidden entries."""
    try:
        with os.scandir(folder) as found:
            entries = [Entry(Path(each.path), os.path.isdir(each)) for each in found if not _is_hidden(each)]
    except OSError as error:
        raise BadInput(
            say("{folder} cannot be opened: {cause}.", folder=folder, cause=error.strerror)
        ) from error
    return sorted(entries, key=lambda entry: (not entry.is_folder, _natural_order(entry.path.name)))


def _natural_order(name: str) -> list[str | int]:
    """Return a key that ignores case and reads digits as numbers, so that 9 comes before 10."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", name.casefold())]


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """Tell whether it is hidden, by its name or by the mark that Windows or macOS puts on it."""
    if entry.name.startswith(".") or sys.platform == "linux":
        return entry.name.startswith(".")
    status = entry.stat(follow_symlinks=False)
    windows, macos = getattr(status, "st_file_attributes", 0), getattr(status, "st_flags", 0)
    return bool(windows & stat.FILE_ATTRIBUTE_HIDDEN or macos & stat.UF_HIDDEN)


def usual_folders() -> dict[str, Path]:
    """Return those of the home, documents and downloads folders that exist, by their labels."""
    folders: dict[str, Path] = {
        say_in("folder", "Home"): Path.home(),
        say("Documents"): platformdirs.user_documents_path(),
        say("Downloads"): platformdirs.user_downloads_path(),
    }
    return {name: folder for name, folder in folders.items() if os.path.isdir(folder)}


def drives() -> list[Entry]:
    """Return Windows' drives, or the root and what is mounted where desktops mount it."""
    if sys.platform == "win32":
        found = [Path(f"{letter}:/") for letter in string.ascii_uppercase]
    else:
        mounts = (path for pattern in _MOUNTS for path in sorted(Path("/").glob(pattern)))
        found = [Path("/"), *filter(os.path.ismount, mounts)]
    return [Entry(path, is_folder=True) for path in found if os.path.isdir(path)]


def save(path: Path, content: str | bytes, *, overwrite: bool) -> bool:
    """Write a file, or return False if it exists and must stay. A failed write leaves the old one whole."""
    partial = path.with_name(f".millpond-{os.getpid()}.part")
    try:
        if not overwrite and os.path.lexists(path):
            return False
        try:
            if isinstance(content, bytes):
                partial.write_bytes(content)
            else:
                partial.write_text(content.rstrip("\n") + "\n", encoding="utf-8")
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(
            say(
                "{name} cannot be saved in {folder}: {cause}.",
                name=path.name,
                folder=path.parent,
                cause=error.strerror,
            )
        ) from error
    return True


def find(folder: Path, typed: str) -> Entry:
    """Return the file or folder that a name or a path typed in `folder` leads to."""
    typed = _unquoted(typed)
    if not typed:
        raise BadInput(say("Choose a file, or type its name."))
    try:
        path = (folder / Path(typed).expanduser()).resolve(strict=True)
        return Entry(path, path.is_dir())
    except (OSError, ValueError, RuntimeError) as error:
        raise BadInput(say("There is no {typed} here.", typed=typed)) from error
