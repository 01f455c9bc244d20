"""The controls that choose which category of games the Records screen shows."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.progress.stats.player_stats import Category
from game.scenes.framework.scene import choices
from game.scenes.records.parts.selected_player import RecordsSelection
from game.scenes.records.parts.shared_texts import league_name
from game.ui import theme
from game.ui.geometry import across, inset
from game.ui.widgets import Button, Label, Panel, Widget


def category_controls(
    left: FRect, right: FRect, selection: RecordsSelection, choose: Callable[[Category], object]
) -> Iterator[Widget]:
    """Yields the controls that filter the Records screen's games, offering only kinds that the player has played.

    The switch in `left` chooses games with or without help, such as hints. The selector in `right` chooses the rules:
    the kingdom size, and whether giants and quests are used.
    """
    person, category = selection.stats.person(selection.profile.id), selection.category
    if person.has_had_help or category.assisted:
        names = {"unaided": _("Unaided"), "assisted": _("Assisted")}
        chosen = "assisted" if category.assisted else "unaided"
        yield from choices(
            inset(left, 0, 3),
            "kind",
            names,
            chosen,
            lambda kind: choose(category._replace(assisted=kind == "assisted")),
        )
    if not (leagues := person.leagues):
        return
    back, name, forward = across(inset(right, 3), 40, 0, 40, gap=4)
    yield Panel(right, theme.HOLLOW)
    yield Label(name, league_name(category.league), theme.STRONG.coloured(theme.PARCHMENT), "centre")
    if leagues != [category.league]:
        at = leagues.index(category.league) if category.league in leagues else 0
        for rect, step, icon in ((back, -1, "left"), (forward, 1, "right")):
            league = leagues[(at + step) % len(leagues)]
            turn = partial(choose, person.category_in(league))
            yield Button(rect, f"league-{icon}", "", turn, theme.SLIM, icon, tip=league_name(league), repeats=True)
