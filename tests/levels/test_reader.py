"""Each format, the ways people save it, and the messages for what cannot be read."""

import re
from pathlib import Path

import pytest

from levels import hashi, logs, river
from levels.reader import read, read_each, read_file
from solver.errors import BadInput
from solver.hashi.rules import MARK, Island, Position, Puzzle
from solver.logs.rules import Log
from tests.corpus import CORPUS, needs_corpus, table

ISLANDS = ((0, 0, 4), (0, 2, 5), (0, 4, 1), (2, 0, 2), (2, 2, 3), (2, 4, 1))
HASHI = Position.empty(Puzzle(5, 3, tuple(Island(*island) for island in ISLANDS)))
GRID = "4.5.1\n.....\n2.3.1"
PZPRV3 = "pzprv3/hashikake/3/3/2 3 . /. . . /. 2 1 /2 0 /0 0 /0 1 /0 1 0 /0 1 0 /"
ETUDE = "11-2-- ---2x- x----- 33--x- 4-x--- 4-x--- ------ ----55"
RIVER = "river: 2 adult, 2 child; load 2; adult weighs 2"


def save(*history, position=None, params="5x3i30e10m2d0", game="Bridges"):
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", game),
        ("PARAMS", "7x7m4"),
        ("CPARAMS", params),
        ("DESC", "4a5a1e2a3a1"),
        ("STATEPOS", str(position or len(history) + 1)),
        *(("MOVE", entry) if isinstance(entry, str) else entry for entry in history),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


def drawn(position):
    return {position.puzzle.ends(lane): count for lane, count in enumerate(position.bridges) if count}


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        "4-5-1/-----/2-3-1",
        "4.5.1 / ..... / 2.3.1 /",
        "40501\n00000\n20301",
        "4_5_1\n_____\n2_3_1",
        "4 . 5 . 1\n. . . . .\n2 . 3 . 1",
        "4 . 5 . 1/. . . . ./2 . 3 . 1",
        "4,,5,,1\n,,,,\n2,,3,,1",
        "4; ;5; ;1\n; ; ; ;\n2; ;3; ;1",
        "4\t\t5\t\t1\n\t\t\t\t\n2\t\t3\t\t1",
        '"4","","5","","1"\n"","","","",""\n"2","","3","","1"',
        "Sunday,,,,\n4,,5,,1\n,,,,\n2,,3,,1",
        "4,0,5,0,1,\n0,0,0,0,0,\n2,0,3,0,1,\n,,,,,",
        "\t4\t.\t5\t.\t1\n\t.\t.\t.\t.\t.\n\t2\t.\t3\t.\t1",
        pytest.param("4,,5,,1\n,,,,\n2,,3,,1\n" + ",,,,\n" * 500, id="the rest of a spreadsheet"),
        "4.0,,5.0,,1.0\n,,,,\n2.0,,3.0,,1.0",
        "\uff14\uff0e\uff15\uff0e\uff11\n.....\n2.3.1",
        "5x3\n" + GRID,
        "4.5.1,,\n.....,,\n2.3.1,,",
        "4.5.1\n\u2026..\n2.3.1",
        "4–5–1\n\u2014\u2014-\n2-3-1",
        "3 5\n" + GRID,
        "5 3\n\n" + GRID,
        "5 3 6\n4 0 5 0 1\n0 0 0 0 0\n2 0 3 0 1",
        "5x3m2:4a5a1e2a3a1",
        "5x3:4a5a1e2a3a1",
        "5x3i30e10m2d2:4a5a1e2a3a1",
        "https://puzz.link/p?hashi/5/3/4g5g1k2g3g1",
        "<http://pzv.jp/p.html?hashikake/5/3/4g5g1k2g3g1/>",
        "pzv.jp/p.html?bridges_edit/5/3/4g5g1k2g3g1",
        "https://puzz.link/p?hashi_play/5/3/4g5g1k2g3g1",
        "pzprv3.1\nhashikake\n3\n5\n4 . 5 . 1\n. . . . .\n2 . 3 . 1",
        save(),
    ],
)
def test_every_way_to_write_one_hashi(text):
    assert read(text) == [HASHI]


@pytest.mark.parametrize(
    "text",
    [
        ETUDE,
        ETUDE.replace(" ", "/"),
        ETUDE.replace(" ", " / "),
        ETUDE.replace(" ", "\n").replace("-", ".").upper(),
        "\n".join(" ".join(row) for row in ETUDE.split()),
        "\n".join(",".join(row).replace("-", "") for row in ETUDE.split()),
        ETUDE.replace("--", "\u2014"),
        ETUDE.replace("---", "\u2014").replace("--", "–").replace(" ", "\n"),
        "Etude No. 5\n" + ETUDE,
    ],
)
def test_every_way_to_write_one_etude(text):
    (position,) = read(text)
    assert (position.width, position.height) == (6, 8)
    assert position.logs[1] == Log("2", ((0, 3), (1, 3)))
    assert logs.to_code(position) == ETUDE


@pytest.mark.parametrize(
    "rows",
    [
        ["11--o--", "-------", "---x---"],
        ["ovo-v-o", "11----x"],
        ["ovov", "11-x", "vovo"],
        ["vox", "1ov"],
        ["11-ov", "-----"],
    ],
)
@pytest.mark.parametrize("joint", [" ", "/", "\n"])
@pytest.mark.parametrize("title", ["", "No. 5\n"])
def test_rocks_and_reeds_are_cells_of_an_etude_and_not_words(rows, joint, title):
    (draft,) = read(title + joint.join(rows), drafts=True)
    assert logs.to_code(draft).split() == rows


def each_line(template):
    return lambda text: "\n".join(template.format(line) for line in text.splitlines())


VARIATIONS = {
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "code page": lambda text: f"Rätsel – süß\n{text.replace(' ', chr(0xA0))}".encode("cp1252"),
    "cyrillic code page": lambda text: f"Задача\n{text}".encode("cp1251"),
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "cr": lambda text: text.replace("\n", "\r"),
    "trailing spaces": each_line("{}  "),
    "trailing tab": each_line("{}\t"),
    "indented": each_line("    {}"),
    "indented by a tab": each_line("\t{}"),
    "blank lines": lambda text: f"\n \n\t\n{text}\n\t\n  \n\n",
    "comments": lambda text: "# six by eight\n" + each_line("{}  # x\n  # more")(text),
    "title": lambda text: f"Sunday extra, 25/12 (6x8)\n{text}",
    "titles apart": lambda text: f"River crossing and others\nNo. 5\n\n{text}",
    "quotes": lambda text: f'"{text.strip()}"',
    "curly quotes": lambda text: f"\u201c{text.strip()}\u201d",
    "quoted lines": each_line('"{}",,'),
    "fence": lambda text: f"```text\n{text}\n```\n",
    "tight fence": lambda text: f"```{text.strip()}```" if "\n" not in text else f"~~~\n{text}\n~~~",
}
SAMPLES = {
    "grid": GRID,
    "spaced": "4 - 5\n- - -\n2 - 3",
    "sized": "3 5\n" + GRID,
    "tatham": "5x3m2:4a5a1e2a3a1",
    "save": save("L0,0,2,0,2"),
    "link": "https://puzz.link/p?hashi/5/3/4g5g1k2g3g1",
    "pzprv3": PZPRV3.replace("/", "\n"),
    "pzprv3 line": PZPRV3,
    "code": ETUDE,
    "logs grid": ETUDE.replace(" ", "\n"),
    "river": RIVER,
}


@pytest.mark.parametrize("variation", VARIATIONS)
def test_files_as_people_save_them(variation):
    for name, sample in SAMPLES.items():
        assert read(VARIATIONS[variation](sample)) == read(sample), name


@pytest.mark.parametrize("between", ["\n\n", "\n\t\n", "\n\nThe next one\n"])
def test_many_puzzles_keep_their_order(between):
    assert read(between.join(SAMPLES.values())) == [read(sample)[0] for sample in SAMPLES.values()]


def test_one_code_a_line():
    codes = [sample for sample in SAMPLES.values() if "\n" not in sample] * 2
    assert read("\n".join(codes)) == [read(code)[0] for code in codes]


def test_a_list_is_parsed_only_as_far_as_it_is_used():
    puzzles = read_each(f"{ETUDE}\n3x3:9h")
    assert next(puzzles) == logs.from_code(ETUDE)
    with pytest.raises(BadInput, match="Line 2"):
        next(puzzles)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("4.5.1\n....\n2.3.1", (2, 5), "row 2 has 4 cells, not 5"),
        ("4.5.\n.....\n2.3.1", (1, 5), "row 1 has 4 cells, not 5"),
        ("4.5\n.\n2.3", (2, 2), "row 2 has 1 cell, not 3"),
        ("5 3 1\n" + GRID, (1, 1), "promises 1 island, but"),
        ("1;1;1.....", (1, 5), "has 1 cell, but"),
        ("3x3:1", (1, 6), "ends after 1 cell, but"),
        ("pzprv3/hashikake/1/2/1 1/1 1", (1, 26), "should have 1 entry, but"),
        ("pzprv3/hashikake/1/1", (1, 21), "ends after 0 of its 1 row of"),
        (save(position=2), (6, 12), "should hold 1 move, but"),
        (save().replace("STATEPOS:1:1", "STATEPOS:1:11"), (6, 12), "should hold 1 character, but"),
        ("# note\n\n  4.5.1\n  ..9..", (4, 5), "1 to 8, but this one is 9"),
        ("4 . 12\n. . .", (1, 5), "this one is 12"),
        ("4.o.1\n.....\n2.3.1", (1, 3), "'o' is not an island"),
        ("4.oa1\n.....\n2.3.1", (1, 3), "'o' is not an island"),
        ("NaN,0,2\n0,0,0\n1,0,2", (1, 1), "'NaN' is not one cell"),
        ("#REF!,0,2\n0,0,0\n1,0,2", (1, 1), "'#REF!' is not one cell"),
        ("four . 5 . 1\n2 . 3 . 1", (1, 1), "'four' is not one cell"),
        ("...\n...", (1, 1), "no islands"),
        ("4 5 1\n     \n2 3 1", (3, 2), "use dots"),
        ("2   2\n3 1 2", (2, 2), "use dots"),
        ("2 2\n  1", (1, 1), "use dots"),
        ("33 1\n2  2", (2, 2), "use dots"),
        ("4.5.1 ..... 2.3.1", (1, 6), "join the rows with /"),
        ("2 2\n1 .\n1 .", (1, 1), "size or its first row"),
        ("4 5\n" + GRID, (1, 1), "the grid is 3 by 5"),
        ("5 3 7\n" + GRID, (1, 1), "promises 7 islands"),
        ("11x\n-1-", (2, 2), "log 1 is bent"),
        ("1-1 x--", (1, 3), "log 1 is bent or in pieces"),
        ("11111 x----", (1, 5), "longer than 4"),
        ("11-x 22--", (1, 1), "2 logs and 1 mine"),
        ("11-- 22--", (1, 1), "2 logs and 0 mines"),
        ("11-x 2-x", (1, 9), "row 2 has 3 cells"),
        ("11-x 2qx-", (1, 7), "'q' is not water"),
        ("1234567 xxxxxxx", (1, 7), "at most 6 logs"),
        ("11------x ---------", (1, 9), "at most 8x8"),
        ("1x" + "\n--" * 8, (9, 1), "at most 8x8"),
        ("1\u2014x\n2\u2014x", (1, 2), "long dash"),
        ("\n".join(["1" * 101] * 2), (1, 1), "at most 100x100"),
        ("1.\n" * 101, (1, 1), "at most 100x100"),
        ("101x2:a", (1, 1), "at most 100x100"),
        ("0x0:", (1, 1), "no cells"),
        ("3x3m5:1a1f", (1, 4), "from 1 to 4 bridges, but this game has m5"),
        ("3x3m1:5a1f", (1, 7), "1 to 4, but this one is 5"),
        ("7x7m2#12345", (1, 6), '"Specific"'),
        ("3x3:1a1e", (1, 9), "ends after 8 cells"),
        ("3x3:1a1g", (1, 8), "more cells"),
        ("https://puzz.link/p?nurikabe/5/5/g", (1, 21), "'nurikabe'"),
        ("https://example.com/puzzle", (1, 1), "holds no puzzle"),
        ("https://puzz.link/p?hashi/2/2/1g1g1", (1, 35), "more cells"),
        ("https://puzz.link/p?hashi/2/2/a", (1, 31), "this one is 10"),
        ("https://puzz.link/p?hashi/999999/2/1", (1, 27), "at most 100x100"),
        ("pzprv3/hashikake/1/3/1 . 1/1 0", (1, 28), "not the same all the way"),
        ("pzprv3/hashikake/1/3/1 1 ./0 1", (1, 30), "does not run between two islands"),
        ("pzprv3/hashikake/1/3/1 . 1/3 3", (1, 28), "found '3'"),
        ("pzprv3/hashikake/3/3/. 1 ./1 . 1/. 1 ./0 0/1 1/0 0/0 1 0/0 1 0", (1, 44), "crosses"),
        ("pzprv3\nhashikake\n2\n2\n1 1\n. .\n1", (7, 2), "ends after 3 of its 5 rows"),
        ("pzprv3/slither/1/1/.", (1, 8), "'slither'"),
        (save(game="Loopy"), (2, 12), "'Loopy'"),
        (save("L0,0,4,0,1"), (7, 13), "neighbouring"),
        (save(position=3), (6, 12), "should hold 2 moves"),
        (save("L0,0,2,0,2")[:-3], (7, 13), "should hold 10 characters"),
        (f"{ETUDE}\nsomething else\n{ETUDE}", (2, 1), "not a puzzle"),
        ("Dear reader,\nhello.", (1, 1), "not a puzzle"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", (3, 1), "not text"),
    ],
)
def test_bad_input_names_its_cause_and_place(text, place, cause):
    with pytest.raises(BadInput, match=rf"^Line {place[0]}, column {place[1]}: .*{re.escape(cause)}"):
        read(text)


@pytest.mark.parametrize("text", ["", " \n\n", "# nothing"])
def test_no_text_is_no_puzzle(text):
    with pytest.raises(BadInput, match="no puzzle"):
        read(text, drafts=True)


def test_a_first_row_of_islands_is_not_taken_for_a_size():
    assert read("3;;3\n;;\n;;\n1;;1") == read("3.3/.../.../1.1")
    assert read("2 3\n. 1") == read("23/.1")
    assert read("1 3 1\n. . .\n. 1 .") == read("131/.../.1.")


def test_a_short_link_leaves_water_and_a_dot_is_an_unknown_island():
    assert read("https://puzz.link/p?hashi/3/2/1g.") == read("1.?/...")
    assert read("1.?/...")[0].puzzle.islands[1] == Island(0, 2, None)


def test_a_river_code_is_read():
    assert read(RIVER.upper()) == [river.from_code(RIVER)]


def test_pzprv3_carries_its_bridges():
    (position,) = read(PZPRV3)
    assert drawn(position) == {((0, 0), (0, 1)): 2, ((0, 1), (2, 1)): 1, ((2, 1), (2, 2)): 1}
    assert position.won


def test_pzprv3_as_puzz_link_saves_it():
    text = 'pzprv3\nhashikake\n1\n3\n1 . 1 \n0 -1 \n\ninfo:{\n "metadata": {\n  "author": "x"\n }\n}\n'
    assert [drawn(position) for position in read(text + text)] == [{((0, 0), (0, 2)): MARK}] * 2


def test_a_save_is_replayed_as_far_as_its_position():
    history = (
        "L0,0,2,0,1",
        "L2,0,0,0,2;M0,0",
        "N4,0,4,2",
        "N4,0,4,2",
        ("RESTART", "4a5a1e2a3a1"),
        "L0,0,0,2,1",
    )
    top, left, right = ((0, 0), (0, 2)), ((0, 0), (2, 0)), ((0, 4), (2, 4))
    expected = [{}, {top: 1}, {top: 2}, {top: 2, right: MARK}, {top: 2}, {}, {left: 1}]
    assert [drawn(read(save(*history, position=number))[0]) for number in range(1, 8)] == expected


def test_a_file_saved_by_version_1_opens_whole():
    (position,) = read_file(Path(__file__).parents[1] / "fixtures" / "HASHI!_version1.txt")
    assert position.puzzle == read("3.4..2/....../3.?1../....../1.3..3")[0].puzzle
    assert drawn(position) == {
        ((0, 0), (0, 2)): 1,
        ((0, 0), (2, 0)): 2,
        ((2, 0), (2, 2)): MARK,
        ((2, 2), (2, 3)): 1,
        ((4, 2), (4, 5)): 2,
    }


def test_files_that_cannot_be_read(tmp_path):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(BadInput, match="cannot be read"):
            read_file(path)


@pytest.mark.parametrize(("text", "cause"), [("1.?", r"a \? island"), ("11", "touch"), ("1/1", "touch")])
def test_a_tatham_id_cannot_hold_everything(text, cause):
    with pytest.raises(BadInput, match=cause):
        hashi.WRITERS["tatham"](read(text)[0])


@needs_corpus
def test_published_puzzles_agree_in_both_formats_and_are_written_back():
    for row in table("hashi/published.tsv"):
        (position,) = read(row["puzzlink"])
        assert read(row["tatham"]) == [position]
        assert len(position.puzzle.islands) == int(row["islands"])
        assert hashi.to_code(position.puzzle) == row["puzzlink"]
        if all(map(position.puzzle.water_of, range(len(position.bridges)))):
            assert hashi.WRITERS["tatham"](position) == row["tatham"]


@needs_corpus
def test_the_files_of_the_corpus():
    folder = CORPUS / "hashi"
    typed = read("5x5m2:4a2c3b23e3a1a3a4a3")
    assert [read_file(path) for path in (folder / "typed").iterdir()] == [typed] * 5
    sizes = [(len(read_file(path)[0].puzzle.islands), path.name) for path in (folder / "coelho").iterdir()]
    assert len(sizes) == 48
    assert all(islands == int(name.split("_")[2]) for islands, name in sizes)
    assert read_file(folder / "saves/gen0.sav") == read("7x7:3e2g6a3c2i1b3h4d4a")
    assert read_file(folder / "saves/solved0.sav")[0].won
    assert read_file(folder / "saves/noloop0.sav") == read("7x7m4L:8b9b5e4g74b7a7h3b7a3e4a8")
    codes = [row["code"] for row in table("logs/known.tsv")]
    assert [logs.to_code(position) for position in read("\n".join(codes))] == codes
