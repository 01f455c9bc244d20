"""The label that says how to reach a score screen's buttons without a mouse."""

from collections.abc import Iterator

from pygame import FRect

from game.i18n import _
from game.scenes.framework.scene import Scene
from game.system.input_intents import Device
from game.ui import theme
from game.ui.widgets import Label, Widget

_STYLE = theme.STRONG.sized(16).coloured(theme.PARCHMENT)


def focus_hint(scene: Scene, room: FRect) -> Iterator[Widget]:
    """Yields the label for as long as the keyboard or a gamepad is in use and no button has the focus."""
    if scene.is_on_top and scene.form.withholds_focus and scene.devices.in_use is not Device.MOUSE:
        yield Label(room, _("Press an arrow to choose a button."), _STYLE, "centre", wrap=True)
