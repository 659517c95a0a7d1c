"""Turns the pointer and commands into moves of a run's hand. No other part of Millrace reads them."""

from game.model.afloat.sorts import Sort
from game.model.afloat.things import Thing, direction
from game.model.commands import Command
from game.model.millrace import course
from game.model.millrace.run import Run
from game.scenes.afloat import View
from game.ui.events import LEFT_BUTTON, Event, Interrupted, Motion, Press, Release, Stroke
from game.ui.held import is_held, steered_way

_SPEED, _STIRRING_SPEED = 760, 260
_STARTING, _STOPPING = 7, 28
"""The rates a second at which the sight takes on the speed that the keys ask for."""
_THROWING_SPEED = 1150
_FIRST_SIGHT = 640 + 370j


class Steering:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.by_keys = False
        """Whether the keys or a pad steer, and not a pointer."""
        self.sight = _FIRST_SIGHT
        """Where the player points. A log that was taken by a key stays where it is, and is thrown there."""
        self._velocity = 0j

    def log_in_reach(self) -> Thing | None:
        """Return the log that would be taken now."""
        pool = self._run.pool
        if pool.hand.held or pool.hand.stirring:
            return None
        if not self.by_keys:
            return pool.within_grasp(self.sight, (Sort.LOG,))
        resting = (log for log in pool.all_of(Sort.LOG) if log.armed and not log.is_flying)
        return min(resting, key=lambda log: abs(log.spot - self.sight), default=None)

    def handle(self, event: Event, view: View) -> bool:
        hand = self._run.hand
        if isinstance(event, Press | Motion | Release):
            if self.by_keys:
                hand.drop()
            self.sight, self.by_keys = view.spot_at(event.at), False
            hand.move(self.sight)
        match event:
            case Press(_, button) if button == LEFT_BUTTON:
                self._run.press()
                return hand.held is not None
            case Release(_, button) if button == LEFT_BUTTON:
                hand.release()
            case Motion():
                return hand.held is not None
            case Interrupted():
                hand.drop()
            case Stroke() if event.means(Command.THROW):
                self._take_keys()
                self._take_or_throw()
                return True
            case Stroke() if event.means(Command.STEER):
                self._take_keys()
                return True
        return False

    def update(self, dt: float, view: View) -> None:
        pads, hand = view.services.screen.pads, self._run.hand
        way, stirs = steered_way(pads), is_held(Command.STIR, pads)
        if way:
            self._take_keys()
        if not self.by_keys:
            return
        wanted = way * (_STIRRING_SPEED if hand.stirring else _SPEED)
        self._velocity += (wanted - self._velocity) * min(1, dt * (_STARTING if way else _STOPPING))
        before, ahead = self.sight, self.sight + self._velocity * dt
        self.sight = complex(min(max(ahead.real, 0), course.WIDTH), min(max(ahead.imag, 0), course.HEIGHT))
        if stirs and not hand.stirring:
            hand.move(self.sight)
            hand.press(None)
        elif hand.stirring and not stirs:
            hand.drop()
        if hand.stirring:
            hand.move(self.sight)
            view.stir(before, self.sight)

    def _take_keys(self) -> None:
        if not self._run.hand.held and not self._run.hand.stirring:
            self.by_keys = True

    def _take_or_throw(self) -> None:
        hand = self._run.hand
        if hand.held:
            hand.throw(direction(self.sight - hand.held.spot) * _THROWING_SPEED)
        elif log := self.log_in_reach():
            hand.move(log.spot)
            hand.press(log)
