"""The places along the stream. Each is one record of data; `place` and `look` say what the fields mean."""

from dataclasses import replace

import effects.places.music as music
from effects.places.look import DAYLIGHT, Sheen
from effects.places.place import Corner, Feature, Life, Pad, Place, Prop, Shore, Weather

TOP_LEFT, TOP_RIGHT, LEFT, RIGHT = Corner
BANK, BOULDER, REEDS, FERN = Feature.BANK, Feature.BOULDER, Feature.REEDS, Feature.FERN


def _shore(corner: Corner, *props: tuple[Feature, float, float, float]) -> Shore:
    return Shore(corner, tuple(Prop(*prop) for prop in props))


# fmt: off
POND = Place(
    "pond", "The Sunny Pond", land=((84, 146, 60), (132, 182, 74)), look=DAYLIGHT, music=music.SUNNY_POND,
    weather=Weather(leaves=6), life=Life(goldfish=3),
    pads=(
        Pad(LEFT, 47, 137, 37, in_flower=True), Pad(LEFT, 112, 100, 27), Pad(LEFT, 39, 203, 21),
        Pad(RIGHT, 61, 220, 33, in_flower=True), Pad(RIGHT, 39, 283, 22), Pad(RIGHT, 44, 127, 25),
    ),
)

MARSH = Place(
    "marsh", "The Misty Marsh", land=((96, 128, 108), (158, 180, 152)), music=music.MISTY_MARSH,
    look=replace(
        DAYLIGHT, absorption=(2.6, 2.1, 2.4), deep_colour=(20, 56, 56), shade_loss=(0.6, 0.55, 0.55),
        sunshine=0.3, sunlight=(40, 44, 30), sun_colour=(226, 236, 222), sky_colour=(170, 204, 196),
        cloud_colour=(176, 196, 188), cloudiness=0.55, foliage_colour=(44, 76, 66), mortar=(132, 170, 150),
        sand=(160, 166, 120), silt=(88, 112, 76), stoniness=-0.9, weediness=0.55,
        sheens=(
            Sheen((0.1, 0.0), (0.75, 0.6), (126, 122, 124), 0.5),
            Sheen((1.0, 0.35), (0.45, 0.7), (104, 102, 104), 0.5),
            Sheen((0.3, 1.05), (0.6, 0.35), (50, 52, 56), 0.6),
        ),
    ),
    weather=Weather(wisps=4), life=Life(ducks=2), light=(232, 242, 236),
    foliage=((44, 84, 66), (186, 204, 128)),
    shores=(
        _shore(TOP_LEFT, (REEDS, 130, 50, 90), (REEDS, 40, 90, 110), (REEDS, 10, 170, 100)),
        _shore(TOP_RIGHT, (REEDS, 110, 60, 90), (REEDS, 24, 120, 115)),
        _shore(LEFT, (REEDS, 16, 200, 120), (REEDS, 84, 128, 130), (REEDS, 14, 84, 150),
               (REEDS, 196, 52, 92), (REEDS, 96, 262, 70), (REEDS, 124, 24, 135), (REEDS, 44, -8, 140)),
        _shore(RIGHT, (REEDS, 10, 290, 90), (REEDS, 30, 200, 120), (REEDS, 48, 100, 140),
               (REEDS, 132, 22, 105), (REEDS, 36, -4, 140)),
    ),
    pads=(
        Pad(LEFT, 190, 190, 27, in_flower=True), Pad(LEFT, 236, 220, 15), Pad(LEFT, 176, 244, 18),
        Pad(RIGHT, 134, 196, 22), Pad(RIGHT, 168, 230, 13), Pad(RIGHT, 236, 44, 26, in_flower=True),
        Pad(RIGHT, 284, 70, 16),
    ),
)

BROOK = Place(
    "brook", "The Autumn Brook", land=((150, 92, 42), (208, 150, 62)), music=music.AUTUMN_BROOK,
    look=replace(
        DAYLIGHT, absorption=(1.8, 1.45, 1.6), deep_colour=(6, 46, 62), shade_loss=(0.72, 0.62, 0.55),
        sunshine=0.85, sunlight=(110, 70, 8), sun_colour=(255, 240, 204), sky_colour=(170, 196, 196),
        cloud_colour=(240, 232, 204), foliage_colour=(92, 44, 16), mortar=(170, 170, 110),
        sand=(236, 186, 104), silt=(150, 116, 64),
        weeds=((96, 96, 36), (124, 116, 40), (150, 132, 48), (176, 146, 56)), stoniness=0.7, weediness=-0.9,
        stones=((240, 214, 170), (214, 160, 100), (150, 146, 140), (206, 124, 80), (226, 186, 120)),
        sheens=(
            Sheen((0, 0.1), (0.45, 0.8), (84, 26, 0), 0.8), Sheen((1, 0.2), (0.35, 0.7), (84, 38, 0), 0.8),
        ),
    ),
    weather=Weather(leaves=14, current=(22, 5)), life=Life(trout=3),
    foliage=((84, 72, 24), (222, 186, 70)), sheds_maple=True,
    shores=(
        _shore(TOP_LEFT, (Feature.MAPLE, 10, -10, 350)),
        _shore(TOP_RIGHT, (Feature.MAPLE, -20, 0, 280)),
        _shore(LEFT, (BANK, -20, -20, 200), (Feature.LITTER, 40, 50, 105), (BOULDER, 24, 196, 52),
               (BOULDER, 104, 150, 36), (BOULDER, 190, 176, 24), (BOULDER, 178, 40, 50),
               (BOULDER, 150, 104, 21), (FERN, 44, 84, 72), (Feature.LITTER, 170, 44, 22)),
        _shore(RIGHT, (BOULDER, 22, 150, 44), (BOULDER, 110, 190, 20), (BOULDER, 34, 44, 76),
               (BOULDER, 134, 26, 38), (BOULDER, 112, 98, 23), (Feature.LITTER, 34, 50, 30)),
    ),
)

RAIN = Place(
    "rain", "The Rainy Reach", land=((48, 92, 76), (80, 126, 100)), music=music.RAIN,
    look=replace(
        DAYLIGHT, absorption=(3.0, 2.5, 2.2), deep_colour=(30, 58, 80), shade_loss=(0.5, 0.48, 0.42),
        sunshine=0.1, sunlight=(24, 30, 36), sun_colour=(204, 220, 234), sky_colour=(150, 180, 208),
        cloud_colour=(164, 182, 200), cloudiness=0.6, foliage_colour=(18, 40, 50),
        foam_colour=(222, 234, 242), mortar=(104, 146, 168),
        sand=(170, 176, 164), silt=(100, 124, 112), stoniness=0.15,
        sheens=(Sheen((0.7, 0.1), (0.8, 0.7), (34, 40, 46), 0.7),),
    ),
    weather=Weather(rain=0.6), life=Life(koi=2), light=(214, 226, 238),
    foliage=((16, 60, 52), (104, 172, 104)),
    shores=(
        _shore(TOP_LEFT, (Feature.BUSH, 0, 0, 110), (FERN, 100, 0, 80), (FERN, 0, 116, 70)),
        _shore(LEFT, (BANK, -20, -30, 210), (BOULDER, 186, 26, 38), (FERN, 14, 204, 76), (FERN, 138, 84, 70),
               (Feature.HYDRANGEA, 30, 112, 86), (Feature.HYDRANGEA, 92, 16, 78)),
        _shore(RIGHT, (BANK, -30, -30, 150), (BOULDER, 18, 140, 33), (FERN, 110, 14, 66),
               (Feature.HYDRANGEA, 22, 36, 90)),
    ),
    pads=(Pad(RIGHT, 58, 240, 30), Pad(RIGHT, 120, 196, 21), Pad(LEFT, 150, 216, 24)),
)

DUSK = Place(
    "dusk", "The Golden Dusk", land=((112, 88, 60), (192, 158, 78)), music=music.GOLDEN_DUSK,
    look=replace(
        DAYLIGHT, absorption=(2.6, 3.1, 2.9), deep_colour=(56, 38, 84), shade_loss=(0.66, 0.66, 0.5),
        sunshine=0.4, sunlight=(110, 56, 10), sun_colour=(255, 214, 130), sky_colour=(255, 150, 96),
        cloud_colour=(255, 204, 140), cloudiness=0.55, foliage_colour=(48, 24, 52),
        foam_colour=(255, 232, 204), mortar=(214, 130, 110),
        sand=(214, 164, 124), silt=(130, 104, 96), stoniness=-0.3, weediness=-0.3,
        sheens=(
            Sheen((0.85, 0.3), (1.15, 1.2), (96, 38, 0), 0.45),
            Sheen((0.92, 0.52), (0.5, 0.75), (66, 66, 0), 0.6),
            Sheen((0.9, 0.56), (0.11, 0.42), (30, 52, 44), 1.5),
            Sheen((0.0, 0.6), (0.4, 0.5), (76, 38, 4), 0.9),
        ),
    ),
    weather=Weather(fireflies=6), life=Life(ducks=2, ducklings=3), light=(255, 224, 192),
    foliage=((58, 48, 44), (206, 180, 72)),
    shores=(
        _shore(TOP_LEFT, (Feature.WILLOW, 30, -10, 250)),
        _shore(TOP_RIGHT, (Feature.WILLOW, 0, -10, 170)),
        _shore(LEFT, (Feature.JETTY, 96, 90, 130), (BANK, -10, -70, 135), (REEDS, 14, 60, 120)),
        _shore(RIGHT, (BANK, -30, -40, 120), (REEDS, 20, 84, 120), (REEDS, 100, 10, 100),
               (REEDS, 24, -6, 125)),
    ),
)

NIGHT = Place(
    "night", "The Lantern Night", land=((22, 48, 64), (50, 92, 100)), music=music.LANTERN_NIGHT,
    look=replace(
        DAYLIGHT, absorption=(3.6, 3.0, 2.3), deep_colour=(8, 21, 50), shade_loss=(0.6, 0.6, 0.5),
        sunshine=0.16, sunlight=(20, 44, 84), sun_colour=(150, 190, 240), sky_colour=(36, 70, 150),
        cloud_colour=(76, 104, 170), cloudiness=0.3, foliage_colour=(2, 8, 20), foam_colour=(150, 250, 250),
        mortar=(40, 100, 150), sand=(84, 104, 136), silt=(44, 70, 92),
        glow=(20, 190, 200), stars=110, weediness=-0.2,
        stones=((112, 124, 156), (84, 96, 128), (64, 78, 108), (100, 104, 130)),
        weeds=((18, 54, 66), (22, 68, 76), (28, 82, 88), (36, 98, 100)),
        sheens=(Sheen((0.9, 0.6), (0.3, 0.5), (22, 36, 58), 0.6),), moon=(0.9, 0.6),
    ),
    weather=Weather(fireflies=16), life=Life(koi=2, lanterns=6), light=(196, 206, 238),
    foliage=((8, 28, 44), (56, 112, 112)),
    shores=(
        _shore(TOP_LEFT, (Feature.WILLOW, 10, -10, 190)),
        _shore(LEFT, (BANK, -10, -20, 190), (REEDS, 14, 160, 100), (BOULDER, 166, 24, 32), (FERN, 20, 40, 64),
               (Feature.LAMP, 92, 66, 112)),
        _shore(RIGHT, (BANK, -30, -40, 130), (REEDS, 16, 80, 115), (REEDS, 84, 0, 100)),
    ),
    pads=(Pad(RIGHT, 150, 110, 27, in_flower=True), Pad(RIGHT, 196, 60, 19)),
)

MILL = Place(
    "mill", "The Mill", land=((92, 140, 62), (156, 186, 84)), music=music.MILL,
    look=replace(
        DAYLIGHT, absorption=(2.2, 1.35, 1.45), deep_colour=(6, 62, 76), sunshine=0.75, sunlight=(96, 54, 16),
        sky_colour=(96, 208, 220), sand=(220, 204, 136), stoniness=-0.2, weediness=0.1,
        mortar=(96, 190, 168),
    ),
    weather=Weather(leaves=3), life=Life(goldfish=2, ducks=2),
    shores=(
        _shore(LEFT, (BANK, 30, 290, 215), (Feature.FLOWERS, 110, 390, 50), (Feature.BUSH, 6, 380, 84),
               (Feature.MILL, 124, 100, 1), (BOULDER, 244, 106, 19), (REEDS, 8, 30, 84)),
        _shore(RIGHT, (BANK, -20, -30, 170), (Feature.FLOWERS, 60, 40, 50), (REEDS, 22, 140, 90),
               (BOULDER, 140, 18, 27), (Feature.BUSH, -6, 0, 60)),
        _shore(TOP_RIGHT, (Feature.WILLOW, 0, -10, 190)),
    ),
    pads=(Pad(RIGHT, 130, 160, 26, in_flower=True), Pad(RIGHT, 186, 112, 18)),
)
# fmt: on

PLACES = {place.name: place for place in (POND, MARSH, BROOK, RAIN, DUSK, NIGHT, MILL)}
