"""The Trophies tab of the Records screen."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.display_text import full_date
from game.i18n import N_, _
from game.progress.profiles.household import Profile
from game.progress.stats.stats_cache import StatsSnapshot
from game.progress.trophies import TROPHIES, EarnedTrophy, Metal, Trophy, TrophyCollection
from game.scenes.records.tabs.base_tab import RecordsTab
from game.scenes.widgets.trophy_medal import draw_medal
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.theme import Skin
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, Panel, Widget

_SHELF = Skin("#8A5E38", "#6B4628", 5, "#A67A4C", 1, "#2A1A0E", 3)
_TRACK, _REACHED = Skin("#C9B486", radius=7), Skin("#5E9A48", theme.GREEN, 7)
_LABEL_HEIGHT = 42


class TrophyTab(RecordsTab[dict[str, TrophyCollection]]):
    """Shows every trophy, on a separate shelf for each metal such as bronze, and the selected one's details below."""

    key, icon, name = "trophies", "trophy", N_("Trophies")
    _chosen: Trophy | None = None

    def gather(self, stats: StatsSnapshot) -> dict[str, TrophyCollection]:
        return self.screen.data.trophies.award(stats.games, stats.household)

    def badge(self, profile: Profile) -> str:
        return _("{have} of {need}").format(have=len(self.found[profile.id].held), need=len(TROPHIES))

    def widgets(self, body: FRect, profile: Profile) -> Iterator[Widget]:
        collection = self.found[profile.id]
        chosen = self._chosen or _latest(collection)
        case, card = down(body, 0, 180, gap=10)
        yield Panel(case, theme.DARK_PANEL)
        for metal, shelf in zip(Metal, rows(inset(case, 12, 10).move(0, -2), len(Metal), 4), strict=True):
            yield Panel(down(shelf, 0, _LABEL_HEIGHT)[1], _SHELF)
            trophies = [trophy for trophy in TROPHIES if trophy.metal is metal]
            for trophy, place in zip(trophies, columns(shelf, len(trophies), 2), strict=True):
                paint = partial(_paint_place, trophy, trophy.key in collection.earned, trophy is chosen)
                tip = "" if trophy is chosen else _(trophy.deed)
                yield Hotspot(place, f"trophies-{trophy.key}", partial(self._choose, trophy), paint, tip=tip)
        yield from self._details(card, chosen, collection)

    def _choose(self, trophy: Trophy) -> None:
        self._chosen = trophy

    def _details(self, card: FRect, trophy: Trophy, collection: TrophyCollection) -> Iterator[Widget]:
        medal, words, side = across(inset(card, 18, 8).move(0, -2), 160, 0, 270, gap=24)
        name, deed, terms = down(inset(words, 0, 12), 42, 0, 40, gap=2)
        yield Panel(card)
        yield Painting(medal, partial(draw_medal, trophy))  # In colour even if not earned, to show what can be won.
        yield Label(name, _(trophy.name), theme.TITLE)
        yield Label(deed, _(trophy.deed), theme.BODY.sized(21), wrap=True, top=True)
        yield Label(terms, _terms(trophy), theme.NOTE, wrap=True)
        status, below = down(centred(side.center, side.width, 92), 36, 0)
        if earned := collection.earned.get(trophy.key):
            yield from self._when(status, below, earned)
        elif trophy.need > 1:
            best = collection.bests.get(trophy.key, 0)
            nearness = _("Your best: {best} of {need}") if trophy.measure else _("So far: {best} of {need}")
            yield Label(status, nearness.format(best=best, need=trophy.need), theme.HEADING, "centre")
            yield Painting(centred(below.center, below.width, 16).move(0, -10), partial(_paint_bar, best / trophy.need))
        else:
            yield Label(side, _("Not earned yet"), theme.HEADING.coloured(theme.INK_SOFT), "centre")

    def _when(self, status: FRect, below: FRect, earned: EarnedTrophy) -> Iterator[Widget]:
        words = _("Earned on {date}").format(date=full_date(earned.started.astimezone()))
        yield Label(status, words, theme.HEADING.coloured(theme.GREEN), "centre")
        if earned.game in self.selection.stats.saved:
            yield Button(
                below,
                "trophies-game",
                _("See the game"),
                partial(self.screen.go.records.game, earned.game),
                icon="eye",
            )
        else:
            yield Label(below, _("That game is no longer saved."), theme.NOTE, "centre", wrap=True, top=True)


def _latest(collection: TrophyCollection) -> Trophy:
    """Returns the trophy earned most recently, or the first trophy if none is earned.

    Of several from the same game, it returns the highest-ranking.
    """
    return max(reversed(collection.held), key=lambda trophy: collection.earned[trophy.key].started, default=TROPHIES[0])


def _terms(trophy: Trophy) -> str:
    if trophy.measure is None:
        return _("The stars on your campaign map are added up.")
    if trophy.allows_help:
        return _("Any game outside the campaign counts, even with help.")
    return _("It counts only if you took no help, and not in the campaign.")


def _paint_place(trophy: Trophy, earned: bool, chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    above, label = down(rect, 0, _LABEL_HEIGHT, gap=0)
    medal = centred(above.center, min(above.size) - 6)
    draw_medal(trophy, canvas, medal, earned=earned, zoom=1.08 if state.lit else 1)
    if chosen:
        canvas.box(label, theme.GOLD_CARD._replace(radius=5))
    colour = theme.INK if chosen else theme.PARCHMENT_LIGHT
    style = (theme.STRONG if earned else theme.BODY).sized(15).coloured(colour)
    canvas.text(_(trophy.name), inset(label, 3, 2).move(0, -1), style, "centre", wrap=True)


def _paint_bar(share: float, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, _TRACK)
    with canvas.clipped(FRect(rect.topleft, (rect.width * share, rect.height))):
        canvas.box(rect, _REACHED)
