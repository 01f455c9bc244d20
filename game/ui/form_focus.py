"""Manages a screen's widgets: it draws them, passes input to them, and tracks the mouse and the keyboard focus."""

import math
from collections.abc import Callable, Iterable

from pygame import FRect

from game.system.input_intents import ARROWS, TABS, Action, Intent, Point, Press, Release, Signal, Spot
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset
from game.ui.text_editor import Editor
from game.ui.widgets import Control, ControlState, TextField, Widget
from game.ui.wood_ribbon_tooltips import draw_tip


class Form:
    """The widgets of one screen, with the keyboard focus, the mouse position and any text being edited.

    These are kept here because the widgets are rebuilt whenever the screen changes.
    """

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.widgets: list[Widget] = []
        self.controls: dict[str, Control] = {}
        self.focus: str | None = None
        self.withholds_focus = False  # Nothing has the focus, so Enter does nothing, until an arrow or Tab is pressed.
        self.pointer: Spot | None = None
        self._pressed: str | None = None
        self._editors: dict[str, Editor] = {}  # Kept after the focus leaves, to keep each field's undo history.
        self._play_sound = play_sound

    def set(self, widgets: Iterable[Widget]) -> None:
        """Replaces the widgets. The keyboard focus stays on the widget with the same identifier (`key`).

        If there is none, it moves to the nearest widget, or to the default one if nothing had the focus.
        """
        gone, self.widgets = self.focused, list(widgets)
        self.controls = {w.key: w for w in self.widgets if isinstance(w, Control) and w.enabled}
        if self.withholds_focus:
            self.focus = None
        elif self.focus not in self.controls:
            stops = self._stops()
            first = next((control for control in stops if control.default), stops[0] if stops else None)
            if gone and gone.focusable and stops:  # Pick the nearest control, since the default may start a game.
                first = min(stops, key=lambda stop: math.dist(stop.rect.center, gone.rect.center))
            self._focus_on(first)
        self._editors = {key: editor for key, editor in self._editors.items() if key in self.controls}
        if isinstance(field := self.focused, TextField):
            self._editor_of(field).follow(field)

    @property
    def focused(self) -> Control | None:
        return self.controls.get(self.focus or "")

    @property
    def hovered(self) -> Control | None:
        return self.control_at(self.pointer) if self.pointer else None

    def control_at(self, at: Spot) -> Control | None:
        return next((control for control in reversed(self.controls.values()) if control.rect.collidepoint(at)), None)

    @property
    def is_typing(self) -> bool:
        return isinstance(self.focused, TextField)

    @property
    def has_field(self) -> bool:
        return any(isinstance(control, TextField) for control in self.controls.values())

    @property
    def editor(self) -> Editor | None:
        return self._editor_of(field) if isinstance(field := self.focused, TextField) else None

    @property
    def caret(self) -> FRect | None:
        return editor.view.caret if (editor := self.editor) else None

    def handle(self, intent: Intent) -> bool:
        """Passes an input event to the widgets, and returns whether it was used."""
        if (editor := self.editor) and editor.handle(intent):
            return True
        match intent:
            case Point(at):
                self.pointer = at
                if editor and self._pressed == self.focus:
                    editor.drag(at)
                elif held := self.controls.get(self._pressed or ""):
                    held.drag(at)
                elif (control := self.hovered) and control.follows_mouse:
                    self._focus_on(control)
            case Press():
                return self._press(intent)
            case Release(at):
                self.pointer, pressed, self._pressed = at, self._pressed, None
                if (control := self.hovered) and control.key == pressed:
                    self._activate(control)
                return pressed is not None
            case Signal.UNFOCUSED:
                self._pressed = None
            case Signal.MOUSE_LEFT:
                self.pointer = None
            case Action():
                return self._act(intent)
            case _:
                pass
        return False

    def draw(self, canvas: Canvas, *, show_focus: bool) -> None:
        lit = self.focused if show_focus else self.hovered
        for widget in self.widgets:
            state = ControlState()
            if isinstance(widget, Control):
                state = ControlState(widget is lit, widget.key == self._pressed, widget.key == self.focus)
            widget.draw(canvas, state)
            if state.focused and (editor := self.editor):
                editor.view.draw(canvas)
        if show_focus and lit:
            # Two tones, so that it shows on wood, on parchment and on gold.
            canvas.ring(inset(lit.rect, -6), theme.INK, 6, 16)
            canvas.ring(inset(lit.rect, -4.5), theme.SKY, 3, 14.5)
        if lit and lit.tip:
            draw_tip(canvas, lit.tip, lit.rect)

    def _stops(self) -> list[Control]:
        return [control for control in self.controls.values() if control.focusable]

    def _focus_on(self, control: Control | None) -> None:
        before, self.focus = self.focus, control.key if control else None
        if isinstance(control, TextField) and self.focus != before:
            editor = self._editor_of(control)
            editor.follow(control)
            editor.arrive()

    def _editor_of(self, field: TextField) -> Editor:
        if field.key not in self._editors:
            self._editors[field.key] = Editor(field)
        return self._editors[field.key]

    def _activate(self, control: Control) -> None:
        self._play_sound(control.sound)
        control.activate()

    def _press(self, press: Press) -> bool:
        self.pointer = press.at
        control = self.hovered
        self._pressed = control.key if control else None
        if control and control.focusable:
            self._focus_on(control)
        elif self.is_typing:
            self._focus_on(None)
        if editor := self.editor:
            editor.press(press)
        elif control:
            control.drag(press.at)
        return control is not None

    def _act(self, action: Action) -> bool:
        focused = self.focused
        if control := next((c for c in self.controls.values() if c.shortcut is action), None):
            self._activate(control)
        elif self.withholds_focus and (action in ARROWS or action in TABS):
            self.withholds_focus = False
            self.set(self.widgets)
        elif focused is None:
            return False
        elif action is Action.CONFIRM:
            self._play_sound(focused.sound)
            focused.enter()
        elif action in TABS:
            stops = self._stops()
            index = next((index for index, stop in enumerate(stops) if stop is focused), 0)
            self._focus_on(stops[(index + TABS[action]) % len(stops)] if stops else None)
        elif action in ARROWS:
            step = ARROWS[action]
            if not (step[0] and focused.nudge(step[0])):
                self._focus_on(self._neighbour(focused, step) or focused)
        else:
            return False
        return True

    def _neighbour(self, start: Control, step: tuple[int, int]) -> Control | None:
        """Returns the control to which an arrow key moves the focus from `start`, or None.

        It is the nearest one in the (x, y) direction `step`, preferring those in the same row or column.
        """
        here, best, least = start.rect, None, float("inf")
        for control in self._stops():
            there = control.rect
            apart_x = max(there.left - here.right, here.left - there.right)
            apart_y = max(there.top - here.bottom, here.top - there.bottom)
            ahead, aside = (apart_x, apart_y) if step[0] else (apart_y, apart_x)
            dx, dy = there.centerx - here.centerx, there.centery - here.centery
            distance = ahead + 3 * max(0, aside + 4) + 0.02 * abs(dy if step[0] else dx)
            if dx * step[0] + dy * step[1] > 0 and ahead > -2 and distance < least:
                best, least = control, distance
        return best
