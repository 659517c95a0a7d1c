"""A stretch of water in which things drift, collide and go off. pymunk does the collisions."""

import cmath
import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import pymunk

from game.model.afloat.clock import STEP_SECONDS
from game.model.afloat.clusters import are_linked, clusters
from game.model.afloat.hand import WHIRL_RADIUS, Hand
from game.model.afloat.sorts import Sort
from game.model.afloat.things import Blast, Bump, Caught, Chain, ChainEnd, Happening, Thing, direction

_STRIKING_SPEED = 170
"""The least speed at which a log sets off a mine. A slower one only nudges it."""
_FRONT_SPEED = 380
"""The speed of a blast's wave, which is about that of the crest that the water shows."""
_SHOVE_REACH, _SHOVE = 2.0, 230
"""How far that wave shoves things, as a multiple of the blast's reach, and the speed given at its centre."""
_BLAST_INTERVAL = 0.09
"""The fewest seconds between two blasts of a chain."""
_DRAG, _FLIGHT_DRAG, _WHIRL_DRAG, _SPIN_DRAG, _HELD_SPIN_DRAG = 2.2, 0.7, 8.0, 1.1, 5.0
"""The rates a second at which a thing takes on the water's motion."""
_CARRY_STEPS = 6
"""The steps from one pull of the water to the next. It changes slowly, so each step need not ask."""
_CARRY_SECONDS = _CARRY_STEPS * STEP_SECONDS
_NARROW_MISS, _VEERING = 0.24, 0.45
"""The angle within which a log in flight turns towards a mine, and its radians a second."""
_GRAB_SLACK = 26
_AUDIBLE_BUMP = 110
"""The least closing speed that counts as a bump."""
_BANK_THICKNESS, _BANK_BOUNCE = 40, 1.0
_LOG = 1
"""A log's collision type."""

Current = Callable[[Thing], complex]
"""A function that gives the velocity with which the water would carry a thing."""


@dataclass
class Front:
    """The wave that runs out from a blast. It catches ducks within `reach`, if it is part of a chain."""

    centre: complex
    reach: float
    chain: Chain | None
    shove: float = _SHOVE
    radius: float = 0.0
    passed: set[Thing] = field(default_factory=set)


class Pool:
    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._space.on_collision(_LOG, None, pre_solve=self._touch)
        self._things: dict[pymunk.Shape, Thing] = {}
        self._banks: list[pymunk.Segment] = []
        self._strikes: list[tuple[Thing, Thing]] = []
        self._happenings: list[Happening] = []
        self._doomed: set[Thing] = set()
        """The mines that a chain is on its way to. No wave moves them, so it runs as it was seen to lie."""
        self.hand = Hand(self._space)
        self.fronts: list[Front] = []
        self.chains: list[Chain] = []
        self.steps = 0
        self.streak = 0
        """The number of strikes since the last throw that missed."""

    @property
    def seconds(self) -> float:
        return self.steps * STEP_SECONDS

    @property
    def things(self) -> list[Thing]:
        return list(self._things.values())

    @property
    def mines(self) -> list[Thing]:
        return [thing for thing in self._things.values() if thing.is_mine]

    def all_of(self, sort: Sort) -> list[Thing]:
        return [thing for thing in self._things.values() if thing.sort is sort]

    def add(self, thing: Thing) -> Thing:
        thing.shape.collision_type = _LOG if thing.sort is Sort.LOG else 0
        self._space.add(thing.body, thing.shape)
        self._things[thing.shape] = thing
        return thing

    def remove(self, thing: Thing) -> None:
        if thing is self.hand.held:
            self.hand.drop()
        self._space.remove(thing.body, thing.shape)
        del self._things[thing.shape]

    def put(self, thing: Thing, spot: complex) -> None:
        thing.body.position = spot.real, spot.imag
        thing.moved()
        self._space.reindex_shapes_for_body(thing.body)

    def set_banks(self, *waterlines: Sequence[complex]) -> None:
        """Replace the banks. Each line runs clockwise round the water, as it is seen on the screen."""
        self._space.remove(*self._banks)
        self._banks = []
        for start, end in (pair for line in waterlines for pair in pairwise(line)):
            inland = -1j * direction(end - start) * _BANK_THICKNESS
            first, second = ((spot.real, spot.imag) for spot in (start + inland, end + inland))
            self._banks.append(pymunk.Segment(self._space.static_body, first, second, _BANK_THICKNESS))
            self._banks[-1].elasticity = _BANK_BOUNCE
        self._space.add(*self._banks)

    def within_grasp(self, spot: complex, sorts: Collection[Sort]) -> Thing | None:
        """Return the nearest thing of these sorts, if the spot is on it or nearly so."""
        things = (thing for thing in self._things.values() if thing.sort in sorts)
        nearest = min(things, key=lambda thing: thing.gap_to(spot), default=None)
        return nearest if nearest and nearest.gap_to(spot) < _GRAB_SLACK else None

    def step(self, current: Current) -> list[Happening]:
        """Let one step pass, and return what happened in it."""
        self.steps += 1
        self.hand.step()
        self._space.step(STEP_SECONDS)
        for thing in self._things.values():
            thing.moved()
        for log, mine in self._strikes:
            if log.shape in self._things and not mine.chain:
                self._strike(log, mine)
        if self.steps % _CARRY_STEPS == 0:
            self._carry(current)
            self._spread_fronts()
        if self.chains and (self._strikes or self.steps % _CARRY_STEPS == 0):
            self._burn_fuses()
        self._strikes.clear()
        happenings, self._happenings = self._happenings, []
        return happenings

    def _touch(self, arbiter: pymunk.Arbiter, *_: object) -> None:
        """Decide what comes of a log touching another thing, or with no other thing a bank."""
        log, other = self._things[arbiter.shapes[0]], self._things.get(arbiter.shapes[1])
        closing = (log.velocity / complex(*arbiter.normal)).real
        is_driven = log is self.hand.held or log.is_flying
        is_hard = is_driven and closing > 0 and abs(log.velocity) > _STRIKING_SPEED
        if other and other.sort is Sort.LOG and self.hand.held in (log, other):
            arbiter.process_collision = False  # A held log is lifted over the others.
        elif other and other.is_mine and other.armed and not other.chain and is_hard:
            arbiter.process_collision = False
            self._strikes.append((log, other))
        elif arbiter.is_first_contact and closing > _AUDIBLE_BUMP:
            if log.is_flying and other:
                log.bounced |= other.sort is Sort.ROCK
            elif log.is_flying:
                log.strayed, self.streak = True, 0
            self._happenings.append(Bump(complex(*arbiter.contact_point_set.points[0].point_a), closing))

    def _strike(self, log: Thing, mine: Thing) -> None:
        flight = 0 if log.thrown_from is None or log.strayed else abs(mine.spot - log.thrown_from)
        mine.chain, mine.due = Chain(mine.spot, flight, log.bounced, self.streak), self.seconds
        self.streak += 1
        self.chains.append(mine.chain)
        self.remove(log)

    def _carry(self, current: Current) -> None:
        """Draw each thing's motion towards that of the water, and end the flights that are spent."""
        hand = self.hand
        stirred = self._things.values() if hand.whirl_strength else ()
        crowd = sum(abs(thing.spot - hand.whirl) < WHIRL_RADIUS for thing in stirred)
        for thing in self._things.values():
            if thing.sort is Sort.ROCK:
                continue
            is_held, velocity = thing is hand.held, thing.velocity
            if thing.sort is Sort.LOG:
                spin_drag = _HELD_SPIN_DRAG if is_held else _SPIN_DRAG
                thing.body.angular_velocity *= math.exp(-spin_drag * _CARRY_SECONDS)
            if thing.is_flying and abs(velocity) < _STRIKING_SPEED:
                thing.land()
                self.streak = 0
            elif thing.is_flying and not thing.strayed:
                velocity *= cmath.rect(1, self._veer(thing))
            if not is_held:
                water, drag = current(thing), _FLIGHT_DRAG
                if not thing.is_flying:
                    water, hold = hand.swirl_at(thing.spot, water, crowd)
                    drag = _DRAG + (_WHIRL_DRAG - _DRAG) * hold
                thing.velocity = water + (velocity - water) * math.exp(-drag * _CARRY_SECONDS)

    def _veer(self, log: Thing) -> float:
        """Return the angle by which a log in flight turns towards a mine that it would narrowly miss."""
        velocity, most = log.velocity, _VEERING * _CARRY_SECONDS
        angles = (cmath.phase((mine.spot - log.spot) / velocity) for mine in self.mines if mine.armed)
        angle = min(angles, key=abs, default=math.pi)
        return min(max(angle, -most), most) if abs(angle) < _NARROW_MISS else 0

    def _spread_fronts(self) -> None:
        for front in self.fronts:
            front.radius += _FRONT_SPEED * _CARRY_SECONDS
            for thing in self.things:
                if abs(thing.spot - front.centre) <= front.radius and thing not in front.passed:
                    front.passed.add(thing)
                    self._meet(front, thing)
        self.fronts = [front for front in self.fronts if front.radius < _SHOVE_REACH * front.reach]

    def _meet(self, front: Front, thing: Thing) -> None:
        away, chain = thing.spot - front.centre, front.chain
        if chain and thing.sort is Sort.DUCK and abs(away) <= front.reach:
            self.remove(thing)
            self._happenings.append(Caught(thing))
        elif thing.sort is not Sort.ROCK and thing not in self._doomed:
            strength = max(0, 1 - abs(away) / (_SHOVE_REACH * front.reach))
            thing.velocity += direction(away) * front.shove * strength
            thing.body.angular_velocity += strength * math.sin(2 * thing.body.angle + away.real)

    def _set_off(self, mine: Thing, chain: Chain) -> None:
        """Blow up a mine, and light its neighbours' fuses to go off as its wave gets to them."""
        armed = [other for other in self.mines if other.armed and other is not mine]
        self._doomed.update(clusters([mine, *armed])[0].mines)
        self._doomed.remove(mine)
        for other in armed:
            if not other.chain and are_linked(mine, other):
                other.chain, other.due = chain, self.seconds + abs(other.spot - mine.spot) / _FRONT_SPEED
        chain.length, chain.next_blast = chain.length + 1, self.seconds + _BLAST_INTERVAL
        self.remove(mine)
        self.fronts.append(Front(mine.spot, mine.reach, chain))
        self._happenings.append(Blast(mine, chain, chain.length))

    def _burn_fuses(self) -> None:
        """Set off the mines that are due, and end the chains that have nothing more to do."""
        for mine in sorted((mine for mine in self._things.values() if mine.chain), key=lambda it: it.due):
            if (chain := mine.chain) and self.seconds >= max(mine.due, chain.next_blast):
                self._set_off(mine, chain)
        burning = {thing.chain for thing in self._things.values()}
        burning |= {front.chain for front in self.fronts if front.radius <= front.reach}
        self._happenings += [ChainEnd(chain) for chain in self.chains if chain not in burning]
        self.chains = [chain for chain in self.chains if chain in burning]
        if not self.chains:
            self._doomed.clear()
