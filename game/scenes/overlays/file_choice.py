"""The overlay for choosing a game's file to open."""

import math
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.display_text import moment
from game.i18n import _
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.storage.file_search import FoundFile, in_folder
from game.storage.games.import_export import SUFFIXES, find_games
from game.system.input_intents import Action, Intent, Wheel
from game.table.player_views import legible
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset, rows
from game.ui.widgets import Button, ControlState, Hotspot, Label, Panel, Widget

_PAGE = 8
_SUFFIXES = (*SUFFIXES, ".zip")  # A game, or a backup.


class FileChoiceScene(Sheet):
    """Lists the games that it finds in the usual folders, and lets the player look through any other folder."""

    size = (980, 680)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._folder: Path | None = None  # None while the games in the usual folders are listed.
        self._found: list[FoundFile] | None = None
        self._page = 0

    def title(self) -> str:
        return _("Open file")

    def shown(self) -> None:
        if self._found is None:
            self._look_in(None)

    def _look_in(self, folder: Path | None) -> None:
        def show(found: list[FoundFile]) -> None:
            if self._found is None or (self.form.focus or "").startswith("file-"):
                self.form.focus = None  # It goes to the first file.
            self._folder, self._found, self._page = folder, found, 0

        self.work.wait_for(lambda _stop: in_folder(folder, _SUFFIXES) if folder else find_games(), show)

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._found or ()) / _PAGE))

    def _turn_page(self, steps: int) -> None:
        self._page = min(self._pages - 1, max(0, self._page + steps))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Wheel) and intent.fresh:
            self._turn_page(1 if intent.steps > 0 else -1)
        elif intent is Action.PAGE_UP or intent is Action.PAGE_DOWN:
            self._turn_page(1 if intent is Action.PAGE_DOWN else -1)
        else:
            super().handle(intent)

    def content(self, body: FRect) -> Iterator[Widget]:
        where, listed, foot = down(body, 32, 0, 48, gap=10)
        usual = _("Games in Documents, in Downloads and on the desktop")
        yield Label(where, _shown(str(self._folder), 70) if self._folder else usual, theme.STRONG)
        if self._found == []:
            yield Panel(listed, theme.WELL)
            words = _("There is no game here. Look in another folder, or drop the game's file on this window.")
            yield Label(inset(listed, 40), words, theme.BODY, "centre", wrap=True)
        files = (self._found or [])[self._page * _PAGE :]
        for index, (row, file) in enumerate(zip(rows(listed, _PAGE, 6), files, strict=False)):
            yield Hotspot(row, f"file-{index}", partial(self._choose, file), partial(_paint, file), default=not index)
        yield from self._foot(foot)

    def _foot(self, foot: FRect) -> Iterator[Widget]:
        first, second, _gap, back, words, forward = across(foot, 270, 270, 0, 48, 190, 48)
        if (folder := self._folder) is None:
            browse = partial(self._look_in, Path("~").expanduser())
            yield Button(first, "browse", _("Other folders"), browse, theme.SLIM, "folder")
        else:
            up, usual = partial(self._look_in, folder.parent), partial(self._look_in, None)
            yield Button(first, "up", _("Up one folder"), up, theme.SLIM, "up", enabled=folder.parent != folder)
            yield Button(second, "usual", _("The usual folders"), usual, theme.SLIM, "home")
        if self._pages > 1:
            page = _("Page {page} of {pages}").format(page=self._page + 1, pages=self._pages)
            yield Label(words, page, theme.BODY, "centre")
            for rect, icon, steps in ((back, "left", -1), (forward, "right", 1)):
                more = 0 <= self._page + steps < self._pages
                yield Button(
                    rect, icon, "", partial(self._turn_page, steps), theme.SLIM, icon, enabled=more, repeats=True
                )

    def _choose(self, file: FoundFile) -> None:
        self._look_in(file.path) if file.is_folder else self.go.open_file(file.path)


def _shown(name: str, longest: int) -> str:
    """Returns the end of a file's name or path, with a question mark for each letter that cannot be drawn."""
    drawn = "".join(each if each.isprintable() and legible(each, 1) == each else "?" for each in name[-longest:])
    return "…" * (len(name) > longest) + drawn


def _paint(file: FoundFile, canvas: Canvas, row: FRect, state: ControlState) -> None:
    canvas.box(row, theme.SLIM.lit if state.lit else theme.SLIM.rest)
    icon, name, when = across(inset(row, 12, 4), 28, 0, 260, gap=10)
    canvas.icon("folder" if file.is_folder else "deck", centred(icon.center, 26))
    canvas.text(_shown(file.path.name or str(file.path), 56), name, theme.STRONG)
    if not file.is_folder:
        canvas.text(moment(file.modified), when, theme.BODY.sized(16), "right")
