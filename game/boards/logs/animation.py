"""The logs and mines as they are seen and heard, which trails what the rule has decided."""

from collections import defaultdict

from pygame import Vector2

from effects.scenery import Point
from game.boards.board import BoardServices
from game.boards.lattice import direction_of, vector_of
from game.boards.logs.geometry import Afloat, Geometry
from game.boards.logs.hold import Hold, Obstacle
from game.boards.logs.motion import Run, Spring, force_of
from solver.grid import Cell, Direction
from solver.logs.rules import Log, Position, Slide

_ALARM_DISTANCE = 0.9
"""A mine blinks when a held log is this many cells from it, or nearer."""
_BLINK_SECONDS = 0.3
_LEAST_BUMP, _LEAST_WASH = 1.5, 0.6
"""Speeds, in cells a second."""
_CELLS_TO_A_SLOSH = 1.6
_RECOIL, _JOLT = 1.6, 3.2
"""The speeds that a usual knock gives to the log, and to the one that stops it."""


class Animation:
    def __init__(self, services: BoardServices, geometry: Geometry, position: Position) -> None:
        self._stage, self._speaker = services.stage, services.speaker
        self.geometry = geometry
        self.position = position
        self.hold: Hold | None = None
        self.run: Run | None = None
        self._springs: defaultdict[str, Spring] = defaultdict(Spring)
        self._alarm_seconds: float | None = None
        self._sloshed = 0.0

    def pieces(self) -> list[Afloat]:
        run, hold = self.run, self.hold
        mines = self.position.mines | (run.slide.mines if run else frozenset())
        pieces = [Afloat(cell) for cell in sorted(mines)]
        for log in self.position.logs:
            if not run or log.label != run.slide.log.label:
                x, y = self._springs[log.label].offset
                yaw = hold.yaw if hold and hold.log == log and not self._stage.calm else 0
                pieces.append(Afloat(log, (x, y), yaw))
        return [*pieces, run.afloat()] if run else pieces

    def seen(self, label: str) -> Afloat:
        return next(
            each for each in self.pieces() if isinstance(each.piece, Log) and each.piece.label == label
        )

    @property
    def lit_mines(self) -> frozenset[Cell]:
        """With reduced motion a lamp stays lit instead of blinking."""
        if self.hold is None or self.hold.lane.slide is None or self._alarm_seconds is None:
            return frozenset()
        lit = self._stage.calm or self._alarm_seconds % _BLINK_SECONDS < 0.6 * _BLINK_SECONDS
        return self.hold.lane.slide.mines if lit else frozenset()

    def take(self, log: Log, at: Point) -> None:
        if self.run and self.run.slide.log.label == log.label:
            self.settle()
        afloat = self.seen(log.label)
        grip = (Vector2(at) - self.geometry.centre_of(afloat)) / self.geometry.side
        self.hold = Hold(self.position, log, self._springs[log.label], grip)
        self._stage.bob(self.geometry.body_of(afloat), 2)
        self._speaker.play("plop", 0.35, at)

    def jolt(self, label: str, direction: Direction) -> None:
        """For a push that the rule refused."""
        self._springs[label].speed += Vector2(vector_of(direction)) * _RECOIL

    def slide(self, slide: Slide, hand_speed: float) -> None:
        self.settle()
        self.hold, self.position = None, slide.after
        self.run = Run(slide, self._springs.pop(slide.log.label, Spring()).offset, hand_speed)
        if not self.run.began_at_the_end:
            self._speaker.play(
                "slide", min(1, 0.4 + slide.steps / 8), self.geometry.centre_of(self.run.afloat())
            )

    def glide_to(self, position: Position) -> None:
        geometry = self.geometry
        seen = {each.piece.label: each for each in self.pieces() if isinstance(each.piece, Log)}
        for log in position.logs:
            rest = geometry.rect_of(log).center
            if log.label in seen:
                self._springs[log.label] = Spring(
                    (Vector2(geometry.centre_of(seen[log.label])) - rest) / geometry.side
                )
            else:
                self._stage.splash(rest, 0.5 * geometry.side)
        for cell in position.mines - self.position.mines:
            self._stage.ripple(geometry.lattice.centre(cell), 0.5)
        self.hold, self.run, self.position = None, None, position

    def settle(self) -> None:
        """Bring the run to its end at once."""
        if self.run is None:
            return
        run, self.run = self.run, None
        run.finish()
        slide, force = run.slide, force_of(run.speed)
        for cell in slide.mines:
            centre = self.geometry.lattice.centre(cell)
            self._stage.blast(centre, self.geometry.side, force)
            self._speaker.play("blast", min(1, 0.6 + 0.3 * force), centre)
        if slide.reeds:  # They give a little, and bring it back.
            self._springs[slide.log.label] = Spring(speed=run.heading * run.speed)
            if not run.began_at_the_end:
                self._catch(slide)
        if slide.stopper or slide.rocks:
            self._springs[slide.log.label] = Spring(run.overrun)
            if not run.began_at_the_end:  # Otherwise it knocked while it was still in the hand.
                self._springs[slide.log.label].speed = run.heading * (-_RECOIL * force)
                self._knock(run.afloat(), slide.direction, slide.stopper or min(slide.rocks), force)

    def update(self, dt: float) -> None:
        hold = self.hold
        for log in self.position.logs:
            if not hold or log != hold.log:
                shoved = hold and log == hold.lane.blocker
                self._springs[log.label].update(dt, hold.shove if hold and shoved else Vector2())
        if hold:
            self._follow(hold, dt)
        self._sound_alarm(dt)
        if self.run:
            self.run.update(dt)
            if self.run.afloat().opacity == 1:
                self._wash(self.run.afloat(), self.run.slide.direction, self.run.speed, dt)
            if self.run.arrived:
                self.settle()

    def _follow(self, hold: Hold, dt: float) -> None:
        impact = hold.update(dt)
        afloat, speed = self.seen(hold.log.label), self._springs[hold.log.label].speed
        lane = hold.lane
        if impact > _LEAST_BUMP and (struck := lane.blocker or min(lane.rocks, default=None)):
            self._knock(afloat, hold.direction, struck, force_of(impact))
        elif impact > _LEAST_BUMP and lane.slide and lane.slide.reeds:
            self._catch(lane.slide)
        elif impact > _LEAST_BUMP:  # The log halts, and its bow wave goes on.
            self._stage.splash_along(*self.geometry.bow_of(afloat, hold.direction), 0.5 * force_of(impact))
        if speed.length() > _LEAST_WASH:
            self._wash(afloat, direction_of((speed.x, speed.y)), speed.length(), dt)
            self._sloshed += speed.length() * dt
        if self._sloshed > _CELLS_TO_A_SLOSH:
            self._sloshed = 0
            self._speaker.play("slide", min(1, 0.25 + speed.length() / 14), self.geometry.centre_of(afloat))

    def _wash(self, afloat: Afloat, direction: Direction, speed: float, dt: float) -> None:
        x, y = vector_of(direction)
        pixels = speed * self.geometry.side
        self._stage.bow_wave(*self.geometry.bow_of(afloat, direction), (x * pixels, y * pixels), dt)

    def _knock(self, afloat: Afloat, direction: Direction, other: Log | Cell, force: float) -> None:
        """At the middle of what the log shares with the other, or with the cell of a rock."""
        first, last = self.geometry.bow_of(afloat, direction)
        rect = (
            self.geometry.rect_of(other) if isinstance(other, Log) else self.geometry.lattice.cell_rect(other)
        )
        facing = rect.inflate(self.geometry.side // 2, self.geometry.side // 2)
        (x, y), (far_x, far_y) = facing.clipline(first, last) or (first, last)
        contact = (x + far_x) / 2, (y + far_y) / 2
        self._stage.knock(contact, self.geometry.side, force)
        self._speaker.play("knock", min(1, 0.65 * force), contact)
        if isinstance(other, Log):
            self._springs[other.label].speed += Vector2(vector_of(direction)) * (_JOLT * force)

    def _catch(self, slide: Slide) -> None:
        centre = self.geometry.lattice.centre(min(slide.reeds))
        self._stage.ripple(centre, 0.6)
        self._speaker.play("plop", 0.6, centre)

    def _sound_alarm(self, dt: float) -> None:
        hold, before = self.hold, self._alarm_seconds
        threatens = hold and hold.lane.obstacle is Obstacle.MINE and hold.would_push
        if not (hold and threatens and hold.room_left < _ALARM_DISTANCE):
            self._alarm_seconds = None
            return
        self._alarm_seconds = 0 if before is None else before + dt
        if before is None or before // _BLINK_SECONDS != self._alarm_seconds // _BLINK_SECONDS:
            self._speaker.play("tick", 1, self.geometry.centre_of(self.seen(hold.log.label)))
