"""Every sentence of a plan or about a dead end is held against the plain rule, over the whole campaign."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from levels.catalogue import campaign
from levels.logs import from_code
from solver.logs import search
from solver.logs.dead_ends import why_dead
from solver.logs.plan import plan
from solver.logs.reasons import every_slide
from solver.logs.rules import Move, push
from solver.logs.search import analyse
from tests.solver.logs.test_search import plain_distances

slides = cache(search.slides)
STARTS = [from_code(level.code) for chapter in campaign("logs") for level in chapter.levels]
RARE_PLANS = (
    "v---- -v--- --v-x -12-- -12-x",  # A capture only costs time.
    "------ ------ 1@---- 1---xx -2---3 -2---3",  # A log has to leave the way of a wave.
    "----- -s1@@ o--2- --3x- o-3-w",  # A wave throws a log to its place.
)


@cache
def distances(start):
    return {position: left for position, left in plain_distances(start, slides).items() if not position.lost}


@pytest.fixture(scope="module", autouse=True)
def shared_slides():
    """Work out each position's slides once, for the solver's lines too, and free them afterwards."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "slides", slides)
        yield
    slides.cache_clear()
    distances.cache_clear()


def pushes_of(position, label):
    return [slide for slide in slides(position) if slide.log.label == label]


def pushes_to_come(position):
    seen, queue = {position}, [position]
    for reached in queue:
        for slide in slides(reached):
            yield slide
            if slide.after not in seen and not slide.after.lost:
                seen.add(slide.after)
                queue.append(slide.after)


def dead_end_claims(position, remark):
    """By each sentence's form, whether it is true."""
    whole_pushes = list(pushes_to_come(position))
    pushes = every_slide(whole_pushes)
    theirs = [slide for slide in pushes if slide.log.label in remark.labels]
    takers = [slide for slide in pushes if slide.mines & remark.mines]
    reached = {mine for slide in theirs for mine in slide.mines}
    return {
        "Log _ has nothing left to stop against, and faces no mine.": all(slide.adrift for slide in theirs),
        "Log _ can only drift off or end in a whirlpool.": all(slide.adrift or slide.lap for slide in theirs),
        "The marked big mine can no longer go off without losing the etude.": all(
            slide.after.lost for slide in whole_pushes if not remark.mines <= slide.after.mines
        ),
        "The marked mine can no longer be reached.": len(remark.mines) == 1 and not takers,
        "Log _ can no longer reach a mine.": not reached,
        "Log _ can no longer take one mine without another.": reached
        and all(len(slide.mines) != 1 for slide in theirs),
        "The marked mine can no longer be taken without another.": takers
        and all(len(slide.mines) > 1 for slide in takers),
        "Logs _ and _ can both reach only the marked mine.": reached == remark.mines
        and len(reached) == 1
        and {slide.log.label for slide in takers} >= set(remark.labels),
        "Only log _ can still reach the marked mines, and it can have but one.": len(remark.mines) > 1
        and reached >= remark.mines
        and set(takers) <= set(theirs),
    }


def test_what_is_said_of_a_dead_end_is_true_and_nothing_is_said_of_any_other_position():
    said, unexplained = Counter(), 0
    for start in STARTS:
        assert why_dead(start) is None
        live = [position for position, left in distances(start).items() if left]
        entered = {slide.after for position in live for slide in slides(position)}
        for position in (each for each in entered if distances(start).get(each, 0) is None):
            if remark := why_dead(position):
                form = re.sub(r"\d", "_", remark.text)
                assert tuple(re.findall(r"\d", remark.text)) == remark.labels
                assert dead_end_claims(position, remark)[form], (position, remark)
                said[form] += 1
            else:
                unexplained += 1
    assert len(said) >= 5
    assert said.total() > 9 * unexplained


def plan_claims(position, line, remark, left):
    """By the words that make a claim, whether it is true. `line` is the rest of the solution."""
    digits, first, line = re.findall(r"[Ll]og (\d)", remark.text), line[0], every_slide(line)
    label = (*digits, *remark.labels)[0]
    captures = [slide for slide in pushes_of(position, label) if slide.mines]
    after = [left.get(slide.after) for slide in captures]
    ghost, second = (*remark.ghosts, None, None)[:2]
    waves, lying = [wave for slide in line for wave in slide.waves], position.log_labelled(label)
    arrivals = [slide for slide in line if slide.end == ghost]
    stopped = [
        slide
        for slide in line
        if slide.stopper and [slide.stopper.label, slide.log.label] in (digits, [*remark.labels, *digits])
    ]

    def could_at_once():
        others = [log for log in position.logs if log.label != label]
        free = not any(
            cell in position.mines or any(cell in log.cells for log in others) for cell in ghost.cells
        )
        there = replace(position, logs=tuple(sorted([*others, ghost])))
        return free and remark.mines in [slide.mines for slide in pushes_of(there, label)]

    def faces_the_mine(*gone):
        rest = replace(
            position, logs=tuple(log for log in position.logs if log.label not in gone), mines=remark.mines
        )
        return any(slide.mines for slide in pushes_of(rest, label))

    return {
        "nothing else to do": lambda: left[position] - 1 in after,
        "ready for its wave": lambda: len(first.chain) > 1 and left[first.after] == left[position] - 1,
        "its wave would lose": lambda: (
            captures and all(slide.waves and slide.after.lost for slide in captures)
        ),
        "has to lie here when": lambda: any(
            {wave.origin} == remark.mines and wave.throw and wave.struck == ghost for wave in waves
        ),
        "would be safe here": lambda: (
            arrivals
            and any({wave.origin} == remark.mines and {*wave.cells} & {*lying.cells} for wave in waves)
            and not any(
                {wave.origin} == remark.mines and wave.throw and wave.struck == ghost for wave in waves
            )
        ),
        "wave can throw it": lambda: any(slide.thrown for slide in arrivals),
        r"First log . has to lie here": lambda: first.end == ghost,
        "can reach no mine": lambda: not captures,
        "more than one mine": lambda: captures and all(len(slide.mines) > 1 for slide in captures),
        "leaves no way to win": lambda: captures and set(after) == {None},
        "the long way round": lambda: min(each for each in after if each is not None) >= left[position],
        "is in the way": lambda: (
            faces_the_mine(*({log.label for log in position.logs} - {label}))
            and remark.mines not in [slide.mines for slide in captures]
        ),
        "out of the way here": lambda: arrivals,
        "from here, (so|and)": could_at_once,
        "once the way is clear": lambda: not could_at_once(),
        "It could|its mine from here": lambda: any(
            (slide.log, slide.mines) == (ghost, remark.mines) for slide in line
        ),
        "something must stop it": lambda: (
            ghost not in position.logs and any(slide.stopper for slide in arrivals)
        ),
        "a rock can stop it": lambda: any(slide.rocks for slide in arrivals),
        "reeds can hold it": lambda: any(slide.reeds for slide in arrivals),
        "has to stop log": lambda: any(slide.end == ghost for slide in stopped),
        "First get log": lambda: any((slide.stopper, slide.end) == (ghost, second) for slide in stopped),
        "can slide there from here": lambda: any((slide.log, slide.end) == (ghost, second) for slide in line),
    }


def test_what_a_plan_says_is_true_on_and_off_the_best_line():
    said = Counter()
    for start in (*STARTS, *map(from_code, RARE_PLANS)):
        analysis, left = analyse(start), distances(start)
        # The masters have hundreds of positions, each with a long line.
        winnable = [position for position in left if left[position]]
        for position in winnable[:: 1 + len(winnable) // 20]:
            line = analysis.line(position)
            move, (*remarks, last) = plan(analysis, position)
            assert left[push(position, move).after] == left[position] - 1
            assert last.text.startswith(f"Push log {move.label} {move.direction.name.lower()}: ")
            assert line[0].mines or (not remarks[0].ghosts and remarks[1].ghosts)
            for remark in remarks:
                claims = plan_claims(position, line, remark, left)
                made = [words for words in claims if re.search(words, remark.text)]
                assert made
                assert all(claims[words]() for words in made), (position, remark)
                said.update(made)
                if far := re.search(r"(\d+) moves away", remark.text):
                    assert remarks[1].ghosts[0] in [each.end for each in line[int(far[1]) - 1].chain]
    # No position is known that needs the last resort, which is there so that every position has a plan.
    assert set(said) == set(claims) - {"First log . has to lie here"}


def test_a_plan_tells_the_obstacle_then_the_subgoal_then_the_move():
    position = from_code("-11--- -----x 2---xx 2-33--")
    texts = [remark.text for remark in plan(analyse(position), position).remarks]
    assert texts[:2] == [
        "Log 1 can reach no mine as things stand.",
        "It could from here, so something must stop it there.",
    ]
    assert texts[-1] == "Push log 2 right: it becomes the stop for log 1, which is then the stop for log 3."


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("1-- --- --x", "Log 1 has nothing left to stop against, and faces no mine."),
        ("11- --- xx- --2", "Log 2 has nothing left to stop against, and faces no mine."),
        ("1-x-- --x-- ----- --2--", None),
        ("11--- xx--- --o-2", "Log 1 can no longer take one mine without another."),
    ],
)
def test_dead_ends(code, text):
    remark = why_dead(from_code(code))
    assert (remark and remark.text) == text


@pytest.mark.parametrize(
    ("code", "sequel"),
    [
        ("-11- 2--- 2--- --33 -xx- -x--", "log 2, which lines up with a mine."),
        ("-122 -1-- x--- x33- --44 --xx", "log 2, which stops it in turn."),
    ],
)
def test_the_move_says_what_the_stopped_log_gains(code, sequel):
    position = from_code(code)
    assert plan(analyse(position), position).remarks[-1].text.endswith(f"it becomes the stop for {sequel}")


def test_nothing_is_said_of_a_position_that_is_over():
    position = from_code("1x")
    for over in (push(position, Move.parse(move)).after for move in ("1R", "1L")):
        assert (plan(analyse(position), over), why_dead(over)) == (None, None)
