"""What the map shows of a journey: each stop, each province's sign, and the way that has been walked."""

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.play.characters import characters_of
from game.progress.campaign import MOST_STARS, PROVINCES, Campaign, Challenge, Province, Standing
from game.scenes.campaign.parts.goals import draw_star
from game.scenes.campaign.parts.road import SIGNS, Island, places_in
from game.scenes.campaign.parts.traveller import Traveller, has_finished
from game.shell.intents import Spot
from game.table.cast import PLAYER_COLOURS, Mood, PlayerColours, portrait_of
from game.ui import shapes, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset
from game.ui.shapes import Variant

FACE, _CLOSED_FACE = 68, 52
_STAR = 26
_HOLLOW_STAR = Variant("campaign/star-empty", (("#D8C7A0", "#6B5A48"), ("#8A7350", theme.PARCHMENT)))


class Stop(NamedTuple):
    challenge: Challenge
    place: float  # On the road.


def stops_of(campaign: Campaign) -> list[Stop]:
    groups = ((campaign.of(province), province.key) for province in PROVINCES)
    return [Stop(*pair) for own, key in groups for pair in zip(own, places_in(key, len(own)), strict=True)]


def stop_rect(centre: Spot) -> FRect:
    """With its stars."""
    return FRect(centre[0] - FACE / 2 - 2, centre[1] - FACE / 2 - 2, FACE + 4, FACE + 18)


def pennant_of(colours: PlayerColours) -> Variant:
    return Variant("campaign/pennant", tuple(zip(PLAYER_COLOURS["red"].cloth, colours.cloth, strict=True)))


@cached
def _in_sepia(character: str, side: int) -> Surface:
    art = portrait_of(character)
    face = pygame.transform.grayscale(shapes.sprite(art.name, side, side, art.swaps))
    face.fill("#8C857A", special_flags=pygame.BLEND_RGB_MULT)
    face.fill("#7D6C52", special_flags=pygame.BLEND_RGB_ADD)
    return face


def draw_stop(canvas: Canvas, centre: Spot, challenge: Challenge, standing: Standing, *, lit: bool = False) -> None:
    character, is_open, (x, y) = characters_of(challenge.rivals)[0].key, standing.is_open(challenge), centre
    face = centred(centre, FACE if is_open else _CLOSED_FACE)
    canvas.disc(inset(face, -3).move(2, 4), theme.SHADOW, 0.35)
    canvas.disc(inset(face, -5 if lit else -3), theme.GOLD_LIGHT if lit else theme.PARCHMENT_LIGHT)
    if not is_open:
        canvas.stamp(_in_sepia(character, max(1, canvas.px(face.width))), centre)
        canvas.sprite("campaign/lock", centred((x + 19, y + 17), 25))
        return
    stars = standing.stars(challenge)
    canvas.sprite(portrait_of(character, Mood.GLAD if stars else Mood.CALM), face)
    for index, (dx, dy) in enumerate(((-22, 31), (0, 38), (22, 31))):
        canvas.sprite("campaign/star" if index < stars else _HOLLOW_STAR, centred((x + dx, y + dy), _STAR))
    if standing.unfinished(challenge):
        badge = centred((x + 27, y - 24), 28)
        canvas.box(badge, theme.ALERT._replace(radius=14))
        canvas.icon("pause", inset(badge, 6), theme.PARCHMENT_LIGHT)


def draw_trail(canvas: Canvas, island: Island, end: float, colours: PlayerColours) -> None:
    for spot in island.along(0, end, 8):
        canvas.disc(centred(spot, 7), colours.main)


def draw_sign(canvas: Canvas, island: Island, province: Province, traveller: Traveller) -> None:
    standing, sign = traveller.standing, centred(island.spot(*SIGNS[province.key]), 300, 46)
    is_finished = has_finished(standing, province)
    canvas.panel(sign, (theme.GOLD_CARD if is_finished else theme.CARD)._replace(border=theme.INK))
    name, tally = across(inset(sign, 10, 4).move(0, -1), 0, 76, gap=8)
    if standing.has_reached(province):
        draw_tally(canvas, tally, standing.stars_in(province), len(standing.campaign.of(province)))
    else:
        name, lock = across(name.union(tally), 0, 28, gap=2)
        canvas.sprite("campaign/lock", centred(lock.center, 28))
    canvas.text(province.name, name, theme.HEADING.sized(20), "centre")
    if is_finished:
        canvas.sprite(pennant_of(traveller.view.colours), FRect(sign.x + 4, sign.y - 50, 42, 56))


def draw_tally(canvas: Canvas, rect: FRect, stars: int, challenges: int) -> None:
    star, figures = across(rect, rect.height * 0.68, 0, gap=2)
    draw_star(canvas, centred(star.center, star.width), earned=True)
    canvas.text(f"{stars}/{MOST_STARS * challenges}", figures, theme.FIGURE.sized(rect.height * 0.47), "centre")
