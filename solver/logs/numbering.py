"""A hash table that takes a whole array of keys at a time."""

import numpy as np

from solver.logs.layouts import Ints

_EMPTY = -1
_LEAST_CAPACITY = 1 << 14
"""The keys that a new table has room for, so that most searches never grow it."""
_SLOTS_PER_KEY = 2
"""The least number of slots for a key. With so few collisions, a handful of rounds places every key."""
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)
"""The hash's factor, 2⁶⁴ over the golden ratio. The top bits of a product depend on every bit of the key."""


class Numbering:
    """A table that gives each distinct key the next free number, from 0."""

    def __init__(self) -> None:
        self._count = 0
        self._store = np.empty(0, np.int64)
        self._grow(1)

    @property
    def keys(self) -> Ints:
        """The keys, in the order of their numbers."""
        return self._store[: self._count]

    def add(self, keys: Ints) -> Ints:
        """Return the number of each key, whether it is new or not."""
        start, end = self._count, self._count + len(keys)
        if end > len(self._store):
            self._grow(end)
        # Number them all as if they were new. Those that then own a slot are new, and get renumbered.
        self._store[start:end] = keys
        slots = self._place(start, end)
        new = np.flatnonzero(self._slots.take(slots) == np.arange(start, end, dtype=np.int32))
        self._count += len(new)
        self._store[start : self._count] = keys.take(new)
        self._slots[slots.take(new)] = np.arange(start, self._count, dtype=np.int32)
        return self._slots.take(slots).astype(np.int64)

    def _place(self, start: int, end: int) -> Ints:
        """Find each stored key a slot that holds its number or that of an equal key."""
        keys, numbers = self._store[start:end], np.arange(start, end, dtype=np.int32)
        tried = slots = (keys.view(np.uint64) * _SCRAMBLE >> self._shift).view(np.int64)
        stride = 0
        while len(keys):
            held = self._slots.take(tried)
            # Of several that write to an empty slot one is left there, so all must look again.
            self._slots[tried] = held + (held == _EMPTY) * (numbers - _EMPTY)
            (lost,) = (self._store.take(self._slots.take(tried)) != keys).nonzero()
            stride += 1
            keys, numbers, tried = keys[lost], numbers[lost], (tried[lost] + stride) & (len(self._slots) - 1)
            slots[numbers - start] = tried
        return slots

    def _grow(self, needed: int) -> None:
        capacity = max(_LEAST_CAPACITY, 2 << needed.bit_length())
        keys, self._store = self.keys, np.empty(capacity, np.int64)
        self._store[: len(keys)] = keys
        self._slots = np.full(capacity * _SLOTS_PER_KEY, _EMPTY, np.int32)
        self._shift = 65 - len(self._slots).bit_length()
        self._place(0, len(keys))
