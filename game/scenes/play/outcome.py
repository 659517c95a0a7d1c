"""What follows the move that ends an attempt: the sounds, the card, the replay and the way on."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.model import journey
from game.model.commands import Command
from game.model.daily import is_solved, result_line
from game.model.journey import Milestone
from game.scenes import documents
from game.scenes.play import verdict
from game.scenes.play.playing import Playing
from game.scenes.play.replay import Replay
from game.ui.widgets import Action, Widget
from solver.messages import say

_STAR_VOLUME = 0.6


class Outcome:
    def __init__(self, play: Playing) -> None:
        self._play, self._services = play, play.services
        self._is_cornered = False
        self._age: float | None = None
        """The seconds since the move that ended the attempt was shown, or None before that."""
        self._replay: Replay | None = None
        data = play.services.store.data
        self._best_before = data.results.get(play.puzzle.key)
        self._awaited_gift = journey.next_gift(journey.total_stars(data))
        self._milestones_before = self._milestones()

    @property
    def is_shown(self) -> bool:
        return self._age is not None

    def follow_position(self) -> None:
        """Drop what was shown for the position before."""
        attempt = self._play.attempt
        self._age = self._replay = None
        is_own_and_open = attempt is self._play.visit.attempt and attempt.moves_made > 0 and not attempt.over
        self._is_cornered = is_own_and_open and attempt.kind.is_cornered(attempt.position)

    def skip_replay(self) -> None:
        if self._replay:
            self._replay.skip()
            self._replay = None

    def update(self, dt: float) -> None:
        play = self._play
        if self._replay:
            self._replay.update(dt)
        if self._age is not None:
            popped, self._age = verdict.stars_popped(self._age), self._age + dt
            if popped < verdict.stars_popped(self._age) <= play.attempt.stars(play.visit.par):
                self._services.speaker.play("score", _STAR_VOLUME)
        elif (play.attempt.over or self._is_cornered) and not play.board.busy:
            self._age = 0
            self._announce()

    def _announce(self) -> None:
        services, attempt, board = self._services, self._play.attempt, self._play.board
        if not attempt.won:
            services.speaker.play("lose")
        elif not attempt.saw_solution:
            services.stage.celebrate(board.extent)
            services.speaker.play("win")
            self._replay = None if services.store.data.settings.reduced_motion else Replay(attempt, board)
            gift, stars = self._awaited_gift, journey.total_stars(services.store.data)
            if gift and stars >= gift.stars:
                self._awaited_gift = journey.next_gift(stars)
                services.toast.say(say("Your stars have brought {gift} to the Pond.", gift=gift.name))

    def card(self, room: Rect, *, show_clock: bool) -> list[Widget]:
        """Make the card of the win or the loss, or nothing while there is neither to show."""
        play, layout, age = self._play, self._services.screen.layout, self._age
        if age is None:
            return []
        if not play.attempt.won:
            restart = Action(say("Start over"), play.restart, "restart", Command.AGAIN, id="start over")
            undo = Action(
                say("Take it back"), play.undo, "undo", Command.TAKE_BACK_LOSS, say("Undo"), id="take it back"
            )
            reason = play.attempt.loss or say("Every move from here loses.")
            return verdict.loss_card(layout, room, reason, [restart, undo], age)
        summary = verdict.summary(play.attempt, self._best_before, show_clock=show_clock)
        return verdict.win_card(
            layout, room, play.attempt.goals(play.visit.par), summary, self.actions(), age
        )

    def actions(self) -> list[Action]:
        """Return the ways on from a win. Playing a solved puzzle again is a new visit, with a clean slate."""
        play, go = self._play, self._services.go
        anew = partial(go.to_puzzle, replace(play.puzzle, moves=()))
        afresh = play.restart if play.attempt.saw_solution else anew
        again = Action(say("Again"), afresh, "restart", Command.AGAIN, id="again")
        if onward := self._way_onward():
            return [again, Action(say("Next"), onward, "next", Command.CONFIRM, id="next")]
        done = Action(say("Done"), go.back, "check", Command.CONFIRM, id="done")
        return [again, *self._share_actions(), done]

    def _milestones(self) -> set[Milestone]:
        data, puzzle = self._services.store.data, self._play.puzzle
        return journey.milestones(data, puzzle.kind, puzzle.step[0]) if puzzle.step else set()

    def _way_onward(self) -> Callable[[], None] | None:
        """Return what leads to a milestone that this win has reached, or else to the following puzzle."""
        go, puzzle = self._services.go, self._play.puzzle
        if (step := puzzle.step) and (reached := self._milestones() - self._milestones_before):
            if Milestone.CAMPAIGN in reached:
                return partial(go.to_ending, puzzle.kind)
            return partial(go.to_chapter_end, puzzle.kind, step[0])
        following = puzzle.following(self._services.store.data)
        return partial(go.to_puzzle, following) if following else None

    def _share_actions(self) -> list[Action]:
        data, puzzle = self._services.store.data, self._play.puzzle
        if not (puzzle.day and is_solved(data, puzzle.kind, puzzle.day)):
            return []
        copy = partial(documents.copy_text, self._services, partial(result_line, data, puzzle))
        return [Action(say("Copy result"), copy, "copy", Command.COPY, id="copy result")]
