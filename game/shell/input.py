"""Turns the mouse, the keyboard and gamepads into intents."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.shell.intents import (
    ARROWS,
    TABS,
    Action,
    Device,
    Dropped,
    Intent,
    Point,
    Press,
    Release,
    Signal,
    Typed,
    Wheel,
)

KEYS = {
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_TAB: Action.NEXT,
    pygame.K_HOME: Action.FIRST,
    pygame.K_END: Action.LAST,
    pygame.K_PAGEUP: Action.PAGE_UP,
    pygame.K_PAGEDOWN: Action.PAGE_DOWN,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.BACK,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE,
    pygame.K_F11: Action.FULLSCREEN,
}
# These are text while a name is being typed.
LETTERS = {
    pygame.K_SPACE: Action.CONFIRM,
    pygame.K_r: Action.TURN,
    pygame.K_h: Action.HINT,
    pygame.K_d: Action.DECK,
    pygame.K_k: Action.KINGDOMS,
    pygame.K_m: Action.MUTE,
}
WITH_CONTROL = {pygame.K_z: Action.UNDO, pygame.K_y: Action.REDO, pygame.K_v: Action.PASTE}
WITH_SHIFT = {Action.NEXT: Action.PREVIOUS, Action.TURN: Action.TURN_BACK, Action.UNDO: Action.REDO}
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
    pygame.CONTROLLER_BUTTON_START: Action.MENU,
    pygame.CONTROLLER_BUTTON_BACK: Action.UNDO,
}
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Action.LEFT, Action.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Action.UP, Action.DOWN),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Action.DECK),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Action.KINGDOMS),
}
EXPOSING = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN}

REPEATING = {*ARROWS, *TABS, Action.ERASE}  # Never CONFIRM: a held key must not play a whole game.
REPEAT_DELAY, REPEAT_INTERVAL = 0.4, 0.09
FLICK_GAP = 0.08  # A flick's events come closer together than a wheel's notches do.
STICK_ON, STICK_OFF = 20_000, 12_000  # Apart, so that a trembling stick does not chatter.


class Input:
    def __init__(self) -> None:
        self.device = Device.KEYBOARD
        self._typing: bool | None = None
        self._pads: dict[int, controller.Controller] = {}
        self._pushed: dict[int, Action | None] = {}
        self._held: tuple[tuple[str, int], Action] | None = None
        self._until_repeat = 0.0
        self._since_wheel = FLICK_GAP

    def set_typing(self, on: bool) -> None:
        """Text input stays off otherwise, or an input method would take the shortcuts for the start of a word."""
        if on != self._typing:
            self._typing = on
            pygame.key.start_text_input() if on else pygame.key.stop_text_input()

    def start_gamepads(self) -> None:
        """Pads that are plugged in now arrive as events, like later ones."""
        with contextlib.suppress(pygame.error):
            controller.init()

    def intents(self, seconds: float) -> Iterator[Intent]:
        self._since_wheel += seconds
        self._until_repeat -= seconds
        for event in pygame.event.get():
            if intent := self._intent(event):
                yield intent
        if self._held and self._until_repeat <= 0:
            self._until_repeat = REPEAT_INTERVAL
            yield self._held[1]

    def _intent(self, event: pygame.Event) -> Intent | None:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP | pygame.MOUSEWHEEL:
                self.device = Device.MOUSE
                return self._mouse(event)
            case pygame.KEYDOWN:
                return self._hold(("key", event.key), self._key(event), Device.KEYBOARD)
            case pygame.KEYUP:
                self._let_go(("key", event.key))
            case pygame.TEXTINPUT if self._typing:
                return Typed(event.text)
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
        if event.button == pygame.BUTTON_LEFT:  # The wheel also comes as buttons 4 and 5.
            press = Press(event.pos, getattr(event, "clicks", 1), getattr(event, "touch", False))
            return press if down else Release(event.pos)
        return Action.TURN if down and event.button == pygame.BUTTON_RIGHT else None

    def _key(self, event: pygame.Event) -> Action | None:
        key, held, scancode = event.key, getattr(event, "mod", 0), getattr(event, "scancode", 0)
        if not 0 < key < 128 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
            key = pygame.K_a + scancode - pygame.KSCAN_A  # A non-Latin layout: go by where the key is.
        if held & pygame.KMOD_ALT:  # Alt+Tab is the system's, and Windows sends AltGr as Ctrl+Alt.
            return Action.FULLSCREEN if key == pygame.K_RETURN else None
        if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            action = WITH_CONTROL.get(key)
        else:
            action = KEYS.get(key) or (None if self._typing else LETTERS.get(key))
        return WITH_SHIFT.get(action, action) if action and held & pygame.KMOD_SHIFT else action

    def _axis(self, axis: int, value: int) -> Action | None:
        if abs(value) < STICK_OFF:
            self._pushed.pop(axis, None)
            self._let_go(("axis", axis))
        elif abs(value) > STICK_ON and self._pushed.get(axis) != (action := AXES[axis][value > 0]):
            self._pushed[axis] = action
            return self._hold(("axis", axis), action, Device.GAMEPAD)
        return None

    def _hold(self, source: tuple[str, int], action: Action | None, device: Device) -> Action | None:
        if action:
            self.device = device
            self._held = (source, action) if action in REPEATING else None
            self._until_repeat = REPEAT_DELAY
        return action

    def _let_go(self, source: tuple[str, int]) -> None:
        if self._held and self._held[0] == source:
            self._held = None

    def _plug_in(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # It may be gone again already.
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad
