"""Undo and redo over immutable states."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self.states = [first]
        self.cursor = 0

    @property
    def current(self) -> T:
        return self.states[self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.states) - 1

    def push(self, state: T) -> None:
        self.cursor += 1
        self.states[self.cursor :] = [state]

    def undo(self, steps: int = 1) -> None:
        self.cursor = max(0, self.cursor - steps)

    def redo(self) -> None:
        self.cursor = min(len(self.states) - 1, self.cursor + 1)
