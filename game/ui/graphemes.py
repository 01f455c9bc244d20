"""Splits text into letters as a reader counts them (graphemes): a character together with its accents and marks."""

import unicodedata
from itertools import accumulate

_RIGHT_TO_LEFT = ("R", "AL")


def letters_of(text: str) -> list[str]:
    letters: list[str] = []
    for character in text:
        if letters and _joins(letters[-1], character):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _joins(letter: str, character: str) -> bool:
    skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    flag = len(letter) == 1 and all("\U0001f1e6" <= half <= "\U0001f1ff" for half in (letter, character))
    ends_syllable = "\u1160" <= character <= "\u11ff"  # Korean, spelt in parts.
    return unicodedata.category(character)[0] == "M" or skin_tone or flag or ends_syllable


def boundaries_of(text: str) -> list[int]:
    """Returns every index at which the text can be split without breaking a letter, including 0 and its length."""
    return [0, *accumulate(map(len, letters_of(text)))]


def clipped(text: str, longest: int) -> str:
    """Returns the text cut to at most `longest` characters, without separating a letter from its accents."""
    return text[: max(gap for gap in boundaries_of(text[: max(0, longest) + 1]) if gap <= max(0, longest))]


def is_right_to_left(letter: str) -> bool | None:
    """Whether a letter is written right to left. Returns None for spaces, digits and signs, which have no direction."""
    kind = unicodedata.bidirectional(letter[0])
    return True if kind in _RIGHT_TO_LEFT else False if kind == "L" else None
