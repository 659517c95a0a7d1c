"""The catalogues are whole and current, and the check of them finds each kind of fault."""

import io

import pytest
from babel.messages import Catalog, mofile

from solver.messages import Wording
from tools import translate

BRIDGES = Wording("This {island} has one bridge.", "This {island} has {count:,} bridges.")
HINT = Wording("Look at log {log}.")


@pytest.fixture(scope="module")
def wanted():
    return translate.wordings()


@pytest.mark.parametrize("code", translate.TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(code, wanted):
    assert list(translate.faults(translate.read(code), wanted)) == [], "Run python -m tools.translate."


@pytest.mark.parametrize("code", translate.TRANSLATED)
def test_the_compiled_catalogue_is_that_of_the_translations(code):
    def texts(content):
        entries = translate.entries(mofile.read_mo(io.BytesIO(content)))
        return {wording: entry.string for wording, entry in entries.items()}

    shipped = translate.path_of(code, ".mo").read_bytes()
    assert texts(shipped) == texts(translate.compiled(translate.read(code))), "Run python -m tools.translate."


@pytest.mark.parametrize(
    ("wording", "text", "flags", "fault"),
    [
        (HINT, "Stamm {log:case2 capital}", (), None),
        (HINT, "", (), "Not translated"),
        (HINT, "Stamm {log}", ("fuzzy",), "Not translated"),
        (HINT, "Stamm", (), "Other placeholders"),
        (HINT, "Stamm {stamm}", (), "Other placeholders"),
        (HINT, "der Stamm {log}|den Stamm", (), "Other placeholders"),
        (BRIDGES, ("{island}: eine", "{island}: {count:,}"), (), None),
        (BRIDGES, ("{island}: eine", ""), (), "Not translated"),
        (BRIDGES, ("eine", "{island}: {count:,}"), (), "Other placeholders"),
        (BRIDGES, ("{island}: eine", "{island}: viele"), (), "Other placeholders"),
        (BRIDGES, ("{island}: eine", "{island}: {count}"), (), "Other placeholders"),
    ],
)
def test_the_check_tells_a_faulty_entry_from_a_sound_one(wording, text, flags, fault):
    catalogue = Catalog("de")
    catalogue.add(wording[:2] if wording.plural else wording.template, text, flags=flags)
    found = list(translate.faults(catalogue, {wording: None}))
    assert [each[: len(fault or "")] for each in found] == [fault] * bool(fault)


@pytest.mark.parametrize(
    ("code", "forms", "faults"),
    [
        ("pl", ("one", "{count:,}", "{count:,}"), 0),
        ("pl", ("one", "a few", "{count:,}"), 1),  # The second form is for 2, 3, 4, 22 and so on.
        ("ru", ("one", "{count:,}", "{count:,}"), 1),  # The first is for 21 too.
        ("sl", ("{count:,}",) * 4, 0),
        ("ja", ("one",), 1),
    ],
)
def test_every_plural_form_that_stands_for_several_numbers_has_to_show_the_count(code, forms, faults):
    catalogue = Catalog(code)
    catalogue.add(BRIDGES[:2], tuple("{island}: " + form for form in forms))
    assert len(list(translate.faults(catalogue, {BRIDGES: None}))) == faults


def test_the_check_finds_entries_that_are_missing_or_left_over():
    catalogue = Catalog("de")
    catalogue.add("Gone", "Weg")
    assert list(translate.faults(catalogue, {HINT: None})) == [
        "No longer used: Gone",
        "Not translated: Look at log {log}.",
    ]
