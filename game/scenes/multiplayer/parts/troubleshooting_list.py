"""The list of troubleshooting tips that is shown when a connection fails."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.ui import theme
from game.ui.geometry import across, centred, inset, rows
from game.ui.widgets import Label, Painting, Panel, Widget

LINE = 68


def advice(room: FRect, lines: Sequence[str]) -> Iterator[Widget]:
    """Yields a row with a hint icon for each line of advice."""
    for row, words in zip(rows(room, len(lines), 6), lines, strict=True):
        sign, text = across(inset(row, 12, 3), 28, 0, gap=10)
        yield Panel(row, theme.WELL)
        yield Painting(centred(sign.center, 26), lambda canvas, rect: canvas.icon("hint", rect))
        yield Label(text, words, theme.BODY.sized(18), wrap=True)
