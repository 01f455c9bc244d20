"""Measures text, and fits it into a box in pixels: first by wrapping, then by shrinking, and last by cutting it."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.font_fallback import opened, own_face
from game.ui.graphemes import boundaries_of, letters_of
from game.ui.image_cache import cached
from game.ui.shapes import blank
from game.ui.text_runs import Run, runs_of

LEADING = 1.28
CAP_HEIGHT = 0.7
# A path may break after a slash, and a sum such as "4 × 1 = 4" stays on one line.
_BREAKS = re.compile(r"(?<=[ /\\])(?!(?<=\d )[×=] \d)(?!(?<=\d [×=] )\d)")


class TextLayout(NamedTuple):
    """Text that has been fitted to a box: its lines, their font size, and whether any of it was cut off."""

    lines: tuple[str, ...]
    size: int
    cut: bool


class Edges(NamedTuple):
    """Where one letter lies in a line: its start and end indexes, and the x positions of its two sides.

    `leading` is the side that a reader meets first, which is the right side in right-to-left text.
    """

    start: int
    end: int
    leading: int
    trailing: int


def font(name: str, size: int) -> pygame.Font:
    return opened(own_face(name), size, False)


def _printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(letter for letter in text if letter.isprintable() or letter == "\N{NO-BREAK SPACE}")


def _runs(text: str, name: str, size: int) -> list[Run]:
    runs = runs_of(_printable(text), name, size)
    return [run for run in runs if run.font.size(run.text)[0]]  # SDL refuses a text with no width.


@lru_cache(maxsize=4096)
def width_of(text: str, name: str, size: int) -> int:
    return sum(run.font.size(run.text)[0] for run in runs_of(_printable(text), name, size))


@lru_cache(maxsize=16)
def letter_edges(text: str, name: str, size: int) -> list[Edges]:
    """Returns, for each letter in a line of text, its start and end indexes and the x positions of its two sides.

    `name` and `size` choose the font. The letters are in reading order.
    """
    edges, x = [], 0
    for run in runs_of(text, name, size):
        gaps, width = boundaries_of(run.text), run.font.size(_printable(run.text))[0]
        joiner = "\N{ZERO WIDTH JOINER}" if run.leftward else ""  # An Arabic letter is wider at the end of a word.
        inner = (min(width, run.font.size(_printable(run.text[:gap]) + joiner)[0]) for gap in gaps[1:-1])
        sides = [x + (width - along if run.leftward else along) for along in (0, *inner, width)]
        for (start, end), (leading, trailing) in zip(pairwise(gaps), pairwise(sides), strict=True):
            edges.append(Edges(run.start + start, run.start + end, leading, trailing))
        x += width
    return sorted(edges)


@cached
def line_image(text: str, name: str, size: int, colour: str) -> Surface:
    """Renders one line of text as an image, in the font `name`.

    Letters that need another font are aligned on the same baseline.
    """
    main, x = font(name, size), 0
    line = blank(width_of(text, name, size), main.get_linesize() * 1.2, colour)
    for run in _runs(text, name, size):
        image = run.font.render(run.text, True, colour)
        line.blit(image, (x, main.get_ascent() - run.font.get_ascent()))
        x += image.width
    return line


@lru_cache(maxsize=2048)
def fit(text: str, name: str, size: int, least: int, width: int, height: int, wrap: bool) -> TextLayout:
    """Fits text in the font `name` into `width` by `height` pixels, at the largest size from `size` down to `least`.

    `wrap` allows several lines. If no size fits, the text is shortened with an ellipsis.
    """
    least = max(1, min(size, least))
    for trial in range(max(size, least), least - 1, -1):
        lines = wrapped(text, name, trial, width) if wrap else [text]
        room = max(1, int((height - trial) / (LEADING * trial)) + 1)
        tall_enough = len(lines) <= room and (trial <= height or trial == least)
        if tall_enough and all(width_of(line, name, trial) <= width for line in lines):
            return TextLayout(tuple(lines), trial, cut=False)
    kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return TextLayout(tuple(_shortened(line, name, least, width) for line in kept), least, cut=True)


def wrapped(text: str, name: str, size: int, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0
        for word in _BREAKS.split(paragraph):
            # Words recur, so their widths are known. Only near the edge must the whole line be measured.
            may_overflow = used + (advance := width_of(word, name, size)) > width * 0.95
            if line and may_overflow and width_of((line + word).rstrip(" "), name, size) > width:
                lines.append(line.rstrip(" "))
                line, used = "", 0
            line, used = line + word, used + advance
        lines.append(line)
    return lines


def _shortened(line: str, name: str, size: int, width: int) -> str:
    if width_of(line, name, size) <= width:
        return line
    line = line[:200]
    while line and width_of(f"{line}…", name, size) > width:
        line = line.removesuffix(letters_of(line)[-1])
    return f"{line.rstrip()}…"
