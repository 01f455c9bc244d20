"""What every screen and overlay has."""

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
from game.ui.decorations import draw_ribbon, draw_tip, draw_wood
from game.ui.form import Form
from game.ui.geometry import across, centred, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class Scene:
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
        """Whether the picture must be drawn again."""
        return False

    def idle(self, seconds: float) -> bool:
        """Like `update`, for motion that changes no widget and that the loop may doze through."""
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
        """Until it is, the last picture stays up: better that than buttons that jump."""
        return True

    @property
    def game_at_hand(self) -> Record | None:
        """The game that the player is likely to see next, on another screen."""
        return None

    @property
    def moment(self) -> Hashable:
        """Changes when a click beside the controls would come to mean something else."""
        return None

    @property
    def takes_erase(self) -> bool:
        """Elsewhere Backspace goes back. Beside a field, it was meant for the text."""
        return self.form.has_field

    @property
    def offers_click(self) -> bool:
        return self.form.hovered is not None

    @property
    def is_busy(self) -> bool:
        """Whether it waits for work on another thread."""
        return self.work.is_busy

    def shown(self) -> None:
        """It has come to the top of the stack."""

    def hidden(self) -> None:
        """It is no longer on top: covered, or closed. Its background work has been cancelled."""


class Page(Scene):
    """A screen on the wood, with a title and a way back."""

    def title(self) -> str:
        raise NotImplementedError

    def content(self, body: FRect, corner: FRect) -> Iterable[Widget]:
        """`corner` is the room to the right of the title."""
        raise NotImplementedError

    def widgets(self) -> Iterator[Widget]:
        bar, body = down(inset(self.devices.viewport.centred(), theme.MARGIN, 10), 60, 0, gap=12)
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
    """A row of buttons of which one is on."""
    for part, (value, label) in zip(across(rect, *[0] * len(options)), options.items(), strict=True):
        look, icon = (theme.CHOSEN, "check") if value == chosen else (theme.SLIM, None)
        yield Button(part, f"{key}-{value}", label, partial(choose, value), look, icon)
