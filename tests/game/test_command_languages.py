"""The commands are English unless they are given a language, and what programs read never changes."""

import pytest
from pypdf import PdfReader

from game.cli import main
from tests.player import ETUDE_5

PUZZLES = (
    ETUDE_5,
    "3.2/.../2.1",
    "3x3:1a2c2a2",
    "river: farmer, wolf, goat; seats 2; wolf eats goat unless farmer",
)


@pytest.fixture
def output(capsys, monkeypatch):
    for name in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(name, "de_DE.UTF-8")

    def run(*argv):
        main(argv)
        return "".join(capsys.readouterr())

    return run


def test_solve_speaks_the_language_that_it_is_given_and_no_other(output):
    german = output("solve", "--explain", *PUZZLES, "--language", "de")
    for part in ("Schiebe Stamm 1 nach rechts:", "Diese 3 braucht", "keine Lösung", "Ohne den Bauern frisst"):
        assert part in german
    assert "Duw stam 1 naar rechts:" in output("solve", "--explain", ETUDE_5, "--language", "nl")
    assert "Push log 1 right:" in output("solve", "--explain", ETUDE_5)


def test_json_is_the_same_in_every_language(output):
    command = "solve", "--json", "--explain", *PUZZLES
    assert output(*command, "--language", "de") == output(*command)


def test_a_refusal_is_translated_with_its_place(output):
    told = output("solve", "11-- --xx", "--language", "nl")
    assert "Regel 1, kolom 1: dit bord heeft 1 stam en 2 mijnen" in told


def test_a_booklet_is_printed_in_the_language_that_it_is_given(output, tmp_path):
    def printed(*language):
        output("print", ETUDE_5, "--solutions", "--output", str(tmp_path / "a.pdf"), *language)
        return " ".join(page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)

    german = printed("--language", "de")
    assert all(
        part in german for part in ("Stämme und Minen", "Räume das Brett", "Lösungen", "1-rechts", "Par 6")
    )
    assert "Clear the board" in printed()
