"""Turns the player names and colours in a record, which may be invalid or repeated, into ones that can be shown."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from game.i18n import N_, _
from game.rules import Player

MAX_NAME = 16
COLOURS = ("red", "blue", "pink", "green", "yellow")
NAMELESS = N_("Player")
YOU = N_("You")

_JOINERS = "\u200c\u200d"
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")  # Unicode calls these printable.
_SAME_LETTERS = str.maketrans("şţ", "șț", _JOINERS)  # Older Romanian keyboards type cedillas.


def clean_name(raw: str) -> str:
    """Returns a name as a single line, without control characters, text-direction marks or blank-looking letters.

    The joiners that Persian, Indic scripts and emoji need are kept, but only between two other characters.
    """
    kept = "".join(letter for letter in raw if letter.isprintable() or letter.isspace() or letter in _JOINERS)
    words = (word.strip(_JOINERS) for word in _BLANKS.sub(" ", kept).split())
    visible = (word for word in words if not all(unicodedata.category(letter) in ("Mn", "Cf") for letter in word))
    return unicodedata.normalize("NFC", " ".join(visible))


@lru_cache(1024)
def name_key(name: str) -> str:
    """Returns a name in a normalised form for comparing, or "" for no name.

    Differences in capitals, spacing, joiners and the way that a letter was typed are ignored.
    """
    key = unicodedata.normalize("NFKC", clean_name(name)).casefold().translate(_SAME_LETTERS)
    return "" if key == NAMELESS.casefold() else key


@lru_cache(1024)
def version_2_id(name: str) -> str:
    """Returns the profile id that version 2.0 derived from a name. Old games and files hold these ids."""
    words = "".join(letter for letter in name if letter.isprintable() or letter.isspace()).split()
    key = unicodedata.normalize("NFKC", " ".join(words)).casefold().translate(_SAME_LETTERS)
    return hashlib.sha256(f"0 {'' if key == NAMELESS.casefold() else key}".encode()).hexdigest()[:12]


def display_name(raw: str) -> str:
    return _shortened(_(NAMELESS) if is_nameless(raw) else clean_name(raw), MAX_NAME)


def is_nameless(raw: str) -> bool:
    return clean_name(raw) in ("", NAMELESS)


def addressed(name: str, about: str, to_you: str) -> str:
    """Chooses the wording of a message about a player: `to_you` if their display `name` is "You", or else `about`.

    For example, `to_you` could be "You win" and `about` "{name} wins".
    """
    return to_you if name == _(YOU) else about


def names_of(players: Sequence[Player], *, own: bool = True) -> tuple[str, ...]:
    """Returns the players' display names, adding the seat number to duplicates.

    `own` says that the game is the user's, not a friend's. The only person playing at this computer is then called
    "You" if they have no name. Among several people, one without a name is numbered.
    """
    alone = own and sum(player.is_here for player in players) == 1
    names = [_(YOU) if alone and p.is_here and is_nameless(p.name) else display_name(p.name) for p in players]
    are_guests = [own and not alone and p.is_here and is_nameless(p.name) for p in players]
    return tuple(
        f"{_shortened(name, MAX_NAME - 2)} {seat}" if is_guest or names.count(name) > 1 else name
        for seat, (name, is_guest) in enumerate(zip(names, are_guests, strict=True), 1)
    )


def colours_of(players: Sequence[Player]) -> tuple[str, ...]:
    """Returns a different colour for each player.

    The first to ask for a colour gets it, and the rest get spare ones.
    """
    wishes = [(player.colour or "").strip().lower() for player in players]
    spare = (colour for colour in COLOURS if colour not in wishes)
    return tuple(
        wish if wish in COLOURS and wish not in wishes[:seat] else next(spare) for seat, wish in enumerate(wishes)
    )


def _shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"
