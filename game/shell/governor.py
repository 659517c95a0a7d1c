"""Chooses the water's quality by how long frames take."""

from typing import NamedTuple

from effects.quality import Quality

FRAME_BUDGET = 1 / 60
_LATE = 1.2
"""How many times the expected interval makes a frame late."""
_HEADROOM = 0.55
"""The share of the budget within which frames would still fit it at the next quality up."""
_UNPLAYABLE_SECONDS = 1 / 20
_SPELL_SECONDS, _LONGEST_COUNTED = 0.5, 0.25
"""The length of a spell, which is judged as one, and the most that a stall counts towards it."""
_SLOW_SHARE, _TIGHT_SHARE = 1 / 4, 1 / 10
"""The share of slow frames that makes a spell slow, and of tight ones that a quick spell may have."""
_SLOW_SPELLS_AT_FIRST, _SLOW_SPELLS, _QUICK_SPELLS = 3, 6, 18
"""The spells in a row that lead to a step down, before and after a quality has held, and to a step up."""
_HOLD_SPELLS, _CAUTION = 120, 4
"""The spells for which a step up has to hold, and how many times longer the next waits if it does not."""
_LEVELS = list(Quality)


class Frame(NamedTuple):
    busy: float
    """The seconds that the processor or the GPU worked on it, whichever is more."""
    interval: float
    """The seconds since the frame before. A GPU's timer may read zero, and then only this tells."""
    period: float = FRAME_BUDGET
    """The interval that the display and the game's clock allow."""

    @property
    def is_slow(self) -> bool:
        return self.busy > FRAME_BUDGET or self.interval > _LATE * max(self.period, FRAME_BUDGET)


class Governor:
    """A judge that steps down when a quarter of the frames stay slow, and up after lasting headroom."""

    def __init__(self, quality: Quality = Quality.HIGH) -> None:
        self.quality = quality
        self.is_hopeless = False
        """Whether the game is unplayable even at the lowest quality."""
        self._spell: list[Frame] = []
        self._slow_spells = self._quick_spells = self._trial_spells = 0
        self._has_held = False
        self._patience = _QUICK_SPELLS * (1 if quality is Quality.HIGH else _CAUTION)

    def observe(self, frame: Frame) -> Quality:
        """Take one frame, and return the quality to draw the next at."""
        self._spell.append(frame)
        if sum(min(each.interval, _LONGEST_COUNTED) for each in self._spell) >= _SPELL_SECONDS:
            self._judge(self._spell)
            self._spell = []
        return self.quality

    def _judge(self, spell: list[Frame]) -> None:
        slow = sum(frame.is_slow for frame in spell)
        tight = sum(frame.is_slow or frame.busy > _HEADROOM * FRAME_BUDGET for frame in spell)
        self._slow_spells = self._slow_spells + 1 if slow > _SLOW_SHARE * len(spell) else 0
        self._quick_spells = self._quick_spells + 1 if tight < _TIGHT_SHARE * len(spell) else 0
        self._trial_spells = max(self._trial_spells - 1, 0)
        self._has_held |= not self._slow_spells
        if self._slow_spells >= (_SLOW_SPELLS if self._has_held else _SLOW_SPELLS_AT_FIRST):
            if self.quality is Quality.LOW:
                self.is_hopeless = all(frame.interval > _UNPLAYABLE_SECONDS for frame in spell)
            else:
                self._patience *= _CAUTION if self._trial_spells else 1
                self._step(1, trial_spells=0)
        elif self._quick_spells >= self._patience and self.quality is not Quality.HIGH:
            self._step(-1, trial_spells=_HOLD_SPELLS)

    def _step(self, down: int, trial_spells: int) -> None:
        self.quality = _LEVELS[_LEVELS.index(self.quality) + down]
        self._slow_spells = self._quick_spells = 0
        self._trial_spells, self._has_held = trial_spells, False
