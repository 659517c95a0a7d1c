"""The text that licenses each native library which comes without one."""

import re
import sys
from pathlib import Path

FOLDER = "libraries"
"""The folder, among the bundle's licences, of the texts that were downloaded for these libraries."""
_OWN_TEXTS = {
    "FLAC": "FLAC",
    "fluidsynth": "fluidsynth",
    "freetype": "freetype",
    "jpeg": "jpeg",
    "mpg123": "mpg123",
    "ogg|vorbis|vorbisenc|vorbisfile": "ogg-vorbis",
    "opus": "opus",
    "opusfile": "opusfile",
    "png": "png",
    "portmidi": "portmidi",
    "SDL2|SDL2_ttf": "sdl2",  # They have the same author and terms.
    "SDL2_image": "sdl2_image",
    "SDL2_mixer": "sdl2_mixer",
    "tiff": "tiff",
    "wavpack": "wavpack",
    "webp|webpdemux|sharpyuv": "webp",
    "xmp": "xmp",
    "z|zlib": "zlib",
}
_TEXTS = {names: (f"{FOLDER}/LICENSE.{text}.txt", "") for names, text in _OWN_TEXTS.items()} | {
    "sndfile": ("pygame-ce/**/LGPL.txt", "Version 2.1"),
    "brotlicommon|brotlidec": ("pillow/**/LICENSE", "brotli"),
    "bz2": ("pillow/**/LICENSE", "bzip2"),
    "harfbuzz": ("pillow/**/LICENSE", "harfbuzz"),
    "python": ("Python/LICENSE*", "Python Software Foundation"),
    "ffi": ("Python/LICENSE*", "libffi"),
    "api-ms-win|msvcp|ucrtbase|vcruntime|vcruntime140_": ("Python/LICENSE*", "Microsoft Distributable Code"),
}
"""For a pattern of names, the file with their licence, and words that show that a shared file covers them."""


def licence_of(library: str, folder: Path) -> str:
    """Say where in `folder` the licence of the library with this file name is, or end the build."""
    if _is_one_of("sqlite", library):
        return "in the public domain"
    for names, (pattern, words) in _TEXTS.items():
        if _is_one_of(names, library):
            for text in folder.glob(pattern):
                if words.lower().encode() in text.read_bytes().lower():
                    return text.relative_to(folder).as_posix()
    sys.exit(f"{library} is in the bundle, but no licence of it was found. See tools/bundle/libraries.py.")


def _is_one_of(names: str, library: str) -> bool:
    return bool(re.match(rf"(lib)?({names})\d*([-.]|$)", library, re.IGNORECASE))
