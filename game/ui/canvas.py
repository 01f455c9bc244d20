"""Draws in layout units on a surface of pixels."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.i18n import language
from game.shell.intents import Spot
from game.ui import shapes, text, theme
from game.ui.geometry import Viewport
from game.ui.theme import Skin, Type

Align = Literal["left", "centre", "right"]

LARGER_TEXT = 1.22
_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


class Lettering(NamedTuple):
    """A line of text as it was drawn, so that a test can check it."""

    text: str
    rect: Rect
    size: int
    colour: str
    ground: tuple[int, ...]
    cut: bool


class Canvas:
    def __init__(self, surface: Surface, *, large_text: bool = False) -> None:
        self.surface = surface
        self.viewport = Viewport(surface.size)
        self.scale = self.viewport.scale
        self.large_text = large_text
        self.proof: list[Lettering] | None = None
        self._layers: dict[str, tuple[Hashable, Surface]] = {}

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        # The size is rounded apart from the place, so that a moving box keeps one cached image.
        return Rect(self.px(rect.x), self.px(rect.y), max(1, self.px(rect.width)), max(1, self.px(rect.height)))

    def layer(self, name: str, key: Hashable, paint: Callable[[], None]) -> None:
        """Covers the whole window, and paints again only when the key has changed."""
        key = key, self.large_text, language()
        kept_key, image = self._layers.get(name, (None, None))
        if image and kept_key == key and self.proof is None:
            self.surface.blit(image)
            return
        paint()
        if image:
            image.blit(self.surface)
        self._layers[name] = key, image or self.surface.copy()

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def put(self, image: Surface, corner: Spot, opacity: float = 1) -> None:
        if opacity >= 1:
            self.surface.blit(image, (self.px(corner[0]), self.px(corner[1])))
        elif opacity > 0:
            image.set_alpha(round(255 * opacity))
            self.surface.blit(image, (self.px(corner[0]), self.px(corner[1])))
            image.set_alpha(255)

    def stamp(self, image: Surface, centre: Spot, *, opacity: float = 1, angle: float = 0, zoom: float = 1) -> None:
        """`angle` is in degrees, clockwise."""
        if abs(angle) > 0.2 or abs(zoom - 1) > 0.004:
            image = pygame.transform.rotozoom(image, -angle, max(0.01, zoom))
        self.put(image, (centre[0] - image.width / 2 / self.scale, centre[1] - image.height / 2 / self.scale), opacity)

    def box(self, rect: FRect, skin: Skin, opacity: float = 1) -> None:
        self.put(shapes.box(*self.pixels(rect).size, skin, self.scale), rect.topleft, opacity)

    def fill(self, rect: FRect, colour: str) -> None:
        self.surface.fill(colour, self.pixels(rect).clip(self.surface.get_rect()))

    def dim(self) -> None:
        self.surface.blit(shapes.gradient(self.surface.size, "#6E625C", "#564A46"), special_flags=pygame.BLEND_RGB_MULT)

    def glow(self, rect: FRect, colour: str = theme.GOLD_LIGHT, spread: float = 16, opacity: float = 0.9) -> None:
        self.stamp(shapes.halo(*self.pixels(rect).size, max(1, self.px(spread)), colour, opacity), rect.center)

    def shadow(self, rect: FRect, spread: float = 10, opacity: float = 0.5) -> None:
        self.glow(rect.move(spread * 0.2, spread * 0.4), theme.SHADOW, spread, opacity)

    def panel(self, rect: FRect, skin: Skin = theme.PANEL) -> None:
        self.shadow(rect)
        self.box(rect, skin)

    def ring(self, rect: FRect, colour: str, line: float = 3, radius: float = 12) -> None:
        self.box(rect, Skin(None, radius=radius, border=colour, border_width=line))

    def dashes(self, rect: FRect, colour: str, line: float = 2, radius: float = 10, dash: float = 7) -> None:
        scale = self.scale
        self.put(
            shapes.dashed(*self.pixels(rect).size, radius * scale, colour, line * scale, dash * scale), rect.topleft
        )

    def disc(self, rect: FRect, colour: str, opacity: float = 1) -> None:
        self.put(shapes.oval(*self.pixels(rect).size, colour), rect.topleft, opacity)

    def sprite(self, name: str, rect: FRect, opacity: float = 1) -> None:
        self.stamp(shapes.sprite(name, *self.pixels(rect).size), rect.center, opacity=opacity)

    def icon(self, name: str, rect: FRect, colour: str = theme.INK, opacity: float = 1) -> None:
        image = shapes.sprite(f"icon-{name}", *self.pixels(rect).size, ((theme.PARCHMENT, colour),))
        self.stamp(image, rect.center, opacity=opacity)

    def _size(self, style: Type) -> int:
        return self.px(style.size * (LARGER_TEXT if self.large_text and style.size < 24 else 1))

    def measure(self, words: str, style: Type) -> float:
        """The width of a line, with a unit to spare for rounding."""
        return (text.width_of(words, style.font, self._size(style)) + 1) / self.scale + 1

    def text(
        self,
        words: str,
        rect: FRect,
        style: Type,
        align: Align = "left",
        *,
        wrap: bool = False,
        top: bool = False,
        opacity: float = 1,
    ) -> FRect:
        """Sets text in a box, midway up it unless `top`, and gives back the room that it took."""
        room = self.pixels(rect)
        least = self.px(theme.SMALLEST_TEXT)
        lines, size, cut = text.fit(words, style.font, self._size(style), least, room.width, room.height, wrap)
        pitch, ascent = size * text.LEADING, text.font(style.font, size).get_ascent()
        block = pitch * (len(lines) - 1) + size
        y = room.y + (0 if top else (room.height - block) / 2)
        used = []
        for index, line in enumerate(lines):
            image = text.line_image(line, style.font, size, style.colour)
            ink = Rect(room.x + round((room.width - image.width) * _SHARE[align]), y + index * pitch, image.width, size)
            if self.proof is not None and line.strip() and opacity == 1:
                ground = pygame.transform.average_color(self.surface, ink)[:3]
                self.proof.append(Lettering(line, ink, size, style.colour, ground, cut))
            baseline = ink.centery + round(size * text.CAP_HEIGHT / 2)
            self.put(image, (ink.x / self.scale, (baseline - ascent) / self.scale), opacity)
            used.append(ink)
        whole = used[0].unionall(used[1:])
        return FRect([side / self.scale for side in whole])

    @contextmanager
    def floating(self) -> Iterator[None]:
        """For a tip or a moving piece, which may lie over other text, unlike the rest of a layout."""
        proof, self.proof = self.proof, (None if self.proof is None else [])
        try:
            yield
        finally:
            if proof is not None and self.proof is not None:
                proof += [line._replace(rect=Rect()) for line in self.proof]
            self.proof = proof
