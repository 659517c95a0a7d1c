"""A page of a hint, drawn over the board: blue for what is certain, violet for what is only supposed."""

from effects.drawing.colour import Colour
from effects.drawing.sprite import Placed
from game.boards.hashi import painter
from game.boards.hashi.geometry import Geometry
from game.ui.theme import BLUE, CREAM, RED, VIOLET
from solver.hashi.lesson import Page
from solver.hashi.proof import Fact
from solver.hashi.rules import Position


def planned(position: Position, page: Page, *, mistake: bool) -> dict[int, list[Colour]]:
    """Return, for each lane, the colour of every bridge that the page shows beyond those built."""
    counts = [(fact.lane, fact.bridges, colour) for fact, colour in _facts(page) if not fact.at_most]
    lanes: dict[int, list[Colour]] = {}
    for lane, count, colour in counts + [(*change, RED if mistake else BLUE) for change in page.move]:
        if (more := count - max(position.bridges[lane], 0) - len(lanes.get(lane, ()))) > 0:
            lanes.setdefault(lane, []).extend([colour] * more)
    return lanes


def signs(geometry: Geometry, position: Position, page: Page, *, mistake: bool) -> list[Placed]:
    colour = RED if mistake else VIOLET if page.supposed else BLUE
    found = []
    for lane, tints in planned(position, page, mistake=mistake).items():
        found += painter.planned(geometry, lane, max(position.bridges[lane], 0), tints)
    for lane, (count, its_colour) in _limits(page).items():
        if not position.bridges_across(lane):
            found += (
                painter.limit(geometry, lane, True, count, its_colour)
                if count
                else painter.mark(geometry, lane, its_colour)
            )
    for lane, count in page.move:
        if count > 0 or not position.bridges_across(lane):
            found += painter.undoing(geometry, lane, count, position.bridges[lane], colour)
    # Blue alone is lost on blue water, so the island that the text speaks of has a pale rim.
    found += (painter.halo(geometry, island, CREAM, 0.3) for island in page.islands[:1])
    found += (
        painter.halo(geometry, island, colour, 0.08 if place else 0.18)
        for place, island in enumerate(page.islands)
    )
    for lane, number in {fact.lane: number for number, fact in page.supposed}.items():
        x, y = geometry.lane_rect(lane, 0).center
        place = x + 0.6 * geometry.radius, y - 0.6 * geometry.radius
        found.append(painter.placed(painter.badge(str(number), geometry.radius), place))
    return found


def _facts(page: Page) -> list[tuple[Fact, Colour]]:
    return [(fact, BLUE) for fact in page.known] + [(fact, VIOLET) for _, fact in page.supposed]


def _limits(page: Page) -> dict[int, tuple[int, Colour]]:
    """Return the most bridges that each lane can hold. A later fact about a lane says more."""
    return {fact.lane: (fact.bridges, colour) for fact, colour in _facts(page) if fact.at_most}
