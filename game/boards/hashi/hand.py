"""What a drag or a selection is about to do, drawn over the board."""

import math
from typing import NamedTuple

from effects.drawing.sprite import Placed
from game.boards.hashi import painter
from game.boards.hashi.geometry import Geometry
from game.boards.hashi.gestures import Gestures, Hold, Intent
from game.boards.hashi.landing import Strand
from game.ui.theme import AMBER, CREAM, RED
from solver.hashi.notes import is_locked
from solver.hashi.rules import Position


class Hand(NamedTuple):
    gestures: Gestures
    position: Position

    @property
    def geometry(self) -> Geometry:
        return self.gestures.camera.geometry

    def unrolled(self, hold: Hold) -> float:
        """Return the share of its bridge that the hand has unrolled."""
        if hold.lane is None or hold.island is None:
            return 0
        rect, centre = self.geometry.lane_rect(hold.lane, 0), self.geometry.centres[hold.island]
        return min(max((hold.reach - math.dist(centre, rect.center)) / max(rect.size) + 0.5, 0), 1)

    def strand(self) -> Strand | None:
        """Return the bridge that is being unrolled, if any."""
        hold, position = self.gestures.hold, self.position
        if hold is None or hold.island is None or (lane := hold.lane) is None:
            return None
        count = hold.intent.applied_to(position, lane)
        if (
            count <= max(position.bridges[lane], 0)
            or position.bridges_across(lane)
            or is_locked(position, lane)
        ):
            return None
        return Strand(
            lane, count - 1, count, position.puzzle.lanes[lane].second == hold.island, self.unrolled(hold)
        )

    def signs(self) -> list[Placed]:
        """Return the signs for what a drag aims at, for the cursor and for the selected island."""
        gestures, position, hold, signs = self.gestures, self.position, self.gestures.hold, []
        if hold and hold.island is not None and hold.lane is not None:
            signs += self._aim(hold.intent, hold.island, hold.lane)
        if gestures.cursor is not None and not position.won:
            signs.append(painter.cursor(self.geometry, gestures.cursor))
        if gestures.selected is not None:
            signs.append(painter.halo(self.geometry, gestures.selected, AMBER, 0.18))
            for lane in position.puzzle.lanes_of[gestures.selected]:
                if not position.bridges[lane] and not position.bridges_across(lane):
                    signs += painter.dotted(self.geometry, lane, AMBER, 0.07)
        return signs

    def crossing_signs(self, lane: int) -> list[Placed]:
        """Return the signs that show which bridges cross a lane."""
        across = self.position.bridges_across(lane)
        dots = painter.dotted(self.geometry, lane, RED, 0.1) if across else []
        return dots + [painter.lit(self.geometry, other, RED, 120) for other in across]

    def _aim(self, intent: Intent, island: int, lane: int) -> list[Placed]:
        position = self.position
        built, count = position.bridges[lane], intent.applied_to(position, lane)
        if intent is Intent.PENCIL or is_locked(position, lane):
            return [painter.lit(self.geometry, lane, CREAM if intent is Intent.PENCIL else RED)]
        if position.bridges_across(lane):
            return self.crossing_signs(lane) if count > 0 else []
        if count > max(built, 0):
            return [painter.halo(self.geometry, position.puzzle.other_end(lane, island), AMBER)]
        return painter.undoing(self.geometry, lane, count, built, (255, 232, 170))
