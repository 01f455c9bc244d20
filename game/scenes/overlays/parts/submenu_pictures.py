"""The pictures on the buttons of the "Learn" and "With friends" menus, drawn with the game's own pieces.

Each is given an area of at least 220 by 200, before scaling to the window.
"""

from pygame import FRect

from game.rules import ALL_DOMINOES
from game.scenes.overlays.parts.rule_pictures import draw_centred, draw_joined
from game.table.drawing.dominoes_and_kings import draw_back, draw_domino, draw_king
from game.table.player_views import COACH, PLAYER_COLOURS
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset

_SCREEN = theme.Skin("#BFE3F2", "#8CC3DE", 10, theme.INK, 5)


def draw_lesson(canvas: Canvas, rect: FRect) -> None:
    x, y = rect.center
    canvas.sprite(COACH, centred((x - 58, y - 18), 136))
    draw_domino(canvas, ALL_DOMINOES[24], (x + 58, y + 28), 66, turn=-0.1)
    canvas.sprite("hand", centred((x + 86, y + 66), 60))


def draw_puzzle(canvas: Canvas, rect: FRect) -> None:
    kingdom, question = across(inset(rect, 8, 14), 0, 84, gap=0)
    draw_centred(canvas, kingdom)
    draw_domino(canvas, ALL_DOMINOES[31], (question.centerx, question.centery + 28), 50, turn=1.12)
    canvas.icon("question", centred((question.centerx, question.top + 30), 50), theme.GOLD_LIGHT)


def draw_position(canvas: Canvas, rect: FRect) -> None:
    x, y = rect.center
    draw_domino(canvas, ALL_DOMINOES[36], (x - 36, y - 52), 56)
    draw_domino(canvas, ALL_DOMINOES[32], (x - 36, y + 8), 56)
    canvas.box(centred((x - 36, y + 68), 112, 52), theme.Skin(theme.GOLD_LIGHT, radius=8, opacity=0.45))
    canvas.icon("pencil", centred((x + 4, y + 50), 60), theme.PARCHMENT_LIGHT)
    draw_king(canvas, PLAYER_COLOURS["red"], (x + 66, y + 26), 104)


def draw_rules(canvas: Canvas, rect: FRect) -> None:
    draw_joined(canvas, inset(rect, 14))
    canvas.sprite("grade-best", centred((rect.centerx - 78, rect.centery + 44), 52))


def draw_sharing(canvas: Canvas, rect: FRect) -> None:
    x, y = rect.center
    screen = centred((x, y - 24), 150, 112)
    _draw_screen(canvas, screen)
    draw_domino(canvas, ALL_DOMINOES[24], screen.center, 48)
    for side, colour in ((-1, "red"), (1, "blue")):
        draw_king(canvas, PLAYER_COLOURS[colour], (x + side * 70, y + 84), 112)


def draw_phones(canvas: Canvas, rect: FRect) -> None:
    x, y = rect.center
    screen = centred((x, y - 50), 160, 96)
    _draw_screen(canvas, screen)
    draw_domino(canvas, ALL_DOMINOES[31], screen.center, 48)
    for side, colour in ((-1, "red"), (0, "yellow"), (1, "blue")):
        phone = centred((x + side * 66, y + 62 - 12 * abs(side)), 50, 84)
        canvas.box(phone, _SCREEN)
        draw_king(canvas, PLAYER_COLOURS[colour], (phone.centerx, phone.bottom - 14), 56)


def draw_joining(canvas: Canvas, rect: FRect) -> None:
    x, y = rect.center
    _draw_screen(canvas, centred((x + 44, y - 8), 116, 96), "blue", "yellow")
    draw_king(canvas, PLAYER_COLOURS["red"], (x - 72, y + 68), 104)
    canvas.icon("right", centred((x - 33, y - 22), 34), theme.GOLD_LIGHT)


def draw_inviting(canvas: Canvas, rect: FRect) -> None:
    x, y = rect.center
    for side, colour in ((-1, "blue"), (1, "yellow")):
        _draw_screen(canvas, centred((x + side * 60, y - 50), 86, 78), colour)
    draw_king(canvas, PLAYER_COLOURS["red"], (x, y + 84), 132)


def draw_game_night(canvas: Canvas, rect: FRect) -> None:
    x, y = rect.center
    for height in range(4):
        draw_back(canvas, (x - 48, y - 26 - 6 * height), 56, 12)
    draw_domino(canvas, ALL_DOMINOES[19], (x - 42, y + 50), 56, turn=0.1)
    draw_king(canvas, PLAYER_COLOURS["blue"], (x + 34, y + 24), 104)
    draw_king(canvas, PLAYER_COLOURS["red"], (x + 72, y + 80), 104)


def _draw_screen(canvas: Canvas, screen: FRect, *colours: str) -> None:
    canvas.fill(centred((screen.centerx, screen.bottom + 5), 14, 14), theme.INK)
    canvas.box(centred((screen.centerx, screen.bottom + 13), screen.width * 0.45, 8), theme.Skin(theme.INK, radius=4))
    canvas.box(screen, _SCREEN)
    room = inset(screen, 10)
    for place, colour in enumerate(colours):
        foot = (room.left + room.width * (place + 0.5) / len(colours), room.bottom)
        draw_king(canvas, PLAYER_COLOURS[colour], foot, room.height * 0.95)
