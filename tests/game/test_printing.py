"""PDFs are read back with pypdf, which shares no code with the writer."""

import re

import pytest
from pypdf import PdfReader

from game.cli import main
from game.kinds.registry import KINDS
from game.printing.registry import PRINTERS
from levels.catalogue import catalogue
from tests.player import ETUDE_5
from tests.processes import ROOT

HASHI = "3.4/.../1.2"


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def operators(page):
    return [operator for _, operator in page.get_contents().operations]


@pytest.mark.parametrize(("per_page", "pages"), [(1, 7), (2, 4), (4, 2), (6, 2)])
def test_puzzles_fill_pages_and_the_rules_are_told_once(tmp_path, per_page, pages):
    path, codes = tmp_path / "a.pdf", [level.code for level in catalogue("hashi")[:7]]
    assert main(["print", *codes, "--output", str(path), "--per-page", str(per_page)]) == 0
    assert ["connected group" in text for text in texts(path)] == [True] + [False] * (pages - 1)
    assert "7. Hashi No. 7" in texts(path)[-1]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_solutions_come_at_the_back_as_vectors_on_the_chosen_paper(tmp_path, paper, size):
    path = tmp_path / "a.pdf"
    assert main(["print", HASHI, "11--x", "--solutions", "--paper", paper, "--output", str(path)]) == 0
    front, back = texts(path)
    assert all(words in front for words in ("Easy · 3×3", "par 1", "every log must meet one mine"))
    assert ("1-right" in front, "1-right" in back, "Solutions" in back) == (False, True, True)
    for page in PdfReader(path).pages:
        assert (round(page.mediabox.width), round(page.mediabox.height), list(page.images)) == (*size, [])


def test_a_solution_has_a_line_for_each_bridge(tmp_path):
    def lines(puzzle):
        main(["print", puzzle, "--solutions", "--output", str(tmp_path / "a.pdf")])
        return operators(PdfReader(tmp_path / "a.pdf").pages[1]).count(b"l")

    assert lines(HASHI) - lines("1.1") == (3 + 4 + 1 + 2) // 2 - 1


@pytest.mark.parametrize(
    ("puzzle", "output", "reason"),
    [("river: 2 adult; seats 2", "a.pdf", "no board to print"), (HASHI, "gone/a.pdf", "cannot be saved")],
)
def test_a_failure_is_named_and_leaves_no_file(tmp_path, capsys, puzzle, output, reason):
    assert main(["print", puzzle, "--output", str(tmp_path / output)]) == 2
    assert reason in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_game_prints_this_puzzle_or_a_booklet_and_asks_before_overwriting(player, tmp_path):
    def make(*keys):
        player.keys("ctrl+p", *keys)
        player.choose("Save as PDF")
        player.settle()
        player.keys("ctrl+backspace")
        player.type("paper")
        player.keys("enter")
        player.settle()

    player.open(ETUDE_5)
    make()
    assert "Etude No. 5" in texts(tmp_path / "paper.pdf")[0]
    player.open(HASHI)
    make("up", "up", "up", "up", "right")
    assert "Etude No. 5" in texts(tmp_path / "paper.pdf")[0]
    player.choose("Overwrite")
    player.settle()
    assert texts(tmp_path / "paper.pdf")[0].count("Medium · 9×9") == 4


def test_a_variant_is_named_beside_its_board_and_only_rules_that_matter_are_told(tmp_path):
    main(["print", "3.3", "--bridges", "3", "--no-loops", "--output", str(tmp_path / "a.pdf")])
    main(["print", HASHI, "11--x", "--output", str(tmp_path / "b.pdf")])
    (page,) = texts(tmp_path / "a.pdf")
    assert "up to three bridges to a pair and no loops" in page and "At most two" not in page
    assert not any(word in texts(tmp_path / "b.pdf")[0] for word in ("variant", "rock", "Reeds", "?"))


def printed(tmp_path, *arguments):
    assert main(["print", *arguments, "--output", str(tmp_path / "a.pdf")]) == 0
    return texts(tmp_path / "a.pdf")


def test_a_variant_on_a_later_page_has_all_its_rules_there(tmp_path):
    usual, variant = printed(tmp_path, HASHI, "3x1m3:3a3", "--per-page", "1")
    assert ("At most two" in usual, "At most two" in variant) == (True, False)
    assert "never crosses" in variant and "up to three" in variant


def test_titles_are_captions(tmp_path):
    (page,) = printed(tmp_path, str(ROOT / "tests/fixtures/field/titled-pair.txt"))
    assert "1. Heron Reach" in page and "2. Otter Bend" in page


def test_a_kind_with_an_editor_and_no_printer_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.delitem(PRINTERS, "hashi")
    assert main(["print", HASHI, "--output", str(tmp_path / "a.pdf")]) == 2
    assert "A Hashi puzzle has no board to print." in capsys.readouterr().err


def test_a_title_may_have_no_width_or_be_too_long(tmp_path):
    (page,) = printed(tmp_path, f"Title: \u0301\n{HASHI}")
    assert "3×3" in page
    (page,) = printed(tmp_path, f"{'Heron ' * 99}\n{HASHI}")
    assert "…" in page and 10 < page.count("Heron") < 30


@pytest.mark.parametrize("name", ["Mały łańcuch", "Γρίφος", "Задача", "Șțőİ"])
def test_names_print_in_european_scripts(tmp_path, capsys, name):
    assert name in printed(tmp_path, f"{name}\n{HASHI}")[0]
    assert not capsys.readouterr().err


def test_what_is_not_fit_to_hand_out_is_named(tmp_path, capsys):
    (page,) = printed(tmp_path, f"Puzzle 谜\n{HASHI}", "3.3/.../3.3", "1.2", "1- -x")
    assert "Puzzle ?" in page
    assert capsys.readouterr().err.splitlines() == [
        "millpond: 2. Hashi: This puzzle has several solutions.",
        "millpond: 3. Hashi: This puzzle has no solution.",
        "millpond: 4. Etude: This puzzle has no solution.",
        "millpond: This letter cannot be printed, and appears as ?: 谜",
    ]


@pytest.mark.parametrize("argument", ["mine.txt", "./mine.txt", "m*.txt"])
def test_the_input_is_never_replaced(tmp_path, monkeypatch, capsys, argument):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text(HASHI)
    assert main(["print", argument, "--output", "mine.txt"]) == 2
    assert "would replace it" in capsys.readouterr().err
    assert (tmp_path / "mine.txt").read_text() == HASHI


@pytest.mark.parametrize(("width", "height", "is_turned"), [(45, 30, True), (30, 45, False)])
def test_a_large_puzzle_has_its_own_page_and_the_rest_share(tmp_path, width, height, is_turned):
    large = "/".join(["1" + "." * (width - 2) + "1", *["." * width] * (height - 1)])
    pages = printed(tmp_path, HASHI, HASHI, large, HASHI, HASHI, HASHI, "--solutions")
    assert [page.count("3×3") for page in pages] == [5, 0, 5, 0]
    boxes = [page.mediabox for page in PdfReader(tmp_path / "a.pdf").pages]
    assert [box.width > box.height for box in boxes] == [False, is_turned] * 2


def save_pdf(player):
    player.choose("Save as PDF")
    player.settle()
    player.keys("enter")
    player.settle()


def test_a_booklet_of_puzzles_chosen_on_the_shelf_has_its_heading(player, tmp_path):
    for text in (HASHI, "2.2", ETUDE_5):
        player.open(text)
    player.app.go.to_shelf()
    player.settle()
    player.choose("Print", "Hashi", "Etude No. 5", "Print 2", "A heading")
    player.type("Klasa 5ą")
    save_pdf(player)
    (page, _) = texts(tmp_path / "Klasa 5ą.pdf")
    assert all(words in page for words in ("Klasa 5ą", "1. Hashi", "3×1", "2. Etude No. 5"))
    assert "3×3" not in page


def test_a_booklet_of_mixed_grades_is_ordered_in_the_editor_and_can_be_stopped(player, tmp_path):
    player.open(HASHI)
    player.keys("e", "ctrl+p")
    for row, steps in (("What", 1), ("Size", 1)):
        player.wheel(player.control(row).rect.center, steps)
    player.choose("Difficulty", "Difficulty")  # Back from Medium, past Easy.
    player.choose("Save as PDF")
    assert player.sees(" of 4…")
    player.choose("Stop")
    player.settle()
    assert player.control("Save as PDF").enabled
    save_pdf(player)
    (path,) = tmp_path.glob("*.pdf")
    assert re.findall(r"(\w+) · 10×10", texts(path)[0]) == ["Easy", "Medium", "Hard", "Expert"]


def test_the_game_warns_before_it_saves_a_page_that_is_not_fit(player):
    player.open("3.3/.../3.3")
    player.keys("ctrl+p")
    player.choose("Save as PDF")
    player.settle()
    assert player.sees("several solutions")
    player.choose("Save anyway")
    assert player.sees("It will be saved as")


def test_a_kind_without_a_generator_prints_the_open_puzzle(player, monkeypatch):
    monkeypatch.setattr(KINDS["logs"], "generator", None)
    player.open(ETUDE_5)
    player.keys("ctrl+p")
    assert not player.sees("Size")
    player.choose("make")
    player.settle()
    assert player.sees("Etude No. 5.pdf")
