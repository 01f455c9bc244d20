"""Intents: the game's own input events, which say what the player wants whichever device was used.

Mouse positions start in the system's window coordinates, and the app scales them before a screen gets them.
"""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

Spot = tuple[float, float]


class Device(Enum):
    """The kind of input device that the player is using."""

    MOUSE = auto()
    KEYBOARD = auto()
    GAMEPAD = auto()


class Action(Enum):
    """A command given with a key, a mouse button or a gamepad, such as Confirm or Undo."""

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
    WITHOUT_SIGHT = auto()


ARROWS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
TABS = {Action.NEXT: 1, Action.PREVIOUS: -1}


class Signal(Enum):
    """An event from the window itself, such as a request to quit or the loss of focus."""

    QUIT = auto()
    EXPOSED = auto()
    UNFOCUSED = auto()  # Also sent to a scene that another covers: no button is held any more.
    MOUSE_LEFT = auto()


@dataclass(frozen=True, slots=True)
class Point:
    """The mouse pointer has moved to this position."""

    at: Spot


@dataclass(frozen=True, slots=True)
class Press:
    """The left mouse button, or a finger, has been pressed at this position."""

    at: Spot
    clicks: int = 1  # 2 for the second of a double click, by the system's own timing, and so on.
    by_touch: bool = False
    extends: bool = False  # Shift is held.


@dataclass(frozen=True, slots=True)
class Release:
    """The left mouse button, or a finger, has been released at this position."""

    at: Spot


@dataclass(frozen=True, slots=True)
class Wheel:
    """The mouse wheel or the trackpad has been scrolled."""

    steps: int  # Positive is towards the player.
    fresh: bool  # False for the rest of a trackpad's flick, which is too quick to act on step by step.


@dataclass(frozen=True, slots=True)
class Typed:
    """Text that the player has typed."""

    text: str


@dataclass(frozen=True, slots=True)
class Composing:
    """Unfinished text from an input method (as used to type Chinese), which is not yet part of the text field."""

    text: str
    caret: int


class EditCommand(Enum):
    """The kind of operation that an editing key performs in a text field."""

    MOVE = auto()
    ARROW = auto()  # A move to the left or right, which is the other way through Arabic or Hebrew.
    DELETE = auto()
    SELECT_ALL = auto()
    CUT = auto()
    COPY = auto()


class CaretStep(Enum):
    """How far an editing key moves the text cursor or deletes: by a letter, by a word, or to an end of the line."""

    LETTER = auto()
    WORD = auto()
    LINE = auto()


@dataclass(frozen=True, slots=True)
class Edit:
    """An editing command for a text field, such as moving the caret by a word or deleting a letter."""

    verb: EditCommand
    reach: CaretStep = CaretStep.LETTER
    step: int = 0  # -1 is backward, and 1 forward.
    extends: bool = False  # Shift is held.


@dataclass(frozen=True, slots=True)
class Dropped:
    """A file has been dragged and dropped onto the window."""

    path: Path


Intent = Action | Signal | Point | Press | Release | Wheel | Typed | Composing | Edit | Dropped
