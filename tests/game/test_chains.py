"""Currents and big mines on the board: what is seen trails the rule, and never contradicts it."""

from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from pygame import Vector2

from game.boards.logs.chain import Chain
from game.boards.logs.motion import Run
from game.kinds.logs.kind import PREVIEW
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle, campaign_levels
from game.model.origin import Source
from solver.logs.search import slides
from tests.game.test_dragging_logs import Hand
from tests.player import FRAME
from tests.solver.logs.test_search import typed_puzzles

CHAIN_OF_THREE = "1-@-2-@ ------- ------3 ------- ------x"


class Diary(list):
    def run_ended(self, run):
        self.append(run.slide)

    def wave_ended(self, wave):
        self.append(wave)


def start(player, code):
    player.app.go.to_puzzle(ChosenPuzzle(KINDS["logs"], code, Source.FREE))
    player.send()


@settings(max_examples=150)
@given(typed_puzzles())
def test_a_chain_plays_out_as_the_rule_decided_and_no_log_passes_through_another(position):
    pushes = [slide for slide in slides(position) if len(slide.chain) > 1 or slide.turns]
    assume(pushes)
    push, diary = max(pushes, key=lambda slide: len(slide.chain)), Diary()
    chain = Chain(position, Run(push, Vector2(), 0), diary)
    while not chain.is_over:
        assert all(
            chain.resting[each.wave.struck.label] == each.wave.struck
            for each in chain.crests
            if each.wave.struck
        )
        runs = [run for run in chain.runs if run.distance <= run.slide.steps]
        seen = [[Vector2(cell) + run.afloat().offset[::-1] for cell in run.slide.log.cells] for run in runs]
        seen += [list(map(Vector2, log.cells)) for log in chain.resting.values()]
        assert all(a.distance_to(b) > 0.7 for one, other in combinations(seen, 2) for a in one for b in other)
        chain.update(1 / 30)
    assert sorted(chain.resting.values()) == list(push.after.logs)
    assert {mine.piece for mine in chain.mines()} == push.after.mines
    assert all(diary.index(wave) < diary.index(wave.throw) for wave in push.waves if wave.throw)


def test_a_chain_rises_in_sound_and_size_and_one_undo_takes_it_back(player, monkeypatch):
    start(player, CHAIN_OF_THREE)
    blasts, notes = [], []
    monkeypatch.setattr(player.app.stage, "blast", lambda _at, _side, force: blasts.append(force))
    monkeypatch.setattr(
        player.app.sounds, "play", lambda name, *rest: notes.extend(rest[2:] * (name == "link"))
    )
    player.drag_moves(["1R"])
    assert (player.attempt.won, player.board.busy) == (True, True)
    while player.board.busy:
        player.wait(3 * FRAME, 3 * FRAME)
    assert (len(blasts), blasts[0] < blasts[1] < blasts[2], notes) == (3, True, [2, 3])
    player.keys("z")
    assert (player.attempt.position, len(player.board.bodies())) == (player.attempt.start, 6)


def test_a_current_stops_the_hand_and_tugs_the_log_its_way(player):
    start(player, "11--s-- ------- ----x--")
    hand = Hand(player, "1").move(5, 0)
    assert hand.offset.x == pytest.approx(3, abs=0.05)
    assert 0.1 < hand.offset.y < 0.3
    hand.let_go()
    assert player.attempt.won


def test_the_water_flows_where_a_current_is(player):
    start(player, "11--s-- ------- ----x--")
    (stream,) = player.board.scenery().streams
    assert Vector2(stream.start).lerp(stream.end, 0.5) == player.board.geometry.lattice.centre((0, 4))
    assert (Vector2(stream.end) - stream.start).normalize() == (0, 1)


def test_the_preview_shows_where_every_log_of_a_chain_ends(player, monkeypatch):
    ghosts = set()
    monkeypatch.setattr("game.boards.logs.painter.draw_ghost", lambda *given: ghosts.add(given[2].cells))
    player.app.store.switch_assist(PREVIEW)
    start(player, CHAIN_OF_THREE)
    Hand(player, "1").move(1, 0)
    assert ghosts == {((0, 2),), ((0, 6),), ((4, 6),)}


@pytest.mark.parametrize(
    ("code", "words"),
    [("1e-s ---- -n-w --x-", "whirlpool"), ("1-@-2-- ------- ----x--", "wave threw a log off")],
)
def test_a_loss_names_its_cause(player, code, words):
    start(player, code)
    player.drag_moves(["1R"])
    while player.board.busy:
        player.wait(4 * FRAME, 4 * FRAME)
    player.wait(1)
    assert player.sees(words)


def test_a_piece_is_explained_until_an_etude_with_it_has_been_solved(player):
    start(player, "11--s-- ------- ----x--")
    assert player.sees("A current sends")
    player.solve()
    start(player, "1-@-2-s ------- ------x")
    assert (player.sees("A current sends"), player.sees("A big mine's waves")) == (False, True)


def test_one_push_is_not_taken_for_par_where_a_chain_could_be_shorter():
    kind = KINDS["logs"]
    for level in campaign_levels(kind):
        assert kind.fewest_conceivable_moves(kind.from_code(level.code)) <= level.par


def test_the_editor_places_and_turns_a_current_and_places_a_big_mine(player):
    player.app.go.to_editor(KINDS["logs"], KINDS["logs"].from_code("--- ---"))
    player.send()
    for key, column, clicks in (("c", 0, 2), ("c", 1, 1), ("b", 2, 1)):
        player.keys(key)
        for _ in range(clicks):
            player.click(player.board.geometry.lattice.centre((0, column)))
    assert KINDS["logs"].to_code(player.board.position) == "ss@ ---"
