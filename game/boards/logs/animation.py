"""The logs and mines as they are seen and heard, which trails what the rule has decided."""

from collections import defaultdict
from dataclasses import dataclass

from pygame import Vector2

from effects.scenery import Point
from game.boards.board import BoardServices
from game.boards.lattice import direction_of, vector_of
from game.boards.logs.chain import Chain, Crest
from game.boards.logs.geometry import Afloat, Geometry, mines_of
from game.boards.logs.hold import Hold, Obstacle
from game.boards.logs.motion import Run, Spring, force_of
from solver.grid import Cell, Direction
from solver.logs.rules import Log, Position, Slide, Wave

_ALARM_DISTANCE = 0.9
"""How near a held log has to be for a mine to blink, in cells."""
_BLINK_SECONDS = 0.3
_LEAST_BUMP, _LEAST_WASH = 1.5, 0.6
"""The least speeds at which a held log bumps, and makes a bow wave, in cells a second."""
_CELLS_TO_A_SLOSH = 1.6
"""How far a held log moves from one sound of water to the next."""
_RECOIL, _JOLT = 1.6, 3.2
"""The speeds that a usual knock gives to the log, and to the one that stops it."""
_FIRST_OF_A_CHAIN, _GROWTH_A_LINK = 1.2, 0.3
"""The force of a big mine's blast, and what each further blast of its chain adds."""
COUNT_SECONDS = 1.1


@dataclass
class Count:
    """The number of a blast in its chain, which shows for a moment where the mine lay."""

    cell: Cell
    number: int
    age: float = 0.0


class Animation:
    def __init__(self, services: BoardServices, geometry: Geometry, position: Position) -> None:
        self._stage, self._speaker = services.stage, services.speaker
        self.geometry = geometry
        self.position = position
        self.hold: Hold | None = None
        self.chain: Chain | None = None
        self.counts: list[Count] = []
        self._springs: defaultdict[str, Spring] = defaultdict(Spring)
        self._alarm_seconds: float | None = None
        self._sloshed = 0.0

    @property
    def runs(self) -> list[Run]:
        return self.chain.runs if self.chain else []

    def pieces(self) -> list[Afloat]:
        """Return the mines and logs as they are seen now."""
        chain, hold = self.chain, self.hold
        pieces = chain.mines() if chain else mines_of(self.position)
        for log in chain.resting.values() if chain else self.position.logs:
            x, y = self._springs[log.label].offset
            yaw = hold.yaw if hold and hold.log == log and not self._stage.calm else 0
            pieces.append(Afloat(log, (x, y), yaw))
        return [*pieces, *(run.afloat() for run in self.runs)]

    def seen(self, label: str) -> Afloat:
        return next(
            each for each in self.pieces() if isinstance(each.piece, Log) and each.piece.label == label
        )

    @property
    def lit_mines(self) -> frozenset[Cell]:
        """The mines whose lamps warn of a held log. With reduced motion they stay lit instead of blinking."""
        if self.hold is None or self.hold.lane.slide is None or self._alarm_seconds is None:
            return frozenset()
        lit = self._stage.calm or self._alarm_seconds % _BLINK_SECONDS < 0.6 * _BLINK_SECONDS
        return self.hold.lane.slide.mines if lit else frozenset()

    def take(self, log: Log, at: Point) -> None:
        """Put a log in the hand, which grips it at this point."""
        if self.chain and (self.chain.has_waves or log.label not in self.chain.resting):
            self.settle()
        afloat = self.seen(log.label)
        grip = (Vector2(at) - self.geometry.centre_of(afloat)) / self.geometry.side
        self.hold = Hold(self.position, log, self._springs[log.label], grip)
        self._stage.bob(self.geometry.body_of(afloat), 2)
        self._speaker.play("plop", 0.35, at)

    def jolt(self, label: str, direction: Direction) -> None:
        """Give a log a jolt that takes it nowhere."""
        self._springs[label].speed += Vector2(vector_of(direction)) * _RECOIL

    def slide(self, slide: Slide, hand_speed: float) -> None:
        self.settle()
        run = Run(slide, self._springs.pop(slide.log.label, Spring()).offset, hand_speed)
        self.hold, self.chain, self.position = None, Chain(self.position, run, self), slide.after
        if not run.began_at_the_end:
            self._speaker.play("slide", min(1, 0.4 + slide.steps / 8), self.geometry.centre_of(run.afloat()))

    def glide_to(self, position: Position) -> None:
        """Go to a position without a push, as after an undo."""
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
        self.hold, self.chain, self.position, self.counts = None, None, position, []

    def settle(self) -> None:
        """Bring the push, and all that it sets off, to its end at once."""
        if self.chain:
            self.chain.finish()
        self.chain = None

    def run_ended(self, run: Run) -> None:
        slide, force = run.slide, force_of(run.speed)
        heading = Vector2(vector_of(slide.heading))
        for cell in slide.mines:
            self._blast(cell, force, slide)
        if slide.lap:
            eye = self.geometry.centre_of(run.afloat())
            self._stage.splash(eye, 0.6 * self.geometry.side)
            self._speaker.play("plop", 1, eye)
        if slide.reeds:  # They give a little, and bring it back.
            self._springs[slide.log.label] = Spring(speed=heading * run.speed)
            if not run.began_at_the_end:
                self._rustle_reeds(slide)
        if slide.stopper or slide.rocks:
            self._springs[slide.log.label] = Spring(run.overrun)
            if not run.began_at_the_end:  # Otherwise it knocked while it was still in the hand.
                self._springs[slide.log.label].speed = heading * (-_RECOIL * force)
                self._knock(run.afloat(), slide.heading, slide.stopper or min(slide.rocks), force)

    def wave_ended(self, wave: Wave) -> None:
        if not self.position.contains(wave.cells[-1]):
            return
        ends = self._ends_of(Crest(wave, wave.reach - 0.5))
        self._stage.splash_along(*ends, 3)
        self._speaker.play("slide", 1, ends[0])
        if wave.throw:
            self._springs.pop(wave.throw.log.label, None)
        elif wave.struck:
            self.jolt(wave.struck.label, wave.direction)

    def _blast(self, cell: Cell, force: float, slide: Slide) -> None:
        assert self.chain
        centre, link = self.geometry.lattice.centre(cell), self.chain.blasts - 1
        if self.chain.has_waves:
            force = _FIRST_OF_A_CHAIN + _GROWTH_A_LINK * link
        self._stage.blast(centre, self.geometry.side, force)
        self._speaker.play("blast", min(1, 0.6 + 0.3 * force), centre)
        if self.chain.is_big(cell):
            self._speaker.play("surge", min(1, 0.7 + 0.1 * link), centre)
        if link and len(slide.mines) == 1:
            self._speaker.play("link", min(1, 0.6 + 0.1 * link), centre, degree=link + 1)
            self.counts.append(Count(cell, link + 1))

    def update(self, dt: float) -> None:
        hold = self.hold
        for label, spring in self._springs.items():
            if not hold or label != hold.log.label:
                shoved = hold and hold.lane.blocker and label == hold.lane.blocker.label
                spring.update(dt, hold.shove if hold and shoved else Vector2())
        if hold:
            self._follow(hold, dt)
        self._sound_alarm(dt)
        for count in self.counts:
            count.age += dt
        self.counts = [count for count in self.counts if count.age < COUNT_SECONDS]
        if self.chain:
            self._advance(self.chain, dt)

    def _advance(self, chain: Chain, dt: float) -> None:
        chain.update(dt)
        for run in chain.runs:
            if (afloat := run.afloat()).opacity == 1 and not run.arrived:
                self._wash(afloat, run.direction, run.speed, dt)
        for crest in chain.crests:
            # The picture of a crest is drawn over the water. This makes the water itself rise under it.
            if int(2 * crest.distance) > int(2 * (crest.distance - crest.speed * dt)):
                self._stage.splash_along(*self._ends_of(crest), 0.9)
        if chain.is_over:
            self.chain = None

    def _ends_of(self, crest: Crest) -> tuple[Point, Point]:
        x, y = self.geometry.beyond(crest.wave.origin, crest.wave.direction, crest.distance)
        down, right = Vector2(vector_of(crest.wave.direction)) * (0.4 * self.geometry.side)
        return (x - right, y - down), (x + right, y + down)

    def _follow(self, hold: Hold, dt: float) -> None:
        impact = hold.update(dt)
        afloat, speed = self.seen(hold.log.label), self._springs[hold.log.label].speed
        if impact > _LEAST_BUMP:
            self._bump(hold, afloat, force_of(impact))
        if speed.length() > _LEAST_WASH:
            self._wash(afloat, direction_of((speed.x, speed.y)), speed.length(), dt)
            self._sloshed += speed.length() * dt
        if self._sloshed > _CELLS_TO_A_SLOSH:
            self._sloshed = 0
            self._speaker.play("slide", min(1, 0.25 + speed.length() / 14), self.geometry.centre_of(afloat))

    def _bump(self, hold: Hold, afloat: Afloat, force: float) -> None:
        """Show a held log meeting the end of its lane."""
        lane = hold.lane
        if struck := lane.blocker or min(lane.rocks, default=None):
            self._knock(afloat, hold.direction, struck, force)
        elif lane.slide and lane.obstacle is Obstacle.REEDS:
            self._rustle_reeds(lane.slide)
        else:  # The log halts, and its bow wave goes on.
            self._stage.splash_along(*self.geometry.bow_of(afloat, hold.direction), 0.5 * force)

    def _wash(self, afloat: Afloat, direction: Direction, speed: float, dt: float) -> None:
        x, y = vector_of(direction)
        pixels = speed * self.geometry.side
        self._stage.bow_wave(*self.geometry.bow_of(afloat, direction), (x * pixels, y * pixels), dt)

    def _knock(self, afloat: Afloat, direction: Direction, other: Log | Cell, force: float) -> None:
        """Show a knock at the middle of the edge that the log shares with another, or with a rock."""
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

    def _rustle_reeds(self, slide: Slide) -> None:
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
