"""Draws the seats on the set-up screen."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from pygame import FRect

from game import ai
from game.display_text import character_level_name
from game.i18n import _
from game.play.characters import MINSTREL
from game.play.player_names import COLOURS
from game.play.setup.editable_setup import Seating
from game.rules import Player
from game.rules.options import SEAT_COUNTS
from game.scenes.widgets.player_face import draw_figure, paint_colour
from game.table.player_views import SeatView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import Button, ControlState, Hotspot, Panel, Widget


def paint_seat(player: Player, view: SeatView, canvas: Canvas, card: FRect, state: ControlState) -> None:
    """Draws a seat: the player's face, their name in large letters, and what kind of player they are."""
    figure, name, kind, stars = down(inset(card, 14, 18), 0, 50, 26, 28, gap=2)
    canvas.glow(card) if state.lit else canvas.shadow(card)
    canvas.box(card, theme.PANEL._replace(border=view.colours.main, border_width=4))
    draw_figure(view, canvas, centred((figure.centerx - 12, figure.centery + 4), min(164, figure.height)))
    canvas.icon("pencil", FRect(card.right - 38, card.y + 14, 22, 22), theme.INK_SOFT)
    canvas.text(_("A friend") if player.is_elsewhere else view.name, name, theme.TITLE.sized(38), "centre")
    if player.is_elsewhere:
        canvas.text(_("On a phone or computer"), kind, theme.STRONG.sized(19), "centre")
    elif not player.is_human:
        canvas.text(
            _("Computer: {level}").format(level=character_level_name(view.character)),
            kind,
            theme.STRONG.sized(19),
            "centre",
        )
        draw_strength(canvas, stars, view.level)
    if player.head_start:
        badge = centred((card.centerx, card.bottom - 2), 190, 28)
        canvas.box(badge, theme.BADGE)
        words = _("Head start {points}").format(points=f"{player.head_start:+}")
        canvas.text(words, inset(badge, 8, 2), theme.STRONG, "centre")


def paint_empty_seat(players: int, canvas: Canvas, card: FRect, state: ControlState) -> None:
    skin, pale = theme.HOLLOW._replace(radius=14), theme.GOLD_LIGHT if state.lit else theme.PARCHMENT
    sign, words, note = down(centred(card.center, card.width - 28, 190), 84, 40, 0)
    canvas.box(card, skin._replace(border=theme.GOLD, border_width=2) if state.lit else skin)
    canvas.icon("plus", centred(sign.center, 64), pale)
    canvas.text(_("Add a player"), words, theme.HEADING.sized(28).coloured(pale), "centre")
    if players + 1 == max(SEAT_COUNTS):
        style = theme.NOTE.coloured(theme.PARCHMENT)
        canvas.text(_("Five players always play with giants."), note, style, "centre", wrap=True, top=True)


def draw_strength(canvas: Canvas, rect: FRect, level: str) -> None:
    """Draws an opponent's strength as stars. The Minstrel has none, so it gets a few words."""
    if level not in ai.LADDER:
        canvas.text(_("Adapts to you") if level == MINSTREL else "", rect, theme.STRONG, "centre")
        return
    side = min(rect.height, 26)
    for index, cell in enumerate(columns(centred(rect.center, side * len(ai.LADDER), side), len(ai.LADDER), 0)):
        if is_earned := index <= ai.LADDER.index(level):
            canvas.icon("star", centred(cell.center, side + 1), theme.INK)
        canvas.icon("star", centred(cell.center, side - 6), theme.GOLD if is_earned else "#CDB98E")


def colour_swatches(row: FRect, seating: Seating, seat: int) -> Iterator[Widget]:
    own = seating.players[seat].colour
    for rect, colour in zip(columns(row, len(COLOURS)), COLOURS, strict=True):
        paint = partial(paint_colour, colour, colour == own)
        yield Hotspot(rect, f"{colour}-{seat}", partial(seating.set_colour, seat, colour), paint)


def seat_row(
    room: FRect, count: int, seat_widgets: Callable[[FRect, int], Iterable[Widget]], add: Callable[[], object]
) -> Iterator[Widget]:
    """Yields the widgets of `count` seats side by side, and a button that adds a seat if there is room for one."""
    for seat, card in enumerate(columns(room, min(count + 1, max(SEAT_COUNTS)), 10)):
        if seat < count:
            yield from seat_widgets(card, seat)
        else:
            yield Panel(card, theme.HOLLOW._replace(radius=14))
            yield Button(centred(card.center, 220, 54), "add", _("Add a player"), add, theme.QUIET, "plus")
