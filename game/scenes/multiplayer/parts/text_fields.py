"""The text fields that the hosting and joining screens share."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.i18n import _
from game.play.player_names import MAX_NAME
from game.scenes.framework.scene import Scene
from game.system.input_intents import Action, Device
from game.system.window import pasted_text
from game.ui import theme
from game.ui.geometry import across
from game.ui.widgets import Button, TextField, Widget

LONGEST_LINE = 4000  # A whole message may be pasted.


def name_field(scene: Scene, rect: FRect, key: str, name: str, change: Callable[[str], object]) -> TextField:
    def entered() -> None:
        if scene.devices.in_use is Device.GAMEPAD:
            scene.go.keyboard(_("Name"), name, MAX_NAME, change)
        else:
            scene.form.handle(Action.NEXT)

    return TextField(rect, key, name, change, MAX_NAME, _("Name"), entered)


def pasted_line() -> str:
    """Returns the clipboard's text as a single line, cut to a maximum length."""
    return " ".join(pasted_text().split())[:LONGEST_LINE]


def line_field(
    rect: FRect, prompt: str, line: str, change: Callable[[str], object], entered: Callable[[], object]
) -> Iterator[Widget]:
    """Yields a text field with a Paste button beside it, for long text such as an invitation."""
    field, paste = across(rect, 0, 132)
    yield TextField(field, "line", line, change, LONGEST_LINE, prompt, entered)
    yield Button(paste, "paste", _("Paste"), lambda: change(pasted_line()), theme.SLIM, "paste")
