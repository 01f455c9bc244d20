"""Draws the decorations that screens share: the wooden background, title ribbons, tooltips and badges."""

import math
import random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.system.input_intents import Spot
from game.ui import shapes, theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.image_cache import cached
from game.ui.theme import Skin, TextStyle

_PLANK = 140
_TAIL = 44
_BANNER = Skin(theme.PARCHMENT_LIGHT, "#EAD8AE", 5)
_TIP_TEXT = TextStyle("Lato-Bold", 16, theme.PARCHMENT)
_TIP_WIDTH = 400


def draw_wood(canvas: Canvas) -> None:
    canvas.cover(_wood(canvas.viewport.pixels, canvas.scale))


@cached
def _wood(size: tuple[int, int], scale: float) -> Surface:
    width, height = size
    chance, wood = random.Random(4), Surface(size)
    plank = max(4, round(_PLANK * scale))
    for top in range(-plank // 2 + round(6 * scale), height, plank):
        # Noise that is stretched sideways looks like wood grain.
        grain, tone = Surface((9, 56)), chance.uniform(0.94, 1.06)
        for y in range(grain.height):
            streak = chance.uniform(-0.035, 0.035)
            for x in range(grain.width):
                light = tone + streak + chance.uniform(-0.035, 0.035)
                grain.set_at((x, y), (round(106 * light), round(70 * light), round(44 * light)))
        wood.blit(pygame.transform.smoothscale(grain.convert(32), (width, plank)), (0, top))
        wood.fill("#3E2715", (0, top, width, max(1, round(2 * scale))))
        wood.fill("#7D5535", (0, top + max(1, round(2 * scale)), width, max(1, round(scale))))
    wood.blit(vignette(size, 0.92, 0.44), special_flags=pygame.BLEND_RGB_MULT)
    return wood.convert()


def vignette(size: tuple[int, int], middle: float, corner: float) -> Surface:
    """Returns a grey image that darkens a picture towards its corners when their pixels are multiplied together.

    `middle` and `corner` are its brightness, from 0 to 1, near the centre and at the corners.
    """
    light = Surface((32, 18), 0, 32)
    for y in range(18):
        for x in range(32):
            far = min(1.0, math.hypot((x - 15) / 20, (y - 7.5) / 13))
            level = round(255 * (middle + (corner - middle) * far * far))
            light.set_at((x, y), (level, level, min(255, level + round(8 * far))))
    return pygame.transform.smoothscale(light, size)


class RibbonColours(NamedTuple):
    """The three shades in which a title ribbon is drawn."""

    main: str
    dark: str
    light: str


PLAIN_CLOTH = RibbonColours("#C9972F", "#7E5A18", "#F0CD76")  # No player has this colour.


@cached
def _tail(width: int, height: int, right: bool, cloth: RibbonColours) -> Surface:
    body = f'<path d="M2 2H68V48H2L17 25Z" fill="{cloth.main}" stroke="{cloth.dark}" stroke-width="1.5"/>'
    fold = (
        f'<path d="M44 36L68 48V30Z" fill="{cloth.dark}"/><path d="M7 5H66" stroke="{cloth.light}" stroke-width="1.5"/>'
    )
    return pygame.transform.flip(shapes.drawn(width, height, body + fold, (70, 50)), right, False)


def draw_ribbon(
    canvas: Canvas, room: FRect, words: str, emblem: str | None = None, cloth: RibbonColours = PLAIN_CLOTH
) -> None:
    """Draws a title on a ribbon, which is as wide as the words need and is centred in the rectangle `room`.

    `emblem` names a picture to put before the words, and `cloth` gives the ribbon's colours.
    """
    lead = 40 if emblem else 0
    width = min(room.width - 2 * _TAIL, max(280, canvas.measure(words, theme.TITLE) + lead + 56))
    banner = FRect(room.centerx - width / 2, room.y, width, room.height - 10)
    for right, x in ((False, banner.left - _TAIL), (True, banner.right + _TAIL - 70)):
        canvas.put(_tail(canvas.px(70), canvas.px(banner.height), right, cloth), (x, banner.y + 9))
    canvas.shadow(banner, 6)
    canvas.box(banner, _BANNER._replace(border=cloth.main, border_width=3.5))
    line = inset(banner, 16, 6)
    used = canvas.text(words, FRect(line.x + lead, line.y, line.width - lead, line.height), theme.TITLE, "centre")
    if emblem:
        canvas.sprite(emblem, centred((used.x - 24, banner.centery), 30, 34))


def draw_tip(canvas: Canvas, words: str, near: FRect, skin: Skin = theme.TIP, within: FRect | None = None) -> None:
    """Draws a tooltip below the rectangle `near`, or above it if there is no room below."""
    within = within or inset(canvas.viewport.area, 4)
    lines = canvas.wrapped(words, _TIP_TEXT, _TIP_WIDTH)
    width = min(2 * _TIP_WIDTH, max(canvas.measure(line, _TIP_TEXT) for line in lines))
    tip = FRect(0, 0, width + 24, len(lines) * (26 if canvas.large_text else 21) + 12)
    tip.midtop = near.centerx, near.bottom + 6
    if tip.bottom > within.bottom:
        tip.bottom = near.top - 6
    tip.clamp_ip(within)
    canvas.shadow(tip, 6)
    canvas.box(tip, skin)
    with canvas.floating():
        canvas.text(words, inset(tip, 11, 5), _TIP_TEXT, "centre", wrap=True)


def draw_badge(
    canvas: Canvas,
    words: str,
    centre: Spot,
    size: float = 22,
    opacity: float = 1,
    *,
    skin: theme.Skin = theme.BADGE,
    ink: str = theme.FIGURE.colour,
) -> FRect:
    """Draws short text, such as a number of points, on a rounded badge, and returns the badge's rectangle."""
    style = theme.FIGURE.sized(size).coloured(ink)
    badge = centred(centre, max(size * 1.6, canvas.measure(words, style) + size * 0.7), size * 1.55)
    badge.clamp_ip(canvas.viewport.area)
    canvas.box(badge, skin, opacity)
    with canvas.floating():
        canvas.text(words, badge, style, "centre", opacity=opacity)
    return badge
