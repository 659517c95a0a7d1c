"""Bring the translations up to date with the source, and compile them: `python -m tools.translate`."""

import ast
import gettext
import io
import sys
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, mofile, pofile

from effects.places import PLACES
from game.model.language import DOMAIN, LANGUAGES, LOCALES
from levels.catalogue import DATA, NAME_CONTEXT
from solver.messages import THOUSANDS, Wording, fields_of
from tools.running import ROOT

TRANSLATED = [code for code in LANGUAGES if code != "en"]
_ARGUMENTS = {"say": ("template",), "say_in": ("context", "template"), "say_counted": ("template", "plural")}


def wordings() -> dict[Wording, Path]:
    """Find every message, with the first file that has it."""
    found = {THOUSANDS: ROOT / "solver" / "messages.py"}
    sources = (path for package in ("game", "levels", "solver") for path in (ROOT / package).rglob("*.py"))
    for path in (*sorted(sources), *sorted(DATA.iterdir())):
        for wording in {".py": _in_source, ".toml": _in_campaign, ".tsv": _in_levels}[path.suffix](path):
            found.setdefault(wording, path)
    return found | {
        Wording(place.title): ROOT / "effects" / "places" / "stream.py" for place in PLACES.values()
    }


def _in_source(path: Path) -> Iterator[Wording]:
    calls = (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and (names := _ARGUMENTS.get(call.func.id)):
            texts = [each.value for each in call.args if isinstance(each, ast.Constant)]
            if len(texts) != len(names):
                raise ValueError(f"{path}, line {call.lineno}: a message's text has to be written out.")
            yield Wording(**dict(zip(names, map(str, texts), strict=True)))


def _in_campaign(path: Path) -> Iterator[Wording]:
    for chapter in tomllib.loads(path.read_text("utf-8"))["chapter"]:
        yield Wording(chapter["title"], context=NAME_CONTEXT)
        yield from map(Wording, (chapter["idea"], *chapter.get("lessons", ())))
        for level in chapter["levels"]:
            if isinstance(level, dict):
                yield Wording(level["name"], context=NAME_CONTEXT)
                yield Wording(level["idea"])


def _in_levels(path: Path) -> Iterator[Wording]:
    names = (line.split("\t")[3] for line in path.read_text("utf-8").splitlines()[1:])
    return (Wording(name, context=NAME_CONTEXT) for name in names if name)


def path_of(code: str, suffix: str) -> Path:
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}{suffix}"


def read(code: str) -> Catalog:
    if not path_of(code, ".po").exists():
        return Catalog(code, DOMAIN, "", "Millpond", "1", fuzzy=False)
    return pofile.read_po(io.BytesIO(path_of(code, ".po").read_bytes()), abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalogue)
    return file.getvalue()


def entries(catalogue: Catalog) -> dict[Wording, Message]:
    return {
        Wording(*([entry.id] if isinstance(entry.id, str) else entry.id))._replace(
            context=entry.context or ""
        ): entry
        for entry in catalogue
        if entry.id
    }


def faults(catalogue: Catalog, wanted: dict[Wording, Path]) -> Iterator[str]:
    """Tell of each entry that is missing, left over or unfinished, or that has other placeholders."""
    present = entries(catalogue)
    numbers_of_form = Counter(map(gettext.c2py(catalogue.plural_expr), range(1, 1000)))
    yield from (f"No longer used: {wording.template}" for wording in present if wording not in wanted)
    for wording in wanted:
        entry = present.get(wording)
        texts = [""] if entry is None else [entry.string] if isinstance(entry.string, str) else entry.string
        if entry is None or entry.fuzzy or not texts or not all(texts):
            yield f"Not translated: {wording.template}"
            continue
        one, several = _placeholders(wording.template), _placeholders(wording.plural or wording.template)
        counted = {field for field in several if field[0] == "count"}
        for index, text in enumerate(texts):
            # Only a plural form that stands for a single number can do without the count.
            needed = one & several | (counted if numbers_of_form[index] > 1 else set())
            if not all(needed <= _placeholders(form) <= one | several for form in text.split("|")):
                yield f"Other placeholders than in {wording.template!r}: {text}"


def _placeholders(template: str) -> set[tuple[str, bool]]:
    """Return each one's name, and whether it is a number in groups of digits."""
    return {(field.name, "," in field.layout) for field in fields_of(template) if field.name}


def update(catalogue: Catalog, wanted: dict[Wording, Path]) -> None:
    """Give it the wanted entries, in their order, and keep the translations that it has of them."""
    present = entries(catalogue)
    for entry in present.values():
        catalogue.delete(entry.id, entry.context)
    for wording, path in wanted.items():
        template, plural, context = wording
        blank = Message((template, plural), ("",) * catalogue.num_plurals) if plural else Message(template)
        entry = present.get(wording, blank)
        entry.context, entry.locations = context or None, [(path.relative_to(ROOT).as_posix(), 0)]
        entry.flags &= {"fuzzy"}  # Other programs' checks of formats know nothing of cases.
        catalogue[entry.id] = entry


def write(code: str, catalogue: Catalog) -> None:
    path_of(code, ".po").parent.mkdir(parents=True, exist_ok=True)
    with path_of(code, ".po").open("wb") as file:
        pofile.write_po(file, catalogue, width=0)
    path_of(code, ".mo").write_bytes(compiled(read(code)))


def main() -> int:
    wanted, found = wordings(), []
    for code in TRANSLATED:
        update(catalogue := read(code), wanted)
        write(code, catalogue)
        found += [f"{code}: {fault}" for fault in faults(catalogue, wanted)]
    print("\n".join(found) or f"All {len(wanted):,} messages are translated.")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
