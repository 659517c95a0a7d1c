"""The four grades that every puzzle kind shares."""

from enum import StrEnum

from solver.messages import say


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        """The grade's place, from 0 for easy to 3 for expert. Compare these: members compare as text."""
        return list(Difficulty).index(self)

    @property
    def word(self) -> str:
        """The word that the player reads, in lower case. The value is what files and commands use."""
        return _WORDS[self.rank]


_WORDS = say("easy"), say("medium"), say("hard"), say("expert")
