"""Splits a line of text into pieces that each have one font and one writing direction, ordered from left to right."""

from itertools import groupby
from typing import NamedTuple

import pygame

from game.ui.font_fallback import FontFile, face_for, opened, own_face
from game.ui.graphemes import is_right_to_left, letters_of

_FIGURES = "Lato-Black"
_FIGURE_SIZE = 0.94


class Run(NamedTuple):
    """A stretch of a line of text that is drawn in one font and one direction."""

    text: str
    start: int  # Its index in the line.
    font: pygame.Font
    leftward: bool


class _Look(NamedTuple):
    face: FontFile
    size: int
    leftward: bool
    in_leftward_span: bool


def runs_of(line: str, name: str, size: int) -> list[Run]:
    if line.isascii() and not name.startswith("Vollkorn"):
        return [Run(line, 0, opened(own_face(name), size, False), False)] if line else []
    letters = letters_of(line)
    looks = [_look(*pair, name, size) for pair in zip(letters, _leftward_spans(letters), strict=True)]
    runs: list[Run] = []
    start = span_start = 0
    for look, group in groupby(zip(looks, letters, strict=True), key=lambda pair: pair[0]):
        text = "".join(letter for _, letter in group)
        run = Run(text, start, opened(look.face, look.size, look.leftward), look.leftward)
        start += len(text)
        if look.in_leftward_span:
            runs.insert(span_start, run)
        else:
            runs.append(run)
            span_start = len(runs)
    return runs


def _look(letter: str, in_span: bool, name: str, size: int) -> _Look:
    if name.startswith("Vollkorn") and letter in "0123456789":  # Its digits look like small letters.
        return _Look(own_face(_FIGURES), round(size * _FIGURE_SIZE), False, in_span)
    return _Look(face_for(letter, name) or own_face(name), size, in_span and not letter[0].isdigit(), in_span)


def _leftward_spans(letters: list[str]) -> list[bool]:
    """Returns, for each letter, whether it is in a right-to-left part of the line, such as an Arabic name.

    Spaces, digits and punctuation count as right to left only between two right-to-left letters.
    """
    spans, last = [False] * len(letters), None
    for index, letter in enumerate(letters):
        leftward = is_right_to_left(letter)
        if leftward:
            first = index if last is None else last
            spans[first : index + 1] = [True] * (index + 1 - first)
        if leftward is not None:
            last = index if leftward else None
    return spans
