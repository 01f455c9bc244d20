"""The buttons for choosing a language, each labelled in its own language."""

import math
from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game import i18n
from game.storage.settings import Settings
from game.ui import theme
from game.ui.geometry import columns, rows
from game.ui.widgets import Button, Widget


def language_rows(per_row: int) -> int:
    return math.ceil(len(i18n.languages()) / per_row)


def language_buttons(room: FRect, per_row: int, settings: Settings) -> Iterator[Widget]:
    """Yields a grid with a button for each language. A click changes the language at once, and saves it."""
    cells = (cell for row in rows(room, language_rows(per_row)) for cell in columns(row, per_row))
    for cell, (code, name) in zip(cells, i18n.languages().items(), strict=False):
        chosen = code == i18n.language()
        look, icon = (theme.CHOSEN, "check") if chosen else (theme.SLIM, None)
        yield Button(cell, f"language-{code}", name, partial(_choose, settings, code), look, icon, default=chosen)


def _choose(settings: Settings, code: str) -> None:
    i18n.set_language(code)
    settings.language = code
    settings.save()
