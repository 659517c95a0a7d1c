"""The places along the stream. Each is one record of data."""

from dataclasses import dataclass

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Place:
    name: str
    title: str
    land: tuple[Colour, Colour]
    """The ground in shade and in light."""


PLACES = {
    place.name: place
    for place in (
        Place("pond", "The Sunny Pond", ((84, 146, 60), (132, 182, 74))),
        Place("marsh", "The Misty Marsh", ((96, 128, 108), (158, 180, 152))),
        Place("brook", "The Autumn Brook", ((150, 92, 42), (208, 150, 62))),
        Place("rain", "The Rainy Reach", ((48, 92, 76), (80, 126, 100))),
        Place("dusk", "The Golden Dusk", ((146, 96, 70), (214, 158, 84))),
        Place("night", "The Lantern Night", ((20, 38, 66), (42, 70, 100))),
        Place("mill", "The Mill", ((92, 140, 62), (156, 186, 84))),
    )
}
