"""Turns pygame's mouse, keyboard, gamepad and window events into intents, the game's own input events."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.system import key_bindings
from game.system.input_intents import (
    ARROWS,
    TABS,
    Action,
    Composing,
    Device,
    Dropped,
    Edit,
    Intent,
    Point,
    Press,
    Release,
    Signal,
    Typed,
    Wheel,
)

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
    pygame.CONTROLLER_BUTTON_A: Action.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Action.BACK,
    pygame.CONTROLLER_BUTTON_X: Action.TURN,
    pygame.CONTROLLER_BUTTON_Y: Action.HINT,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Action.PREVIOUS,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Action.NEXT,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Action.PLAN,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Action.PENCIL,
    pygame.CONTROLLER_BUTTON_START: Action.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Action.UNDO,
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (Action.QUESTS, Action.QUESTS),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Action.DECK),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Action.KINGDOMS),
}
MOUSE_BUTTONS = {pygame.BUTTON_RIGHT: Action.TURN, pygame.BUTTON_X1: Action.BACK}
EXPOSING = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN}

REPEATING = {*ARROWS, *TABS, Action.PAGE_UP, Action.PAGE_DOWN}  # Never CONFIRM: a held key must not play a whole game.
REPEAT_DELAY, REPEAT_INTERVAL, EDIT_INTERVAL = 0.4, 0.09, 0.04
FLICK_GAP = 0.08  # Seconds. A trackpad's scroll events come closer together than a mouse wheel's do.
STICK_ON, STICK_OFF = 20_000, 12_000  # Two thresholds, so that a trembling stick does not switch on and off.


class Input:
    """Turns pygame's events into the game's own input events (intents), such as Confirm or a click.

    It also repeats held keys, and tracks whether the mouse, the keyboard or a gamepad is in use.
    """

    def __init__(self) -> None:
        self.device = Device.KEYBOARD
        self.by_touch = False  # Whether the mouse is in fact a finger.
        self._typing: bool | None = None
        self._caret: pygame.Rect | None = None
        self._composed = ""
        self._pads: dict[int, controller.Controller] = {}
        self._pushed: dict[int, Action | None] = {}
        self._held: tuple[tuple[str, int], Action | Edit] | None = None
        self._until_repeat = 0.0
        self._since_wheel = FLICK_GAP

    def set_typing(self, on: bool) -> None:
        """Turns the system's text input on or off.

        Keep it off outside text fields, or an input method (as used to type Chinese) would capture the shortcut keys.
        """
        if on != self._typing:
            self._typing, self._caret, self._composed = on, None, ""
            pygame.key.start_text_input() if on else pygame.key.stop_text_input()

    def place_candidates(self, caret: pygame.Rect) -> None:
        """Tells the input method (as used to type Chinese) where the text cursor is, to show its suggestions there.

        `caret` is in the system's window coordinates, which differ from pixels on a high-DPI screen.
        """
        if caret != self._caret:
            self._caret = caret
            pygame.key.set_text_input_rect(caret)

    def start_gamepads(self) -> None:
        """Starts gamepad support. Pads that are already plugged in are then reported as events, like later ones."""
        with contextlib.suppress(pygame.error):
            controller.init()

    def intents(self, seconds: float) -> Iterator[Intent]:
        """Yields the game's own input event for each waiting pygame event, and a repeat of any held key that is due.

        `seconds` is the time since the last call.
        """
        self._since_wheel += seconds
        self._until_repeat -= seconds
        for event in pygame.event.get():
            if self._composed and event.type == pygame.MOUSEBUTTONDOWN:
                yield self._end_composing()
            if intent := self._intent(event):
                yield intent
        if self._held and self._until_repeat <= 0:
            self._until_repeat = EDIT_INTERVAL if isinstance(self._held[1], Edit) else REPEAT_INTERVAL
            yield self._held[1]

    def _end_composing(self) -> Typed:
        """Returns an input method's unfinished text as if it had been typed, and resets the input method.

        Otherwise a click would lose that text, such as the last syllable of a name typed in Korean.
        """
        typed = Typed(self._composed)
        self.set_typing(False)
        self.set_typing(True)
        return typed

    def _intent(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                self.device, self.by_touch = Device.MOUSE, getattr(event, "touch", False)
                return self._mouse(event)
            case pygame.KEYDOWN if not self._composed:  # During composition, keys belong to the input method.
                return self._hold(
                    ("key", event.key), key_bindings.meaning(event, typing=bool(self._typing)), Device.KEYBOARD
                )
            case pygame.KEYUP:
                self._let_go(("key", event.key))
            case pygame.TEXTINPUT if self._typing:
                self._composed, self._held = "", None
                return Typed(event.text)
            case pygame.TEXTEDITING if self._typing:
                self._composed = event.text
                self._held = None if event.text else self._held
                return Composing(event.text, event.start)
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(("button", event.button), BUTTONS.get(event.button), Device.GAMEPAD)
            case pygame.CONTROLLERBUTTONUP:
                self._let_go(("button", event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in AXES:
                return self._axis(event.axis, event.value)
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._held = None
            case pygame.DROPFILE:
                return Dropped(Path(event.file))
            case pygame.WINDOWFOCUSLOST:
                self._held = None
                return Signal.UNFOCUSED
            case pygame.WINDOWLEAVE:
                return Signal.MOUSE_LEFT
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Signal.QUIT
            case kind if kind in EXPOSING:
                return Signal.EXPOSED
            case _:
                pass
        return None

    def _mouse(self, event: pygame.Event) -> Intent | None:
        if event.type == pygame.MOUSEMOTION:
            return Point(event.pos)
        if event.type == pygame.MOUSEWHEEL:
            if not event.y:
                return None
            fresh, self._since_wheel = self._since_wheel >= FLICK_GAP, 0.0
            return Wheel(-event.y, fresh)
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.button != pygame.BUTTON_LEFT:  # The wheel also comes as buttons 4 and 5.
            return MOUSE_BUTTONS.get(event.button) if down else None
        if not down:
            return Release(event.pos)
        mods = pygame.key.get_mods()
        if key_bindings.ON_MAC and mods & pygame.KMOD_CTRL:
            return MOUSE_BUTTONS[pygame.BUTTON_RIGHT]
        return Press(event.pos, getattr(event, "clicks", 1), self.by_touch, bool(mods & pygame.KMOD_SHIFT))

    def _axis(self, axis: int, value: int) -> Intent | None:
        if abs(value) < STICK_OFF:
            self._pushed.pop(axis, None)
            self._let_go(("axis", axis))
        elif abs(value) > STICK_ON and self._pushed.get(axis) != (action := AXES[axis][value > 0]):
            self._pushed[axis] = action
            return self._hold(("axis", axis), action, Device.GAMEPAD)
        return None

    def _hold(self, source: tuple[str, int], action: Action | Edit | None, device: Device) -> Intent | None:
        if action:
            self.device = device
            repeats = action.step if isinstance(action, Edit) else action in REPEATING
            self._held = (source, action) if repeats else None
            self._until_repeat = REPEAT_DELAY
        return action

    def _let_go(self, source: tuple[str, int]) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _plug_in(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # It may be gone again already.
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad
