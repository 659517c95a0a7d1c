"""The timing of one push and all that it sets off. Lengths are cells.

The rule settles waves one after another. Here they run together, unless one has to wait for another's log.
"""

from dataclasses import dataclass
from typing import Protocol

from pygame import Vector2

from game.boards.logs.geometry import Afloat, mines_of
from game.boards.logs.motion import Run
from solver.grid import Cell
from solver.logs.pieces import Piece
from solver.logs.rules import Position, Slide, Wave

_FIRST_WAVE_SPEED, _WAVE_GAIN, _THROW_SPEED = 2.6, 3.0, 7.5  # A wave is slow while the flash hides it.
"""A wave's first speed, what it gains with each cell, and a thrown log's speed, in cells a second."""
_FUSE_SECONDS = 0.22
"""How long a big mine swells before it goes off, so that each link of a chain is a beat of its own."""
_SWELLING = 0.35
_WAVE_START, _SHORT_OF_A_CELL = 0.35, 0.45
"""How far from the middle of its mine a crest rises, and from the middle of a cell it strikes."""


@dataclass
class Crest:
    """The front of a wave, which has come so far from its mine."""

    wave: Wave
    distance: float = _WAVE_START

    @property
    def speed(self) -> float:
        return min(_FIRST_WAVE_SPEED + _WAVE_GAIN * (self.distance - _WAVE_START), 1.5 * _THROW_SPEED)

    @property
    def left(self) -> float:
        return self.wave.reach - _SHORT_OF_A_CELL - self.distance


@dataclass
class _Going:
    """A log on its way, and the wave that threw it, if any."""

    run: Run
    cause: Wave | None
    fuse: float
    """The seconds from its arrival to the blast."""


class Witness(Protocol):
    """Whoever makes the chain seen and heard."""

    def run_ended(self, run: Run) -> None: ...

    def wave_ended(self, wave: Wave) -> None: ...


class Chain:
    def __init__(self, before: Position, first: Run, witness: Witness) -> None:
        self._before, self._witness, waves = before, witness, first.slide.waves
        self.has_waves = bool(waves)
        self.resting = {log.label: log for log in before.logs}
        self.blasts = 0
        """How many mines have gone off."""
        self.crests: list[Crest] = []
        self._gone: set[Cell] = set()
        self._going: list[_Going] = []
        self._waiting, self._unsettled = list(waves), list(waves)
        self._start(first, None)

    @property
    def runs(self) -> list[Run]:
        return [going.run for going in self._going]

    @property
    def is_over(self) -> bool:
        return not (self._going or self._unsettled)

    @property
    def fuses(self) -> dict[Cell, float]:
        """The big mines that have been met, with the share of their fuse that has burnt."""
        lit = (going for going in self._going if going.run.arrived)
        return {cell: 1 - going.fuse / _FUSE_SECONDS for going in lit for cell in going.run.slide.mines}

    def is_big(self, mine: Cell) -> bool:
        return self._before.pieces[mine] is Piece.BIG_MINE

    def mines(self) -> list[Afloat]:
        swelling: dict[object, float] = {cell: 1 + _SWELLING * burnt**2 for cell, burnt in self.fuses.items()}
        left = (mine for mine in mines_of(self._before) if mine.piece not in self._gone)
        return [mine._replace(scale=swelling.get(mine.piece, 1)) for mine in left]

    def update(self, dt: float) -> None:
        for going in list(self._going):
            going.fuse -= dt * going.run.arrived
            going.run.update(dt)
            if going.run.arrived and going.fuse <= 0:
                self._end_run(going)
        for crest in list(self.crests):
            crest.distance += crest.speed * dt
            if crest.left <= 0:
                self._end_wave(crest)
        self._release_waves()

    def finish(self) -> None:
        """Let everything that is still to come happen at once."""
        while not self.is_over:
            for going in list(self._going):
                going.run.finish()
                self._end_run(going)
            self._release_waves()
            for crest in list(self.crests):
                self._end_wave(crest)

    def _start(self, run: Run, cause: Wave | None) -> None:
        del self.resting[run.slide.log.label]
        self._going.append(_Going(run, cause, _FUSE_SECONDS * any(map(self.is_big, run.slide.mines))))

    def _end_run(self, going: _Going) -> None:
        slide = going.run.slide
        self._going.remove(going)
        if slide.stopper or slide.rocks or slide.reeds:
            self.resting[slide.log.label] = slide.end
        if going.cause:
            self._unsettled.remove(going.cause)
        self._gone |= slide.mines
        self.blasts += bool(slide.mines)
        self._witness.run_ended(going.run)

    def _end_wave(self, crest: Crest) -> None:
        wave = crest.wave
        self.crests.remove(crest)
        self._witness.wave_ended(wave)
        if wave.throw:
            self._start(Run(wave.throw, Vector2(), _THROW_SPEED), wave)
        else:
            self._unsettled.remove(wave)

    def _release_waves(self) -> None:
        """Start each wave whose mine has gone off, unless it has to wait for an earlier one."""
        for wave in [wave for wave in self._waiting if wave.origin in self._gone]:
            earlier = self._unsettled[: self._unsettled.index(wave)]
            if not any(_in_each_others_way(other, wave) for other in earlier):
                self._waiting.remove(wave)
                self.crests.append(Crest(wave))


def _in_each_others_way(one: Wave, other: Wave) -> bool:
    return bool(_changed(one.throw) & _needed(other) or _changed(other.throw) & _needed(one))


def _changed(throw: Slide | None) -> set[Cell]:
    return throw.swept.union(throw.log.cells) if throw else set()


def _needed(wave: Wave) -> set[Cell]:
    """Return the cells whose contents decide what the wave does."""
    if wave.throw:
        return _changed(wave.throw).union(wave.cells, wave.throw.end.moved(wave.throw.heading, 1).cells)
    return {*wave.cells, *(wave.struck.moved(wave.direction, 1).cells if wave.struck else ())}
