"""The player's settings. Field names and values reach the saved data, so they are part of its format."""

from dataclasses import dataclass, field
from enum import StrEnum

from effects.places import PLACES, POND
from effects.places.place import Place


class WaterQuality(StrEnum):
    AUTO = "auto"
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


class RendererChoice(StrEnum):
    AUTO = "auto"
    GPU = "gpu"
    CPU = "cpu"


class TextSize(StrEnum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"

    @property
    def scale(self) -> float:
        return {TextSize.NORMAL: 1.0, TextSize.LARGE: 1.15, TextSize.LARGEST: 1.3}[self]


@dataclass(frozen=True)
class Settings:
    fullscreen: bool = True
    quality: WaterQuality = WaterQuality.AUTO
    effects_volume: int = 80
    ambience_volume: int = 50
    reduced_motion: bool = False
    high_contrast: bool = False
    text_size: TextSize = TextSize.NORMAL
    show_clock: bool = True
    clock_in_campaigns: bool = False
    """Whether the clock, if it is shown at all, is shown there too."""
    drawer_open: bool = False
    music_volume: int = 60
    renderer: RendererChoice = RendererChoice.AUTO
    place: str = POND.name
    """The name of the place in which free play, the Pond and the menus are set."""
    place_everywhere: bool = False
    """Whether the campaigns are set there too."""
    slower_stream: bool = False
    """Whether Millrace runs at its gentler pace."""
    language: str = ""
    """The language's code. With none, or one that the game does not speak, it follows the system."""
    window: str = ""
    """The left, top, width and height that the window had, when neither maximised nor full screen."""
    maximised: bool = False
    monitor: int = 0
    found_qualities: dict[str, str] = field(default_factory=dict)
    """What automatic quality has settled on, by a renderer and a size such as `gpu 3840x2160`."""
    viewpoints: dict[str, list[float]] = field(default_factory=dict)
    """The zoom and the middle of the view of puzzles left zoomed in, by the CRC-32 of their codes."""

    @property
    def chosen_place(self) -> Place:
        return PLACES.get(self.place, POND)
