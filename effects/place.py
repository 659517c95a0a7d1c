"""What `Stage.set_place` takes, under the names that were released."""

from effects.places.place import Life, Place

__all__ = ["Life", "Place"]
