"""The Bonuses tab of the Records screen."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.i18n import N_, _
from game.progress.profiles.household import Profile
from game.progress.stats.player_stats import Share
from game.rules import QUESTS
from game.rules.bonuses import BONUSES
from game.scenes.records.parts.percentage_meters import draw_ring, draw_share
from game.scenes.records.parts.shared_texts import league_name, percent, share_words, won_of
from game.scenes.records.tabs.base_tab import PlainTab
from game.scenes.widgets.quest_tile import tile_name, tile_rule, tile_sprite
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import ControlState, Hotspot, Label, Painting, Panel, Widget

_ACROSS = 5


class BonusTab(PlainTab):
    """Shows how often a player has earned each bonus and each quest."""

    key, icon, name = "bonuses", "star", N_("Bonuses")
    by_category = True

    def widgets(self, body: FRect, profile: Profile) -> Iterator[Widget]:
        bonuses, quests = down(body, 196, 0, gap=12)
        for panel, bonus in zip(columns(bonuses, len(BONUSES), 12), BONUSES, strict=True):
            yield from _bonus(panel, bonus.key, self.selection.tally.tiles.get(bonus.key, Share()))
        yield from self._quests(quests)

    def _quests(self, panel: FRect) -> Iterator[Widget]:
        """Yields the panel that shows how often the player achieved each quest (an optional scoring goal).

        If the selected rules have no quests, it shows games under the same rules plus quests, and says so.
        """
        category = self.selection.category
        category = category._replace(league=category.league._replace(quests=True))
        shares = self.selection._replace(category=category).tally.tiles
        head, grid = down(inset(panel, 18, 14), 34, 0, gap=8)
        title, note = across(head, 200, 0)
        yield Panel(panel)
        yield Label(title, _("Quests"), theme.HEADING.sized(25))
        words = league_name(category.league) if shares else _("Turn on quests in a new game, and try for them all.")
        yield Label(note, words, theme.NOTE.sized(16), "right")
        cells = (cell for row in rows(grid, -(-len(QUESTS) // _ACROSS), 8) for cell in columns(row, _ACROSS, 8))
        for cell, key in zip(cells, QUESTS, strict=False):
            paint = partial(_paint_quest, key, shares.get(key, Share()))
            yield Hotspot(cell, f"bonuses-{key}", lambda: None, paint, tip=f"{tile_name(key)}\n{tile_rule(key)}")


def _bonus(panel: FRect, key: str, share: Share) -> Iterator[Widget]:
    dial, words = across(inset(panel, 20, 18).move(0, -2), 160, 0, gap=20)
    name, rule, figures = down(words, 34, 0, 52, gap=4)
    yield Panel(panel)
    yield Painting(dial, partial(_draw_dial, key, share))
    yield Label(name, tile_name(key), theme.HEADING.sized(27))
    yield Label(rule, tile_rule(key), theme.BODY, wrap=True, top=True)
    if share.games:
        rate, count = across(figures, 126, 0)
        yield Label(rate, percent(share.rate), theme.FIGURE.sized(44).coloured(theme.GREEN))
        yield Label(count.move(0, 6), won_of(share), theme.STRONG, "right")
    else:
        yield Label(figures, _("Yours to win!"), theme.HEADING.coloured(theme.GREEN))


def _draw_dial(key: str, share: Share, canvas: Canvas, rect: FRect) -> None:
    ring = centred(rect.center, min(rect.size))
    draw_ring(share.rate, canvas, ring)
    canvas.sprite(tile_sprite(key), centred(ring.center, ring.width * 0.6))


def _paint_quest(key: str, share: Share, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    canvas.box(rect, theme.WELL._replace(top=theme.GOLD_LIGHT) if state.lit else theme.WELL)
    inside = inset(rect, 8, 6)
    if not share.games:
        picture, name = down(inside, 0, 36, gap=2)
        canvas.sprite(tile_sprite(key), picture)
        canvas.text(tile_name(key), name, theme.BODY.sized(15), "centre", wrap=True)
        return
    upper, name = down(inside, 0, 36, gap=2)
    picture, figures = across(upper, upper.height, 0, gap=10)
    rate, bar, count = down(figures, 0, 8, 20, gap=3)
    canvas.sprite(tile_sprite(key), picture)
    canvas.text(tile_name(key), name, theme.SMALL.sized(15), wrap=True)
    canvas.text(percent(share.rate), rate, theme.FIGURE.sized(26))
    draw_share(share.rate, canvas, bar)
    canvas.text(share_words(share), count, theme.BODY.sized(14))
