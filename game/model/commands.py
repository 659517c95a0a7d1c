"""The commands that scenes and boards obey, and the one table that binds them to keys and to a pad."""

from enum import Enum, auto
from typing import NamedTuple, Self


class Device(Enum):
    """What the player is playing with."""

    DESK = auto()
    """A keyboard, with a mouse or a trackpad."""
    PAD = auto()
    FINGER = auto()


class Command(Enum):
    """Something that a key or a pad's button can mean.

    Each lists its keys, then its buttons, of which the first is the one to teach. `arrows` stands for any of
    the four ways, and on a pad for the D-pad and the left stick. `digits` stands for any digit. Commands may
    share a key or a button if they are not on offer together.
    """

    keys: tuple[str, ...]
    buttons: tuple[str, ...]

    def __new__(cls, keys: str, buttons: str = "") -> Self:
        command = object.__new__(cls)
        command._value_ = len(cls.__members__)  # Or those with the same bindings would be one.
        command.keys, command.buttons = tuple(keys.split()), tuple(buttons.split())
        return command

    # Everywhere
    MOVE = "arrows", "arrows"
    PRESS = "enter space", "a"
    CONFIRM = "enter", "a"
    BACK = "esc", "b"
    NEXT = "tab", "rt"
    PREVIOUS = "shift+tab", "lt"
    NEXT_PAGE = "pagedown", "rb"
    PREVIOUS_PAGE = "pageup", "lb"
    TO_BUTTONS = "", "view"
    PAUSE = "esc", "start"
    NUMBER = "digits"
    FIRST = "1"
    SECOND = "2"
    THIRD = "3"
    FOURTH = "4"
    RULES = "f1"
    FULL_SCREEN = "f11 alt+enter"
    QUIT = "ctrl+q"

    # Files
    OPEN = "ctrl+o"
    SAVE = "ctrl+s"
    COPY = "ctrl+c"
    PASTE = "ctrl+v"
    PRINT = "ctrl+p"
    CHOOSE_ALL = "ctrl+a", "y"
    FOLDER_ABOVE = "alt+up", "y"

    # Menus
    CONTINUE = "c", "start"
    RUSH = "r"
    DAILY = "d"
    POND = "p"
    SHELF = "m"
    SETTINGS = "o"
    ADVANCED = "a", "y"
    CAMPAIGN = "c", "x"
    CATALOGUE = "a", "y"
    NEXT_UNSOLVED = "u", "start"
    NEW = "n"
    EDIT = "e"
    STATISTICS = "s", "y"
    TAKE_BACK_CHANGE = "z ctrl+z", "x"
    HIGH_SCORES = "s", "y"
    EARLIER_SCORES = "e"
    RESUME = "esc", "start b"
    LEAVE = "backspace"
    NEXT_PLACE = "v"

    # Any puzzle
    UNDO = "z ctrl+z", "lb"
    REDO = "y ctrl+y ctrl+shift+z", "rb"
    RESTART = "r", "right-click"
    TOOLS = "t", "view"
    HINT = "h", "y"
    HINT_BACK = "backspace"
    PLAY_HINT = "g"
    AGREE = "a", "x"
    SOLUTION = "s"
    SHOW_SOLUTION = "s g", "x"
    PAUSE_SOLUTION = "space", "x"
    STEP_SOLUTION = "g", "y"
    ANOTHER_SOLUTION = "space", "y"
    TAKE_BACK_LOSS = "enter z", "a"
    AGAIN = "r", "x"
    SKIP = "k", "y"

    # Logs and Mines
    PUSH = "", "right-stick+arrows"
    PREVIEW = "p"
    DEAD_ENDS = "d"

    # Hashi
    BUILD = "ctrl+arrows alt+arrows ctrl+alt+arrows", "right-stick+arrows"
    MARK = "shift+arrows ctrl+shift+arrows alt+shift+arrows ctrl+alt+shift+arrows"
    LOCK = "l", "left-click"
    MODE = "m", "x"
    TRIAL = "k"
    RETURN_FROM_TRIAL = "b"
    KEEP_TRIAL = "j"
    ZOOM_IN = "plus", "rt"
    ZOOM_OUT = "minus", "lt"
    COUNT_ALL = "a"
    CHECK = "c"
    WARNINGS = "w"
    GRID = "i"

    # River crossings
    CROSS = "space", "x"
    LEGEND = "w", "left-click"

    # Editors
    PLAY_DRAFT = "p e", "start"
    FINISH_DRAFT = "ctrl+enter"
    RESIZE = "ctrl+arrows"
    DELETE = "delete backspace", "x"
    CLEAR_DRAFT = "r"
    REMEDY = "u", "y"
    LOG_TOOL = "l"
    MINE_TOOL = "m"
    ROCK_TOOL = "o"
    REEDS_TOOL = "v"
    CURRENT_TOOL = "c"
    BIG_MINE_TOOL = "b"
    REMOVE_TOOL = "x"
    LOWER_TOOL = "l"
    LOWER = "shift+enter shift+space"
    DRAW_BRIDGE = "shift+arrows", "right-stick+arrows"
    CARRY_ISLAND = "alt+arrows"
    TURN = "t"
    MIRROR = "m"
    BRIDGE_LIMIT = "b"
    NO_LOOPS = "n"

    # The Pond
    RAIN = "r", "y"
    CLEAR_POND = "c"

    # Millrace
    STEER = "arrows w a s d shift+arrows ctrl+arrows", "arrows"
    THROW = "space enter shift+space shift+enter ctrl+space ctrl+enter", "a"
    STIR = "shift", "rt lt"
    TODAYS_RUN = "t", "y"
    SLOWER_STREAM = "l", "x"
    COPY_RESULT = "c"

    def bindings(self, device: Device) -> tuple[str, ...]:
        return {Device.DESK: self.keys, Device.PAD: self.buttons, Device.FINGER: ()}[device]


ORDINALS = Command.FIRST, Command.SECOND, Command.THIRD, Command.FOURTH


class Usage(NamedTuple):
    """A line of the controls on the rules screen. It is left out for a device that has no way to do it."""

    does: str
    commands: tuple[Command, ...] = ()
    mouse: str = ""
    finger: str = ""
    only: Device | None = None
