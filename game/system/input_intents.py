"""What a player means, whichever device said it. Places are in the window's points until the app scales them."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

Spot = tuple[float, float]


class Device(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    CONFIRM = auto()
    BACK = auto()
    MENU = auto()
    TURN = auto()
    TURN_BACK = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    DECK = auto()
    KINGDOMS = auto()
    QUESTS = auto()
    PLAN = auto()
    PENCIL = auto()
    ERASE = auto()  # Backspace, outside a text field.
    PASTE = auto()
    MUTE = auto()
    FULLSCREEN = auto()


ARROWS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
TABS = {Action.NEXT: 1, Action.PREVIOUS: -1}


class Signal(Enum):
    """News from the window."""

    QUIT = auto()
    EXPOSED = auto()
    UNFOCUSED = auto()  # Also sent to a scene that another covers: no button is held any more.
    MOUSE_LEFT = auto()


@dataclass(frozen=True, slots=True)
class Point:
    at: Spot


@dataclass(frozen=True, slots=True)
class Press:
    at: Spot
    clicks: int = 1  # 2 for the second of a double click, by the system's own timing, and so on.
    by_touch: bool = False
    extends: bool = False  # Shift is held.


@dataclass(frozen=True, slots=True)
class Release:
    at: Spot


@dataclass(frozen=True, slots=True)
class Wheel:
    steps: int  # Positive is towards the player.
    fresh: bool  # False for the rest of a trackpad's flick, which is too quick to act on step by step.


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Composing:
    """What an input method has so far. It is not yet part of the text."""

    text: str
    caret: int


class EditCommand(Enum):
    MOVE = auto()
    ARROW = auto()  # A move to the left or right, which is the other way through Arabic or Hebrew.
    DELETE = auto()
    SELECT_ALL = auto()
    CUT = auto()
    COPY = auto()


class CaretStep(Enum):
    LETTER = auto()
    WORD = auto()
    LINE = auto()


@dataclass(frozen=True, slots=True)
class Edit:
    """A key in a text field."""

    verb: EditCommand
    reach: CaretStep = CaretStep.LETTER
    step: int = 0  # -1 is backward, and 1 forward.
    extends: bool = False  # Shift is held.


@dataclass(frozen=True, slots=True)
class Dropped:
    path: Path


Intent = Action | Signal | Point | Press | Release | Wheel | Typed | Composing | Edit | Dropped
