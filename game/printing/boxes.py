"""Areas of a page. Lengths are in points, from the bottom left."""

from typing import NamedTuple

_LARGEST_CELL = 46


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def below(self, height: float) -> "Box":
        """Return what is left under a strip of that height."""
        return Box(self.left, self.top - height, self.width, self.height - height)


class Cells(NamedTuple):
    """A board's square cells, as large as fit at the top of a box and in its middle."""

    frame: Box
    side: float
    margin: float
    """The gap between the cells and their frame, in cells."""

    @classmethod
    def within(cls, box: Box, width: int, height: int, margin: float = 0) -> "Cells":
        across, down = width + 2 * margin, height + 2 * margin
        side = min(box.width / across, box.height / down, _LARGEST_CELL)
        frame = Box(box.left + (box.width - across * side) / 2, box.top, across * side, down * side)
        return cls(frame, side, margin)

    def centre(self, row: float, column: float) -> tuple[float, float]:
        across, down = ((self.margin + place + 0.5) * self.side for place in (column, row))
        return self.frame.left + across, self.frame.top - down
