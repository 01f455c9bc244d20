"""The widgets that screens are built from, such as labels, buttons, sliders and text fields.

Widgets keep no state of their own: a screen rebuilds them whenever something changes.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pygame import FRect

from game.system.input_intents import Action, Spot
from game.ui import text_field_view, theme
from game.ui.canvas import Align, Canvas
from game.ui.geometry import across, centred, down, inset
from game.ui.shapes import Art
from game.ui.theme import ButtonLook, Skin, TextStyle


class ControlState(NamedTuple):
    """Whether a widget is highlighted, pressed or focused at the moment when it is drawn."""

    lit: bool = False
    pressed: bool = False
    focused: bool = False


@dataclass
class Widget:
    """The base class of everything that a screen lays out, such as a button: a rectangle that can draw itself."""

    rect: FRect

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        """Draws the widget on the canvas. The base class draws nothing."""


@dataclass
class Label(Widget):
    """A widget that shows text."""

    words: str
    style: TextStyle = theme.BODY
    align: Align = "left"
    wrap: bool = False
    top: bool = False

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        canvas.text(self.words, self.rect, self.style, self.align, wrap=self.wrap, top=self.top)


@dataclass
class Panel(Widget):
    """A widget that shows a rounded box, as a background for other widgets."""

    skin: Skin = theme.PANEL

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        if self.skin.lip:
            canvas.shadow(self.rect)
        canvas.box(self.rect, self.skin)


@dataclass
class Sprite(Widget):
    """A widget that shows one of the game's SVG pictures."""

    art: Art

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        canvas.sprite(self.art, self.rect)


@dataclass
class Painting(Widget):
    """A widget that is drawn by calling the given function."""

    paint: Callable[[Canvas, FRect], object]

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        self.paint(canvas, self.rect)


@dataclass
class Control(Widget):
    """The base class of widgets that respond to input.

    `key` is a name that identifies the widget, so that it keeps the keyboard focus when the screen rebuilds it.
    """

    key: str
    _: KW_ONLY
    enabled: bool = True
    focusable: bool = True
    default: bool = False
    follows_mouse: bool = False  # Pointing at it gives it the focus, so that Enter acts on what is lit.
    repeats: bool = False  # It acts on each of several quick clicks. Most take a double click as one.
    shortcut: Action | None = None
    tip: str = ""
    sound: str = "click"

    def activate(self) -> None:
        """Performs the control's action when it is clicked or its shortcut is pressed. The base class does nothing."""

    def enter(self) -> None:
        """Handles Enter, or a gamepad's A button, while the control has the focus. By default it acts like a click."""
        self.activate()

    def drag(self, at: Spot) -> None:
        """Handles the mouse being pressed on the control, or moved while it is held. The base class does nothing."""

    def nudge(self, step: int) -> bool:
        """Handles the left (`step` is -1) or right (1) arrow key, and returns whether the control used it.

        If it did not, the key moves the keyboard focus to another control.
        """
        return False


@dataclass
class Hotspot(Control):
    """A clickable area, which is invisible unless it is given a function to paint it."""

    action: Callable[[], object]
    paint: Callable[[Canvas, FRect, ControlState], object] | None = None

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        if self.paint:
            self.paint(canvas, self.rect, state)


@dataclass
class Button(Control):
    """A push button with a label, an icon or both."""

    label: str
    action: Callable[[], object]
    look: ButtonLook = theme.PLAIN
    icon: str | None = None

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        skin, style = self.look.lit if state.lit else self.look.rest, self.look.label
        opacity = 1 if self.enabled else 0.4
        sunk = skin.lip_height * 0.6 if state.pressed else 0
        body = FRect(self.rect.x, self.rect.y + sunk, self.rect.width, self.rect.height - sunk)
        canvas.box(body, skin._replace(lip_height=skin.lip_height - sunk), opacity)
        face = FRect(body.x, body.y, body.width, self.rect.height - skin.lip_height)
        side = min(style.size * 1.25, face.height - 8)
        if not self.label:
            canvas.icon(self.icon or "", centred(face.center, side), style.colour, opacity)
            return
        lead = side + 7 if self.icon else 0
        room = FRect(face.x + 9 + lead, face.y + 2, face.width - 18 - lead, face.height - 4)
        used = canvas.text(self.label, room, style, "centre", opacity=opacity)
        if self.icon:
            canvas.icon(self.icon, centred((used.x - 7 - side / 2, face.centery), side), style.colour, opacity)


@dataclass
class Toggle(Control):
    """An on/off switch, with a label and an optional line of explanation."""

    label: str
    note: str
    on: bool
    change: Callable[[bool], object]

    def activate(self) -> None:
        self.change(not self.on)

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        if state.lit:
            canvas.box(self.rect, theme.WELL)
        switch, words = across(inset(self.rect, 8, 3), 48, 0, gap=12)
        name, note = down(words, 24, 0, gap=1) if self.note else (words, None)
        track = centred((switch.centerx, name.centery + (2 if note else 0)), 48, 26)
        opacity = 1 if self.enabled else 0.35
        canvas.box(track, Skin(theme.GREEN if self.on else "#A8936B", radius=13), opacity)
        knob = centred((track.right - 13 if self.on else track.left + 13, track.centery), 20)
        canvas.disc(knob, theme.PARCHMENT_LIGHT)
        if self.on:
            canvas.icon("check", inset(knob, 3), theme.GREEN, opacity)
        canvas.text(self.label, name, theme.STRONG if self.enabled else theme.STRONG.coloured(theme.INK_SOFT))
        if note:
            canvas.text(self.note, note, theme.NOTE, wrap=True, top=True)


@dataclass
class Slider(Control):
    """A horizontal slider that chooses a whole number from 0 to `most`."""

    value: int
    most: int
    change: Callable[[int], object]
    step: int = 1
    entered: Callable[[], object] | None = None
    _: KW_ONLY
    repeats: bool = True

    def enter(self) -> None:
        if self.entered:
            self.entered()

    def _rail(self) -> FRect:
        return centred(self.rect.center, self.rect.width - 28, 8)

    def _set(self, value: float) -> None:
        value = min(self.most, max(0, round(value / self.step) * self.step))
        if value != self.value:
            self.change(value)

    def drag(self, at: Spot) -> None:
        self._set((at[0] - self._rail().x) / self._rail().width * self.most)

    def nudge(self, step: int) -> bool:
        self._set(self.value + step * self.step)
        return True

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        rail = self._rail()
        reached = rail.width * self.value / max(1, self.most)
        canvas.box(rail, Skin("#A8936B", radius=4))
        with canvas.clipped(FRect(rail.x, rail.y - 1, reached, rail.height + 2)):
            canvas.box(rail, Skin(theme.GREEN, radius=4))
        knob = centred((rail.x + reached, rail.centery), 26 if state.lit else 23)
        canvas.box(knob, theme.BADGE._replace(radius=14))


@dataclass
class TextField(Control):
    """A box for typing one line of text. While it has the keyboard focus, an `Editor` handles and draws the text."""

    value: str
    change: Callable[[str], object]
    longest: int
    prompt: str = ""
    entered: Callable[[], object] | None = None
    _: KW_ONLY
    repeats: bool = True

    def enter(self) -> None:
        if self.entered:
            self.entered()

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        canvas.box(self.rect, theme.FIELD._replace(border=theme.INK) if state.lit or state.focused else theme.FIELD)
        if not state.focused:
            style = text_field_view.STYLE if self.value else theme.NOTE
            canvas.text(self.value or self.prompt, text_field_view.text_room(self.rect), style)
