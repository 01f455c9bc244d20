"""The Undo and Redo buttons of a game that runs on this computer."""

from collections.abc import Callable, Iterator

from pygame import FRect

from game.i18n import _
from game.play.local_host import Host
from game.system.input_intents import Action
from game.system.key_bindings import shortcut_name
from game.table.table_view import tool
from game.ui.form_focus import Form
from game.ui.widgets import Widget


def undo_redo_buttons(undo: FRect, redo: FRect, host: Host, take_back: Callable[[], None]) -> Iterator[Widget]:
    """Yields the Undo and Redo buttons. Undo calls `take_back`, so that the screen can ask for confirmation first."""
    tip = _("Undo ({keys})").format(keys=shortcut_name(Action.UNDO))
    yield tool(undo, "undo", take_back, Action.UNDO, tip=tip, enabled=host.can_undo, repeats=True)
    tip = _("Redo ({keys})").format(keys=shortcut_name(Action.REDO))
    yield tool(redo, "redo", host.redo, Action.REDO, tip=tip, enabled=host.can_redo, repeats=True)


def undo_redo_actions(form: Form) -> dict[str, Callable[[], None]]:
    """Returns the "undo" and "redo" actions that are available now, by key, for the pause menu."""
    return {key: form.controls[key].activate for key in ("undo", "redo") if key in form.controls}
