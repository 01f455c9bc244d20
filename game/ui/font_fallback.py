"""Chooses the font for each letter: one of the game's own if it has the letter, or else one of the system's."""

import os
import unicodedata
import warnings
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from game.asset_paths import ASSETS

_WIDEST = "Lato-Bold"  # Of our fonts, it has the most letters.
_NO_LETTER = "\uffff"  # Every font draws its missing-character box for this.
_PROBE_SIZE = 40
_MOST_TRIED = 60  # A designer's computer has thousands of fonts, and each takes time to open.
# Plain faces with many scripts, as pygame names them on Windows, macOS and Linux.
_LIKELY = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "microsoftjhenghei", "nirmalaui", "leelawadeeui"),
    *("ebrima", "gadugi", "segoeuisymbol", "simsun", "msgothic"),
    *("geezapro", "pingfang", "hiraginosansgb", "applesdgothicneo", "thonburi", "arialunicode", "applesymbols"),
    *("dejavusans", "notosans", "notosanscjksc", "notosanscjkjp", "droidsansfallback", "wenquanyimicrohei"),
    *("nanumgothic", "freesans", "freeserif", "arial", "tahoma"),
)
_UNFIT = ("lastresort", "coloremoji", "blank")  # These draw a placeholder, or come in one size only.
# HarfBuzz joins and orders letters only when told their script. Most codes are the start of the script's name.
_SCRIPT_CODES = {
    "CJK": "Hani",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TIBETAN": "Tibt",
}


class FontFile(NamedTuple):
    """The path of a font file, and the code of the writing system that it is used for."""

    path: str
    script: str = ""  # Empty for our own fonts, whose scripts need no shaping.


@cache
def own_face(name: str) -> FontFile:
    return FontFile(str(ASSETS / "fonts" / f"{name}.ttf"))


@lru_cache(maxsize=64)
def opened(face: FontFile, size: int, leftward: bool = False) -> pygame.Font:
    font = pygame.Font(os.fsencode(face.path), max(1, size))  # pygame would encode it as UTF-8, whatever the locale.
    if face.script:
        font.set_script(face.script)
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def face_for(letter: str, name: str = _WIDEST) -> FontFile | None:
    """Returns the font to draw a letter with: the named one, or else a fallback, or None if no font has the letter.

    The system's fonts are searched only when the game's own lack it.
    """
    if letter.isascii():
        return own_face(name)
    for face in map(own_face, (name, _WIDEST)):
        if _has(face.path, letter):
            return face
    script = unicodedata.name(letter[0], "UNKNOWN").replace("-", " ").split()[0]
    path = next((path for path in _system_fonts(script, "Regular" not in name) if _has(path, letter)), None)
    return FontFile(path, _SCRIPT_CODES.get(script, script.title().ljust(4)[:4])) if path else None


@cache
def _system_fonts(script: str, bold: bool) -> list[str]:
    """Returns the paths of installed fonts to try for a writing system, those most likely to support it first."""
    with warnings.catch_warnings(action="ignore"):  # pygame warns where the system cannot list its fonts.
        installed = sorted(name for name in pygame.font.get_fonts() if not any(word in name for word in _UNFIT))
    named = [name for name in installed if script.lower() in name]
    names = dict.fromkeys([*(name for name in _LIKELY if name in installed), *named, *installed])
    paths = (pygame.font.match_font(name, bold) for name in list(names)[:_MOST_TRIED])
    return list(dict.fromkeys(path for path in paths if path))


@lru_cache(maxsize=_MOST_TRIED + 8)
def _probe(path: str) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(os.fsencode(path), _PROBE_SIZE)


def _has(path: str, letter: str) -> bool:
    """Whether the font at `path` can draw a letter.

    pygame does not report this, so the letter is compared with the placeholder that the font draws for missing ones.
    """
    try:
        font = _probe(path)
        shown = (character for character in letter if not "\ufe00" <= character <= "\ufe0f")  # Variation selectors.
        return not any(_is_box(font, character) for character in shown)
    except (pygame.error, OSError):  # The file is damaged, or gone.
        return False


def _is_box(font: pygame.Font, character: str) -> bool:
    if font.metrics(character) != font.metrics(_NO_LETTER):
        return False
    one, other = (pygame.image.tobytes(font.render(each, True, "black"), "RGBA") for each in (character, _NO_LETTER))
    return one == other
