"""PDFs are read back with pypdf, which shares no code with the writer."""

import pytest
from pypdf import PdfReader

from game.cli import main
from levels.catalogue import catalogue
from tests.player import ETUDE_5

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
    make("up", "up", "up", "right")
    assert "Etude No. 5" in texts(tmp_path / "paper.pdf")[0]
    player.choose("Overwrite")
    player.settle()
    assert texts(tmp_path / "paper.pdf")[0].count("Medium · 9×9") == 4


def test_a_variant_is_named_beside_its_board_and_only_rules_that_matter_are_told(tmp_path):
    main(["print", "3.3", "--bridges", "3", "--no-loops", "--output", str(tmp_path / "a.pdf")])
    main(["print", HASHI, "11--x", "--output", str(tmp_path / "b.pdf")])
    assert "up to three bridges to a pair and no loops" in texts(tmp_path / "a.pdf")[0]
    assert not any(word in texts(tmp_path / "b.pdf")[0] for word in ("variant", "rock", "Reeds", "?"))
