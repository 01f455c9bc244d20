"""The pause menu, with the rules beside it. It reaches all that the table's buttons do, for any device."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules import Record
from game.scenes.director import Director
from game.scenes.help import HelpScene, rules_in_brief
from game.scenes.scene import Sheet
from game.scenes.settings import SettingsScene
from game.scenes.table import TableScene
from game.shell.intents import Action, Intent
from game.ui import theme
from game.ui.geometry import across, columns, down
from game.ui.widgets import Button, Label, Widget


class PauseScene(Sheet):
    size = (1180, 690)

    def __init__(self, director: Director, table: TableScene, record: Record) -> None:
        super().__init__(director)
        self._table, self._record = table, record

    def title(self) -> str:
        return _("Paused")

    def handle(self, intent: Intent) -> None:
        super().handle(Action.BACK if intent is Action.MENU else intent)

    def content(self, body: FRect) -> Iterator[Widget]:
        director = self.director
        side, rules = across(body, 320, 0, gap=30)
        resume, history, settings, help_, leave, saved, _gap, title, code = down(
            side, 70, 52, 52, 52, 52, 62, 0, 26, 52, gap=10
        )
        yield Button(resume, "resume", _("Resume"), self.back, theme.PRIMARY, "play", default=True)
        for rect, key, label in zip(columns(history, 2, 10), ("undo", "redo"), (_("Undo"), _("Redo")), strict=True):
            button = self._table.form.controls.get(key)
            act = partial(self._at_table, button.activate if button else self.back)
            yield Button(rect, key, label, act, icon=key, enabled=button is not None)
        yield Button(
            settings, "settings", _("Settings"), lambda: director.push(SettingsScene(director)), icon="settings"
        )
        yield Button(help_, "help", _("Rules and controls"), lambda: director.push(HelpScene(director)), icon="book")
        yield Button(leave, "leave", _("Main menu"), director.home, icon="home")
        if self._record.id:
            words = _("The game is saved after every move. Continue on the main menu brings you back.")
            yield Label(saved, words, theme.NOTE, "centre", wrap=True, top=True)
        if deal := self._record.deal:
            yield Label(title, _("Deal code, to share with a friend"), theme.NOTE, "centre")
            look = theme.PLAIN._replace(label=theme.FIGURE.sized(22))
            yield Button(code, "code", deal, lambda: director.copy(deal), look, "copy")
        yield from rules_in_brief(rules)

    def _at_table(self, action: Callable[[], None]) -> None:
        self.director.pop()
        action()
