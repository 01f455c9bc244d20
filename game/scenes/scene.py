"""What every screen and overlay has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.i18n import _
from game.shell.intents import Action, Device, Intent
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_ribbon, draw_wood
from game.ui.form import Form
from game.ui.geometry import across, centred, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget

if TYPE_CHECKING:
    from game.scenes.director import Director


class Scene:
    overlay = False  # An overlay is drawn over a dimmed picture of the scene beneath.

    def __init__(self, director: Director) -> None:
        self.director = director
        self.settings = director.settings
        self.form = Form(director.play_sound)

    def widgets(self) -> Iterable[Widget]:
        return ()

    def handle(self, intent: Intent) -> None:
        if not self.form.handle(intent) and intent is Action.BACK:
            self.back()

    def back(self) -> None:
        self.director.pop()

    def update(self, seconds: float) -> bool:
        """Whether the picture must be drawn again."""
        return False

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self.overlay:
            draw_wood(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        self.form.draw(canvas, show_focus=self.director.scene is self and self.director.device is not Device.MOUSE)

    @property
    def offers_click(self) -> bool:
        return self.form.hovered is not None

    @property
    def is_busy(self) -> bool:
        """Whether it waits for work on another thread."""
        return False

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def hidden(self) -> None:
        """It is no longer on top: covered, or closed."""


class Page(Scene):
    """A screen on the wood, with a title and a way back."""

    def title(self) -> str:
        raise NotImplementedError

    def content(self, body: FRect, corner: FRect) -> Iterable[Widget]:
        """`corner` is the room to the right of the title."""
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        bar, body = down(inset(self.director.viewport.centred(), theme.MARGIN, 10), 60, 0, gap=12)
        left, ribbon, right = across(bar, 360, 0, 360)
        yield Painting(ribbon, lambda canvas, rect: draw_ribbon(canvas, rect, self.title()))
        yield from self.content(body, centred(right.center, right.width, 46))
        yield Button(FRect(left.x, left.centery - 23, 132, 46), "back", _("Back"), self.back, theme.QUIET, "left")


class Sheet(Scene):
    """An overlay on parchment, with a title and a button that closes it."""

    overlay = True
    size: tuple[float, float] = (1180, 700)

    def title(self) -> str:
        raise NotImplementedError

    def content(self, body: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        sheet = self.director.viewport.centred(*self.size)
        head, body = down(inset(sheet, 28, 22), 46, 0, gap=12)
        title, close = across(head, 0, 46)
        yield Panel(sheet)
        yield Label(title, self.title(), theme.TITLE)
        yield from self.content(body)
        yield Button(close, "close", "", self.back, theme.SLIM, "cross")


def choices(
    rect: FRect, key: str, options: dict[str, str], chosen: str, choose: Callable[[str], object]
) -> Iterator[Widget]:
    """A row of buttons of which one is on."""
    for part, (value, label) in zip(across(rect, *[0] * len(options)), options.items(), strict=True):
        look, icon = (theme.CHOSEN, "check") if value == chosen else (theme.SLIM, None)
        yield Button(part, f"{key}-{value}", label, partial(choose, value), look, icon)
