"""Draws the tray at the top of the table, which holds the face-down gems in a chest and the two gems on offer."""

from pygame import FRect

from game.i18n import _, ngettext
from game.rules import Gem, Position
from game.rules.gems import OFFER_SIZE
from game.table.player_views import Cast
from game.table.treasures.gem_images import gem_card
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset

_TRAY = theme.HOLLOW._replace(top="#35210F", opacity=1)  # It is opaque, so that an animation can draw it afresh.


def _parts(tray: FRect) -> list[FRect]:
    inside = inset(tray, 4, 2)
    return across(inside, 0, *[inside.height] * OFFER_SIZE, gap=6)


def pile_rect(tray: FRect) -> FRect:
    return _parts(tray)[0]


def card_rects(tray: FRect) -> list[FRect]:
    return _parts(tray)[1:]


def draw_pile(canvas: Canvas, tray: FRect, face_down: int) -> None:
    """Draws the tray without its offer."""
    canvas.box(tray, _TRAY)
    pile = pile_rect(tray)
    canvas.sprite("chest", centred((pile.centerx, pile.centery - 3), 46), 1 if face_down else 0.35)
    count = FRect(pile.centerx - 1, pile.bottom - 21, 26, 20)
    canvas.box(count, theme.FIELD)
    canvas.text(str(face_down), count, theme.FIGURE.sized(15), "centre")
    for rect in card_rects(tray):
        canvas.dashes(inset(rect, 2), "#7A5A3A", 1.5, 6)


def draw_card(canvas: Canvas, gem: Gem, rect: FRect, zoom: float = 1) -> None:
    canvas.stamp(gem_card(gem, canvas.px(rect.width)), rect.center, zoom=zoom)


def draw_offer(canvas: Canvas, tray: FRect, position: Position, cast: Cast) -> None:
    """Draws the tray. A gem that would win the game for somebody has a red rim and their shield."""
    draw_pile(canvas, tray, position.supply.face_down)
    for gem, rect in zip(position.supply.offer, card_rects(tray), strict=False):
        draw_card(canvas, gem, rect)
        hopeful = [player for seat, player in enumerate(cast) if gem in position.winning_gems(seat)]
        if hopeful:
            canvas.ring(inset(rect, -2), theme.RED, 3, 7)
        for index, player in enumerate(hopeful):
            canvas.sprite(player.colours.shield, centred((rect.right - 3 - 12 * index, rect.bottom - 6), 16, 18))


def offer_tip(position: Position) -> str:
    if not position.supply.left:
        return _("The gems have run out, so no more treasures can be found.")
    count = position.supply.face_down
    pile = ngettext("{count} gem is still in the chest.", "{count} gems are still in the chest.", count)
    return "\n".join((_("Make a 2×2 block of four different terrains to take a gem."), pile.format(count=count)))
