"""Hashi being played."""

import math
from collections.abc import Callable

from pygame import Rect

from effects.drawing.colour import Colour
from effects.scenery import Body, Point, Scenery
from game.boards.board import Board, BoardServices, Viewpoint
from game.boards.hashi import hint_signs, painter
from game.boards.hashi.camera import Camera, needs_more_width
from game.boards.hashi.geometry import Geometry
from game.boards.hashi.gestures import Gestures, Intent
from game.boards.hashi.hand import Hand
from game.boards.hashi.island_sheet import IslandSheet
from game.boards.hashi.landing import Landing, Strand
from game.boards.hashi.lights import Lights
from game.boards.hashi.minimap import Minimap
from game.boards.hashi.note_tools import mode_tool, standing_note, trial_tool
from game.kinds.hashi.kind import GRID, WARNINGS
from game.model.commands import Command, Device
from game.ui import shapes
from game.ui.bindings import first_name
from game.ui.blocks import Note
from game.ui.canvas import Canvas
from game.ui.events import Event
from game.ui.prompts import Prompt
from game.ui.theme import BLUE, CREAM, RED, paint
from game.ui.widgets import Action
from solver.hashi import notes
from solver.hashi.lesson import Page
from solver.hashi.rules import Pencil, Position, move_text, parse_move
from solver.hashi.warnings import looped_lanes, warnings
from solver.messages import say, say_in, side_by_side

_REFUSAL_SECONDS = 0.9
_SHUDDER_PIXELS, _SHUDDER_RATE = 3, 40
"""How far the signs of a refused bridge shake, and how fast, in radians a second."""
_BEACON_SECONDS, _BEACON_PERIOD = 0.7, 2.0
"""How long the ring takes to close in on a hint's island, and how often it does so."""
_CASCADE_SECONDS, _LONGEST_STAGGER = 0.7, 0.06
"""The longest that many bridges take to land in a wave across the board, and the longest between two."""
_MOST_LANDINGS, _MOST_RINGS = 150, 6
"""The most changed lanes that one move animates, and about the most that make rings on the water."""
_RING_FORCE, _FULL_RING_CELL = 3.5, 55
"""How hard a bridge strikes the water, where cells are at least so many design units wide."""
_NEXT_PENCIL = {None: Pencil.AT_MOST_ONE, Pencil.AT_MOST_ONE: Pencil.AT_LEAST_ONE, Pencil.AT_LEAST_ONE: None}


def _how_to_unlock(device: Device) -> str:
    if device is Device.FINGER:
        return say("That island is locked. Switch on Marks, and tap it to unlock it.")
    key = first_name(Command.LOCK, device)
    if device is Device.PAD:
        return say("That island is locked. Press {button} on it to unlock it.", button=key)
    return say("That island is locked. Right click it, or press {key} on it, to unlock it.", key=key)


class HashiBoard(Board[Position]):
    thumbnail = staticmethod(painter.thumbnail)

    def __init__(self, services: BoardServices, position: Position, submit: Callable[[str], bool]) -> None:
        super().__init__(services, position, submit)
        self.gestures = Gestures(
            Camera(position.puzzle, self.layout.page, self.layout), self._change, self._lock
        )
        self._warnings, self._looped = warnings(position), looped_lanes(position)
        self._landings: list[Landing] = []
        self._built_from: int | None = None
        self._refused_lane, self._refusal_left = 0, 0.0
        self._revealed: Page | None = None
        """The page of the hint that the view has been moved to."""
        self._hint_age = 0.0
        self._resumed: Viewpoint | None = None
        """The viewpoint of an earlier visit, until the board has been arranged."""
        self._lights = Lights()
        self._island_sheet = IslandSheet()
        self._minimap = Minimap()
        self._drawn: object = None
        """All that the island sheet depended on when it was last changed."""

    @property
    def camera(self) -> Camera:
        return self.gestures.camera

    @property
    def geometry(self) -> Geometry:
        return self.camera.geometry

    @property
    def _hand(self) -> Hand:
        return Hand(self.gestures, self.position)

    @property
    def extent(self) -> Rect:
        return self.geometry.lattice.rect.clip(self.camera.area)

    def arrange(self, area: Rect) -> None:
        if self._resumed or (area, self.layout) != (self.camera.area, self.camera.layout):
            self.gestures.camera = Camera(self.position.puzzle, area, self.layout, self.viewpoint)
            self._resumed = None

    @property
    def viewpoint(self) -> Viewpoint | None:
        return self._resumed or self.camera.viewpoint

    def look_from(self, viewpoint: Viewpoint | None) -> None:
        self._resumed = viewpoint

    @property
    def in_view(self) -> frozenset[int]:
        centres = self.geometry.centres if self.camera.zoomed else ()
        return frozenset(island for island, centre in enumerate(centres) if self.camera.shows(centre))

    def gesture(self, move: str) -> tuple[Point, Point]:
        first, second, _ = self.position.puzzle.lanes[parse_move(self.position.puzzle, move)[0][0]]
        return self.geometry.centres[first], self.geometry.centres[second]

    def needs_more_width(self, area: Rect) -> bool:
        return needs_more_width(self.position.puzzle, area, self.layout)

    def tools(self) -> list[Action]:
        cursor = self.gestures.cursor
        zooms = self.camera.tools(None if cursor is None else self.position.puzzle.islands[cursor].cell)
        return [mode_tool(self.gestures), trial_tool(self.position, self._submit_note), *zooms]

    def prompts(self) -> list[Prompt]:
        does = say("Build") if self.gestures.mode is Intent.CYCLE else say_in("verb", "Mark")
        if self.gestures.selected is not None:
            return [Prompt(Command.MOVE, does), Prompt(Command.BACK, say("Cancel"))]
        zoom = [Prompt(Command.ZOOM_IN, say("Zoom in"))] if self.camera.can_zoom else []
        return [Prompt(Command.CONFIRM, say("Choose an island")), Prompt(Command.BUILD, does), *zoom]

    @property
    def note(self) -> Note | None:
        return standing_note(self.gestures, self.position, self._submit_note)

    def _submit_note(self, move: str, at: Point | None = None) -> None:
        self.acting_at = at
        if self.submit(move):
            self.services.speaker.play("plank", 0.3, at)

    def _lock(self, island: int) -> None:
        self._submit_note(notes.lock_text(self.position.puzzle, island), self.geometry.centres[island])

    def handle(self, event: Event) -> bool:
        return self.camera.handle(event) if self.position.won else self.gestures.handle(event, self.position)

    def _change(self, lane: int, intent: Intent, island: int | None) -> None:
        self._built_from, self.acting_at = island, self.geometry.lane_rect(lane, 0).center
        puzzle, count = self.position.puzzle, intent.applied_to(self.position, lane)
        if intent is Intent.PENCIL:
            pencil = _NEXT_PENCIL[dict(self.position.notes.pencilled).get(lane)]
            self._submit_note(notes.pencil_text(puzzle, lane, pencil), self.acting_at)
        elif count == self.position.bridges[lane]:
            pass  # A drag has run on over a full lane.
        elif notes.is_locked(self.position, lane):
            self.refuse(_how_to_unlock(self.services.screen.device))
        elif not self.submit(move_text(puzzle, ((lane, count),))):
            self._refused_lane, self._refusal_left = lane, _REFUSAL_SECONDS
        self._built_from = None

    @property
    def explanation(self) -> str:
        found = self._warnings
        messages = (
            (found.overfull, say("A spiked island has too many bridges.")),
            (found.starved, say("A square island can no longer get enough bridges.")),
            (found.isolated, say("The islands in lifebelts are cut off from the rest.")),
            (self._looped, say("The red bridges form a loop, which this puzzle forbids.")),
        )
        warned = self.services.assist_on(WARNINGS)
        return side_by_side((message for culprits, message in messages if culprits and warned), "\n")

    @property
    def busy(self) -> bool:
        return bool(self._landings)

    def show(self, position: Position, move: str | None) -> None:
        before, self.position, self._warnings = self.position, position, warnings(position)
        self._looped = looped_lanes(position)
        if position.won:
            self.gestures.cancel()
            while self.camera.zoomed:
                self.camera.zoom(-1, self.camera.area.center)
        changed = [lane for lane, count in enumerate(position.bridges) if count != before.bridges[lane]]
        self._landings = [landing for landing in self._landings if landing.bridge.lane not in changed]
        self.gestures.hovered_lane = None
        if before.won:
            self._lights.clear()
            self.services.stage.sweep()
        for lane in changed[:_MOST_RINGS]:
            if before.bridges[lane] > max(0, position.bridges[lane]):
                self._ring(lane, 0.5)
        if move is None or not changed:
            return
        built = self._strands_built(before, changed) if len(changed) <= _MOST_LANDINGS else []
        for place, strand in enumerate(built):
            force = (place % (1 + len(built) // _MOST_RINGS) == 0) * (1 if len(built) <= 2 else 0.6)
            wait = place * min(_LONGEST_STAGGER, _CASCADE_SECONDS / len(built))
            self._landings.append(Landing(strand, force, wait))
        self.services.speaker.play(
            "plank" if built else "plop", 0.6, self.geometry.lane_rect(changed[0], 0).center
        )
        if not built:
            self._light_up(changed[-1])

    def _strands_built(self, before: Position, changed: list[int]) -> list[Strand]:
        hold, bridges = self.gestures.released, self.position.bridges
        share = self._hand.unrolled(hold) if hold else 0
        return [
            Strand(lane, strand, bridges[lane], before.puzzle.lanes[lane].second == self._built_from, share)
            for lane in changed
            for strand in range(max(0, before.bridges[lane]), bridges[lane])
        ]

    def settle(self) -> None:
        self._land(self._landings)

    def _land(self, landings: list[Landing]) -> None:
        self._landings = [landing for landing in self._landings if landing not in landings]
        for landing in landings:
            lane = landing.bridge.lane
            if landing.force:
                self._ring(lane, landing.force)
                self.services.speaker.play("plop", landing.force, self.geometry.lane_rect(lane, 0).center)
            self._light_up(lane)

    def _ring(self, lane: int, force: float) -> None:
        """Send rings out from a lane, too low to foam or to hide anything. Small islands get lower ones."""
        rect = self.geometry.lane_rect(lane, self.geometry.breadth)
        force *= _RING_FORCE * min(1, self.geometry.side / self.layout.px(_FULL_RING_CELL))
        self.services.stage.bob(Body(lane, rect.center, (rect.width / 2, rect.height / 2)), force)

    def _light_up(self, lane: int) -> None:
        """Light up the lane's islands if they are finished, or the whole network if the puzzle is."""
        position = self.position
        ends = position.puzzle.lanes[lane][:2]
        if position.won and not self._landings:
            self._lights.run_through(position, ends[1])
        elif position.bridges[lane] > 0:
            for island in ends:
                if position.built[island] == position.puzzle.islands[island].number:
                    self._lights.light_up(island)

    def update(self, dt: float) -> None:
        self.camera.update(dt)
        self._refusal_left -= dt
        self._hint_age += dt
        for landing in self._landings:
            landing.update(dt)
        self._land([landing for landing in self._landings if landing.landed])
        if lit := self._lights.update(dt):
            self.services.speaker.play("score", 0.35, self.geometry.centres[lit[0]])
        if (page := self._page) is not self._revealed:
            self._revealed = page
            # The island that the text speaks of comes last, in case they do not all fit.
            for island in reversed(page.islands) if page else ():
                self.camera.reveal(self.position.puzzle.islands[island].cell)
            if not self.hint_stage:
                self._hint_age = 0.0

    @property
    def _page(self) -> Page | None:
        """The page of the hint that is being shown."""
        return self.hint.detail[self.hint_stage] if self.hint and isinstance(self.hint.detail, list) else None

    def scenery(self) -> Scenery:
        return self.camera.scenery()

    def draw(self, canvas: Canvas) -> None:
        self.geometry.lattice.draw_ground(canvas)
        self._draw_in_view(self.camera.clipping(canvas))
        self._minimap.draw(canvas, self.camera, self.position)

    def _draw_in_view(self, canvas: Canvas) -> None:
        if self.gestures.hovered_lane is not None:
            canvas.put_at(*painter.lit(self.geometry, self.gestures.hovered_lane, CREAM, 50))
        self._draw_standing(canvas)
        for landing in self._landings:
            landing.draw(canvas, self.geometry)
        if in_hand := self._hand.strand():
            in_hand.draw(canvas, self.geometry)
        self._lights.draw(canvas, self.geometry, self.position, calm=self.services.stage.calm)
        signs = self._hand.signs()
        if self.hint and (page := self._page):
            signs += hint_signs.signs(self.geometry, self.position, page, mistake=self.hint.warning)
            self._draw_beacon(canvas, page.islands[0], RED if self.hint.warning else BLUE)
        canvas.put_all(signs)
        if self._refusal_left > 0:
            self._draw_refusal(canvas, self._refusal_left)

    def _draw_standing(self, canvas: Canvas) -> None:
        """Draw the islands, and the bridges that have landed."""
        warned, won = self.services.assist_on(WARNINGS), self.position.won
        landing = {(each.bridge.lane, each.bridge.strand) for each in self._landings}
        widened = self._widened()
        grid = paint(CREAM, 120) if self.services.assist_on(GRID) and not won else None
        key = self.geometry, self.position, warned, grid, landing, widened
        if key != self._drawn:
            self._drawn = key
            looks = painter.looks_of(
                self.position,
                warnings=self._warnings if warned else None,
                looped=self._looped if warned else (),
                dim_finished=not won,
                landing=landing,
            )
            for lane, count in widened.items():
                looks.lanes[lane] = looks.lanes[lane]._replace(bridges=count)
            self._island_sheet.change(self.geometry, looks, canvas.layout.window, self.camera.view, grid)
        self._island_sheet.draw(canvas)

    def _widened(self) -> dict[int, int]:
        """Return the lanes whose bridges make room for a hint's or the hand's, with their new counts."""
        bridges, counts = self.position.bridges, {}
        if self.hint and (page := self._page):
            planned = hint_signs.planned(self.position, page, mistake=self.hint.warning)
            counts = {lane: max(bridges[lane], 0) + len(more) for lane, more in planned.items()}
        if in_hand := self._hand.strand():
            counts[in_hand.lane] = in_hand.count
        return counts

    def _draw_refusal(self, canvas: Canvas, seconds_left: float) -> None:
        """Draw the bridges that were in the way of a refused one, shaking as they fade."""
        shudder = 0 if self.services.stage.calm else _SHUDDER_PIXELS * math.sin(_SHUDDER_RATE * seconds_left)
        fading = canvas.moved(shudder * seconds_left, 0, min(1, 3 * seconds_left))
        fading.put_all(self._hand.crossing_signs(self._refused_lane))

    def _draw_beacon(self, canvas: Canvas, island: int, colour: Colour) -> None:
        """Draw a ring that closes in on a hint's island, which the eye would miss among hundreds."""
        repeats = not (self.hint_stage or self.services.stage.calm)
        left = 1 - (self._hint_age % _BEACON_PERIOD if repeats else self._hint_age) / _BEACON_SECONDS
        if left > 0:
            reach = self.geometry.radius + canvas.layout.px(9) * round(12 * left**2)
            ring = shapes.ring(reach, paint(colour), canvas.layout.px(4))
            canvas.put(ring, self.geometry.centres[island], 3 * (1 - left))
