"""The control that chooses which kind of game the Records screen shows."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.progress.rating.scale_by_rules import League
from game.scenes.records.parts.selected_player import RecordsSelection
from game.scenes.records.parts.shared_texts import league_name
from game.ui import theme
from game.ui.geometry import across, inset
from game.ui.widgets import Button, Label, Panel, Widget


def game_filter(
    rect: FRect, selection: RecordsSelection, choose: Callable[[League | None], object]
) -> Iterator[Widget]:
    """Yields arrows that step from all games through each kind that has been played here, if there are several."""
    if len(selection.stats.leagues) < 2:
        return
    options = [None, *selection.stats.leagues]
    back, name, forward = across(inset(rect, 3), 40, 0, 40, gap=4)
    yield Panel(rect, theme.HOLLOW)
    yield Label(name, league_name(selection.league), theme.STRONG.coloured(theme.PARCHMENT), "centre", wrap=True)
    for button, step, icon in ((back, -1, "left"), (forward, 1, "right")):
        league = options[(options.index(selection.league) + step) % len(options)]
        turn = partial(choose, league)
        yield Button(button, f"league-{icon}", "", turn, theme.SLIM, icon, tip=league_name(league), repeats=True)
