"""Draws the pictured ways to play on the set-up screen."""

from pygame import FRect

from game.i18n import _
from game.play.setup.ways_to_play import WayToPlay
from game.rules import Gem
from game.rules.dominoes import ALL_DOMINOES
from game.table.drawing.dominoes_and_kings import draw_domino, draw_king
from game.table.player_views import PLAYER_COLOURS
from game.table.treasures.gem_images import gem_sprite
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, down, inset
from game.ui.widgets import ControlState

_FELT = theme.Skin(theme.FELT_LIGHT, theme.FELT, 9)


def paint_way(way: WayToPlay, is_chosen: bool, canvas: Canvas, card: FRect, state: ControlState) -> None:
    picture, name, about = down(inset(card, 9, 10).move(0, -1), 0, 36, 22, gap=1)
    look = theme.PRIMARY if is_chosen else theme.PLAIN
    canvas.glow(card) if is_chosen else canvas.shadow(card)
    canvas.box(card, look.lit if state.lit else look.rest)
    canvas.box(picture, _FELT)
    _draw_picture(way, canvas, *picture.center)
    canvas.text(_(way.name), name, theme.HEADING.sized(25), "centre")
    canvas.text(_(way.about), about, theme.BODY.sized(15), "centre")
    if is_chosen:
        canvas.box(tick := FRect(card.x - 6, card.y - 6, 38, 38), theme.BADGE._replace(radius=19))
        canvas.icon("check", inset(tick, 7))


def _draw_picture(way: WayToPlay, canvas: Canvas, x: float, y: float) -> None:
    if way.key == "classic":
        draw_domino(canvas, ALL_DOMINOES[24], (x + 36, y + 4), 56, turn=-0.08)
        canvas.sprite("castle-heart", centred((x - 64, y), 84))
    elif way.key == "duel":
        draw_domino(canvas, ALL_DOMINOES[40], (x, y + 6), 44)
        for side, colour in ((-1, "red"), (1, "blue")):
            draw_king(canvas, PLAYER_COLOURS[colour], (x + side * 80, y + 48), 96)
    elif way.key == "treasures":
        canvas.sprite("chest-open", centred((x, y), 100))
        for gem, dx, dy in ((Gem.YELLOW, -78, 24), (Gem.PINK, -72, -24), (Gem.JOKER, 72, -24), (Gem.RED, 78, 24)):
            canvas.sprite(gem_sprite(gem), centred((x + dx, y + dy), 40))
    else:
        right = ("quest-grandeur", (84, 84)) if "quests" in way.options else ("giant-2-stride-2", (78, 104))
        for side, (sprite, size) in ((-1, ("giant-1-stride-1", (78, 104))), (1, right)):
            canvas.sprite(sprite, centred((x + side * 48, y), *size))
