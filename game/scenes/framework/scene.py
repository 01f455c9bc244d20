"""The base classes of all screens and overlays: `Scene`, `Page` and `Sheet`."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules import Record
from game.scenes.framework.background_work import BackgroundWork
from game.scenes.framework.context import Context
from game.system.input_intents import Action, Device, Intent
from game.system.window import copy_text
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.form_focus import Form
from game.ui.geometry import across, centred, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget
from game.ui.wood_ribbon_tooltips import draw_ribbon, draw_tip, draw_wood


class Scene:
    """The base class of every screen and overlay. It holds the screen's widgets and its background work."""

    overlay = False  # An overlay is drawn over a dimmed picture of the scene beneath.

    def __init__(self, context: Context) -> None:
        self.go, self.devices, self.settings, self.data, self.toasts = context
        self.form = Form(self.devices.play_sound)
        self.work = BackgroundWork(lambda error: self.toasts.tell(str(error)))
        self.is_on_top = False

    def widgets(self) -> Iterable[Widget]:
        return ()

    def refresh(self) -> None:
        self.form.set(self.widgets())

    def copy(self, text: str) -> None:
        self.toasts.tell(_("Copied.") if copy_text(text) else _("The clipboard cannot be used here."))

    def handle(self, intent: Intent) -> None:
        if not self.form.handle(intent) and intent is Action.BACK:
            self.back()

    def back(self) -> None:
        self.go.back()

    def update(self, seconds: float) -> bool:
        """Advances the screen by `seconds`. Returns whether it must be redrawn."""
        return False

    def idle(self, seconds: float) -> bool:
        """Advances decorative animation by `seconds`. Returns whether the screen must be redrawn.

        Unlike `update`, it does not cause the widgets to be rebuilt or keep the main loop at full speed.
        """
        return False

    def draw_backdrop(self, canvas: Canvas) -> None:
        if not self.overlay:
            draw_wood(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        self.form.draw(canvas, show_focus=self.is_on_top and self.devices.in_use is not Device.MOUSE)
        if self.work.is_slow:
            draw_tip(canvas, _("One moment…"), FRect(canvas.viewport.area.center, (0, 0)))

    @property
    def is_ready(self) -> bool:
        """Whether the screen can be drawn yet.

        Until then the previous frame stays up, so that the player does not see buttons move as data arrives.
        """
        return True

    @property
    def likely_next_game(self) -> Record | None:
        """The game that the player is likely to open next, if any, so that its images can be cached in advance."""
        return None

    @property
    def moment(self) -> Hashable:
        """A value that identifies the screen's current stage, such as the turn being played.

        The second click of a double click is ignored if this value has changed since the first, because that click
        would do something that the player did not intend.
        """
        return None

    @property
    def backspace_edits_text(self) -> bool:
        """Whether Backspace edits text on this screen. If not, it acts as Back."""
        return self.form.has_field

    @property
    def takes_typing(self) -> bool:
        """Whether letters are typed as text on this screen. If not, they are shortcuts."""
        return self.form.is_typing

    @property
    def is_over_clickable(self) -> bool:
        """Whether the mouse is over something that can be clicked."""
        return self.form.hovered is not None

    @property
    def is_busy(self) -> bool:
        """Whether the screen is waiting for work on another thread."""
        return self.work.is_busy

    def shown(self) -> None:
        """Called when this screen becomes the active one, on opening or when a screen that covered it closes."""

    def hidden(self) -> None:
        """Called when the screen is covered or closed, after its background work has been cancelled."""


class Page(Scene):
    """A full screen with a wooden background, a title and a Back button."""

    def title(self) -> str:
        raise NotImplementedError

    def content(self, body: FRect, corner: FRect) -> Iterable[Widget]:
        """Returns the page's own widgets. `body` is the area under the title, and `corner` is the area to its right."""
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        bar, body = down(inset(self.devices.viewport.centred(), theme.MARGIN, 10), 60, 0, gap=12)
        left, ribbon, right = across(bar, 360, 0, 360)
        yield Painting(ribbon, lambda canvas, rect: draw_ribbon(canvas, rect, self.title()))
        yield from self.content(body, centred(right.center, right.width, 46))
        yield Button(FRect(left.x, left.centery - 23, 132, 46), "back", _("Back"), self.back, theme.QUIET, "left")


class Sheet(Scene):
    """An overlay drawn as a parchment panel, with a title and a close button."""

    overlay = True
    size: tuple[float, float] = (1180, 700)

    def title(self) -> str:
        raise NotImplementedError

    def content(self, body: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        sheet = self.devices.viewport.centred(*self.size)
        head, body = down(inset(sheet, 28, 22), 46, 0, gap=12)
        title, close = across(head, 0, 46)
        yield Panel(sheet)
        yield Label(title, self.title(), theme.TITLE)
        yield from self.content(body)
        yield Button(close, "close", "", self.back, theme.SLIM, "cross")


def choices(
    rect: FRect, key: str, options: dict[str, str], chosen: str, choose: Callable[[str], object]
) -> Iterator[Widget]:
    """Yields a row of radio buttons, one for each value and label in `options`. A click gives `choose` the value."""
    for part, (value, label) in zip(across(rect, *[0] * len(options)), options.items(), strict=True):
        look, icon = (theme.CHOSEN, "check") if value == chosen else (theme.SLIM, None)
        yield Button(part, f"{key}-{value}", label, partial(choose, value), look, icon)
