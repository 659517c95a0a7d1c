"""The four grades that every puzzle kind shares."""

from enum import StrEnum


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        """0 for easy up to 3 for expert. Compare these: the members themselves compare as text."""
        return list(Difficulty).index(self)
