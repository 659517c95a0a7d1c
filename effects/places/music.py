"""What the music of a place is like. `effects.audio` composes and plays from these records."""

from dataclasses import dataclass
from enum import Enum, auto

C, D, E_FLAT, E, F, G, A = 60, 62, 63, 64, 65, 55, 57
"""Keys, as the MIDI numbers of the notes near middle C."""


class Mode(Enum):
    """A pentatonic mode, by the semitones from a major pentatonic scale's first note to its own."""

    MAJOR = 0
    SUSPENDED = 2
    PLAIN = 7
    """The major mode, with a fourth in place of the third."""
    MINOR = 9


class Voice(Enum):
    KALIMBA = auto()
    HARP = auto()
    ZITHER = auto()
    MARIMBA = auto()
    CHIMES = auto()
    BOWLS = auto()


_MAJOR_PENTATONIC = (0, 2, 4, 7, 9)


@dataclass(frozen=True)
class Music:
    key: int
    """The MIDI number of the home note. Tunes rise two octaves from it, and the bass is an octave below."""
    mode: Mode
    voice: Voice
    pace: float
    """The tempo of calm phrases, in beats a minute."""
    rest: float
    """The usual number of seconds between two phrases."""
    reverberation: float
    """The seconds in which an echo falls by 60 dB."""

    def pitch(self, step: int) -> int:
        """Return the MIDI number of the note so many steps of the scale above the home note."""
        octave, place = divmod(step + _MAJOR_PENTATONIC.index(self.mode.value), len(_MAJOR_PENTATONIC))
        return self.key - self.mode.value + 12 * octave + _MAJOR_PENTATONIC[place]

    @property
    def transposition(self) -> int:
        """The semitones, from -5 to 6, that move the C major pentatonic scale onto this one's notes."""
        return (self.key - self.mode.value + 5) % 12 - 5


SUNNY_POND = Music(C, Mode.MAJOR, Voice.KALIMBA, pace=76, rest=4.0, reverberation=2.2)
MISTY_MARSH = Music(D, Mode.SUSPENDED, Voice.BOWLS, pace=50, rest=5.5, reverberation=4.0)
AUTUMN_BROOK = Music(A, Mode.MINOR, Voice.ZITHER, pace=84, rest=4.0, reverberation=2.0)
RAIN = Music(E, Mode.MINOR, Voice.MARIMBA, pace=92, rest=3.5, reverberation=2.8)
GOLDEN_DUSK = Music(E_FLAT, Mode.MAJOR, Voice.HARP, pace=60, rest=4.5, reverberation=3.0)
LANTERN_NIGHT = Music(F, Mode.PLAIN, Voice.CHIMES, pace=54, rest=6.0, reverberation=3.8)
MILL = Music(G, Mode.MAJOR, Voice.HARP, pace=96, rest=2.5, reverberation=1.8)
