"""The places along the stream, as data: their colours, music, weather, creatures and shores."""

from effects.places.stream import BROOK, DUSK, MARSH, MILL, NIGHT, PLACES, POND, RAIN

__all__ = ["BROOK", "DUSK", "MARSH", "MILL", "NIGHT", "PLACES", "POND", "RAIN"]
