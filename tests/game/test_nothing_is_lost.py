"""Random lives of a player, against a plain model of what that player must still have."""

import pickle
import shutil
import tempfile
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache, reduce
from pathlib import Path

import time_machine
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from effects.stage import Stage
from game.background.jobs import Job, Jobs
from game.kinds.registry import KINDS
from game.model.chosen import ChosenPuzzle
from game.model.daily import daily_puzzle
from game.model.kind import DEAD_END
from game.model.origin import Source
from game.scenes.play.puzzle import Play
from game.shell.app import App
from game.storage import tenure
from levels.catalogue import catalogue
from solver.errors import IllegalMove, PuzzleError
from tests.windows import Windows

LOGS = KINDS["logs"]
PUZZLES = [catalogue("logs")[3034].code, "o1-o --x-", "o1-o --x- 2--x"]
DRAFTS = ["11-x", "1-o-x", "1x"]
MONDAY_NIGHT = datetime(2027, 1, 4, 23, 55)


@cache
def answer_to(request):
    return pickle.loads(request)()


@cache
def best_moves(position):
    return next(iter(LOGS.solutions(position, 1)), [])


class LateJobs(Jobs):
    """A solver that answers only when told to."""

    def solve(self, work, then, failed, **_):
        self._jobs.append(Job(Future(), then, failed, request=pickle.dumps(work)))
        return self._jobs[-1]

    def answer(self):
        for job in self._jobs:
            try:
                job.future.set_result(None if job.cancelled.is_set() else answer_to(job.request))
            except PuzzleError as error:
                job.future.set_exception(error)
        self.deliver()


@dataclass
class Scoresheet:
    """The moves of one puzzle, as a player would write them down, each with the help that it has had."""

    code: str
    moves: list = field(default_factory=list)
    helps: list = field(default_factory=list)
    cursor: int = 0
    opened_on: set = field(default_factory=set)

    @property
    def line(self):
        return " ".join(self.moves[: self.cursor]).rpartition("restart")[2].split()

    @property
    def position(self):
        return reduce(LOGS.play, self.line, LOGS.from_code(self.code))

    @property
    def is_over(self):
        return self.position.won or self.position.lost

    def write(self, move, visit_help):
        earlier = self.helps[self.cursor - 1] if self.line and move != "restart" else set()
        self.moves[self.cursor :], self.helps[self.cursor :] = [move], [earlier | visit_help]
        self.cursor += 1


def in_a_puzzle(life):
    return isinstance(life.player.scene, Play)


def can_move(life):
    return in_a_puzzle(life) and not life.sheet.is_over


class Life(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.travel = time_machine.travel(MONDAY_NIGHT.timestamp())
        self.clock, self.folder = self.travel.start(), Path(tempfile.mkdtemp())
        self.windows = Windows(self.folder / "home", LateJobs)
        self.player = self.windows.launch()
        self.sheets, self.stars, self.streak_days, self.draft = {}, {}, set(), None
        self.sheet, self.day, self.visit_help, self.assist = None, None, set(), False
        self.awaits_par = False
        self.run_points = []

    def teardown(self):
        try:
            self.end_the_game(killed=True)
            self.let_the_solver_answer()
            self.all_is_there()
        finally:
            self.windows.quit()
            self.travel.stop()
            shutil.rmtree(self.folder)

    def begin_visit(self, code, day):
        self.sheet, self.day, self.visit_help = self.sheets.setdefault(code, Scoresheet(code)), day, set()
        self.sheet.opened_on.add(date.today())

    def go_on(self):
        """Return to the last puzzle, unless it is open."""
        if not in_a_puzzle(self):
            self.open(self.sheet.code, self.day)

    def open(self, code, day):
        self.player.app.go.to_puzzle(ChosenPuzzle(LOGS, code, day or Source.FREE))
        self.player.send()
        self.begin_visit(code, day)

    def be_helped(self, kind):
        for helps in (self.visit_help, *self.sheet.helps):
            helps.add(kind)

    def make(self, move):
        assert self.player.scene.submit(move)
        self.player.send()
        self.note(move)

    def note(self, move):
        sheet = self.sheet
        sheet.write(move, self.visit_help)
        self.changed()
        if not sheet.position.won:
            return
        helps, par = sheet.helps[-1], len(best_moves(LOGS.from_code(sheet.code)))
        if "solution" not in helps:
            stars = 1 + ("hint" not in helps) + (len(sheet.line) == par)
            self.stars[sheet.code], self.awaits_par = max(stars, self.stars.get(sheet.code, 0)), True
            days_late = (date.today() - (self.day or date.min)).days
            if days_late == 0 or (days_late <= 1 and self.day in sheet.opened_on):
                self.streak_days.add(self.day.isoformat())
        del self.sheets[sheet.code]
        self.leave()

    def changed(self):
        if self.assist and self.sheet.line:
            self.be_helped("hint")

    @initialize(code=st.sampled_from(PUZZLES))
    def begin(self, code):
        self.paste(code)

    @rule(code=st.sampled_from(PUZZLES))
    def paste(self, code):
        self.player.open(code)
        self.begin_visit(code, None)

    @rule(days_ago=st.integers(0, 1))
    def open_a_daily(self, days_ago):
        day = date.today() - timedelta(days_ago)
        self.open(daily_puzzle(self.player.app.store.data, LOGS, day).code, day)

    @rule(choices=st.lists(st.integers(0, 23), min_size=1, max_size=3))
    def push(self, choices):
        self.go_on()
        for choice in choices:
            if can_move(self):
                legal = list(legal_moves(self.sheet.position))
                self.make(legal[choice % len(legal)])

    @rule(count=st.sampled_from([1, 99, 99]))
    def play_well(self, count):
        self.go_on()
        for move in best_moves(self.sheet.position)[:count]:
            self.make(move)

    @rule(keys=st.sampled_from(["z", "zz", "zy", "y", "r"]))
    def undo_redo_or_start_over(self, keys):
        self.go_on()
        sheet = self.sheet
        for key in keys:
            self.player.keys(key)
            cursor = sheet.cursor + {"z": -1, "y": 1, "r": 0}[key]
            if key == "r" and sheet.line:
                sheet.write("restart", self.visit_help)
            elif key != "r" and 0 <= cursor <= len(sheet.moves):
                sheet.cursor = cursor
                self.changed()

    @rule(plays_it=st.booleans())
    def take_a_hint(self, plays_it):
        self.go_on()
        self.player.scene.hints.clear()
        attempt, before = self.player.attempt, len(self.sheet.line)
        self.player.keys("g" if plays_it else "h")
        self.let_the_solver_answer()
        self.be_helped("hint")
        if attempt.moves_made > before:
            self.note(attempt.line[-1])

    @rule()
    def switch_the_dead_end_assist(self):
        self.player.app.store.switch_assist(DEAD_END)
        self.assist = not self.assist

    @rule(steps=st.sampled_from([1, 2, 40]), then=st.sampled_from(["leave", "kill", "esc"]))
    def watch_the_solution(self, steps, then):
        self.go_on()
        self.player.keys("s", "s")
        self.let_the_solver_answer()
        self.be_helped("solution")
        for _ in range(steps):
            if not self.player.attempt.won:
                self.player.choose("Step")
        if then == "esc":
            self.player.keys("esc")
            self.changed()
        elif then == "kill":
            self.end_the_game(killed=True)
        else:
            self.leave()

    @rule(code=st.sampled_from(DRAFTS))
    def edit(self, code):
        self.player.app.go.to_editor(LOGS)
        self.player.scene.submit(LOGS.from_code(code))
        self.draft = LOGS.editing.file_text(LOGS.from_code(code))

    @rule(pastes_again=st.booleans(), undoes=st.booleans())
    def remove_it_from_the_shelf(self, pastes_again, undoes):
        code, player = self.sheet.code, self.player
        self.open(code, None)
        self.leave()
        player.keys("m")
        player.choose(str(("remove", ("logs", code))))
        if pastes_again:
            player.open(code)
            player.app.go.back()
        if undoes:
            player.choose("Undo")
        else:
            del self.sheets[code]
        self.leave()

    @rule(points=st.integers(1, 9))
    def score_in_millrace(self, points):
        self.leave()
        self.player.app.go.to_millrace()
        self.player.scene.begin()
        self.player.scene.run.points = points
        self.player.send()
        self.run_points.append(points)

    @rule()
    def leave(self):
        self.player.app.go.back(9)
        self.player.send()

    @rule(killed=st.booleans())
    def end_the_game(self, killed):
        self.windows.quit(killed=killed)
        self.player = self.windows.launch()

    @precondition(lambda life: len(life.windows.players) < 3)
    @rule(code=st.sampled_from(PUZZLES), choice=st.integers(0, 23))
    def play_in_a_second_window_and_come_back(self, code, choice):
        first, visit = self.player, (self.sheet, self.day, self.visit_help)
        was_playing = in_a_puzzle(self)
        self.player = self.windows.launch()
        self.all_is_there()
        self.paste(code)
        self.push([choice])
        self.player = first
        first.choose("Play here")
        self.windows.run_until(lambda: first.app.store.is_saving)
        self.sheet, self.day, self.visit_help = visit
        if was_playing and self.sheet.code == code:
            self.begin_visit(code, None)

    @rule(hours=st.sampled_from([1, 24, -24, 48]))
    def move_the_clock(self, hours):
        self.clock.shift(timedelta(hours=hours))

    @rule()
    def let_the_solver_answer(self):
        self.player.send()
        while not self.player.app.jobs.idle:
            self.player.app.jobs.answer()
            self.player.send()
        self.awaits_par = False

    @invariant()
    def all_is_there(self):
        data = self.player.app.store.data
        saved = {
            code: (list(each.moves), each.cursor) for (_, code), each in data.attempts.items() if each.moves
        }
        assert saved == {code: (each.moves, each.cursor) for code, each in self.sheets.items() if each.moves}
        if in_a_puzzle(self):
            assert self.player.board.position == self.sheet.position
        assert sorted(run.points for run in data.runs.values()) == sorted(self.run_points)
        assert data.drafts.get("logs") == self.draft
        assert {day for day, _ in data.dailies} == self.streak_days
        stars = {code: result.stars for (_, code), result in data.results.items()}
        assert stars.keys() == self.stars.keys()
        assert all(0 <= self.stars[code] - stars[code] <= self.awaits_par for code in stars)


def legal_moves(position):
    for move in (log.label + way for log in position.logs for way in "URDL"):
        try:
            LOGS.play(position, move)
        except IllegalMove:
            continue
        yield move


def test_no_move_draft_star_or_streak_day_is_lost_and_no_star_is_given_unearned(monkeypatch):
    for name in ("update", "set_scenery", "set_place"):
        monkeypatch.setattr(Stage, name, lambda *_: None)
    monkeypatch.setattr("game.shell.app.Stage", cache(Stage))
    monkeypatch.setattr(tenure, "_POLL_SECONDS", 0.003)
    monkeypatch.setattr(App, "draw", lambda *_: None)
    # Shrinking a failure takes minutes, and a life is short enough to read.
    quick = settings(
        phases=[Phase.generate],
        max_examples=20,
        stateful_step_count=40,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(1)(Life), settings=quick)
