"""Setting text in a box, in pixels: it wraps, then shrinks, and only then is cut."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.resources import ASSETS
from game.ui.cache import cached
from game.ui.shapes import blank

LEADING = 1.28
CAP_HEIGHT = 0.7
_BREAKS = re.compile(r"(?<=[ /\\])")  # A path may break after a slash.
_FIGURES = "Lato-Black"


class Setting(NamedTuple):
    lines: tuple[str, ...]
    size: int
    cut: bool


@lru_cache(maxsize=48)
def font(name: str, size: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / f"{name}.ttf", max(1, size))


def _runs(text: str, name: str, size: int) -> list[tuple[str, pygame.Font]]:
    """Vollkorn's figures look like small letters, so a heading borrows Lato's."""
    text = "".join(letter for letter in text if letter.isprintable() or letter == "\N{NO-BREAK SPACE}")
    parts = re.split("([0-9]+)", text) if name.startswith("Vollkorn") else [text]
    runs = [
        (part, font(_FIGURES, round(size * 0.94)) if index % 2 else font(name, size))
        for index, part in enumerate(parts)
    ]
    return [(part, face) for part, face in runs if face.size(part)[0]]  # SDL refuses a text with no width.


@lru_cache(maxsize=4096)
def width_of(text: str, name: str, size: int) -> int:
    return sum(face.size(part)[0] for part, face in _runs(text, name, size))


@cached
def line_image(text: str, name: str, size: int, colour: str) -> Surface:
    """Its baseline is at the ascent of the named font."""
    main, x = font(name, size), 0
    line = blank(width_of(text, name, size), main.get_linesize() * 1.2, colour)
    for part, face in _runs(text, name, size):
        x = line.blit(face.render(part, True, colour), (x, main.get_ascent() - face.get_ascent())).right
    return line


@lru_cache(maxsize=2048)
def fit(text: str, name: str, size: int, least: int, width: int, height: int, wrap: bool) -> Setting:
    least = max(1, min(size, least))
    for trial in range(max(size, least), least - 1, -1):
        lines = wrapped(text, name, trial, width) if wrap else [text]
        room = max(1, int((height - trial) / (LEADING * trial)) + 1)
        tall_enough = len(lines) <= room and (trial <= height or trial == least)
        if tall_enough and all(width_of(line, name, trial) <= width for line in lines):
            return Setting(tuple(lines), trial, cut=False)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return Setting(tuple(_shortened(line, name, least, width) for line in kept), least, cut=True)


def wrapped(text: str, name: str, size: int, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _BREAKS.split(paragraph):
            if line and width_of((line + word).rstrip(" "), name, size) > width:
                lines.append(line.rstrip(" "))
                line = ""
            line += word
        lines.append(line)
    return lines


def _shortened(line: str, name: str, size: int, width: int) -> str:
    if width_of(line, name, size) <= width:
        return line
    line = line[:200]
    while line and width_of(f"{line}…", name, size) > width:
        line = line[:-1]
    return f"{line.rstrip()}…"
