"""A page of a hint, drawn over the board: blue for what is certain, violet for what is only supposed."""

from effects.drawing.colour import Colour
from effects.drawing.sprite import Placed
from game.boards.hashi import painter
from game.boards.hashi.geometry import Geometry
from game.ui.theme import BLUE, CREAM, RED, VIOLET
from solver.hashi.lesson import Page
from solver.hashi.proof import Fact
from solver.hashi.rules import MARK, Position


def signs(geometry: Geometry, position: Position, page: Page, *, mistake: bool) -> list[Placed]:
    colour = RED if mistake else VIOLET if page.supposed else BLUE
    found = []
    for fact, its_colour in _strongest(page):
        found += _fact(geometry, position, fact, its_colour)
    for lane, count in page.move:
        if count > 0 or not position.bridges_across(lane):
            found += painter.ghost(geometry, lane, count, position.bridges[lane], colour)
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


def _strongest(page: Page) -> list[tuple[Fact, Colour]]:
    """A later fact about a lane says more than an earlier one. Limits lie on top of bridges."""
    facts = [(fact, BLUE) for fact in page.known] + [(fact, VIOLET) for _, fact in page.supposed]
    latest = {(fact.at_most, fact.lane): (fact, colour) for fact, colour in facts}
    return [latest[key] for key in sorted(latest)]


def _fact(geometry: Geometry, position: Position, fact: Fact, colour: Colour) -> list[Placed]:
    lane, at_most, count = fact
    if not at_most:
        return painter.ghost(geometry, lane, count, position.bridges[lane], colour)
    if position.bridges_across(lane):
        return []
    return (
        painter.limit(geometry, lane, at_most, count, colour)
        if count
        else painter.ghost(geometry, lane, MARK, 0, colour)
    )
