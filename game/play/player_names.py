"""Turns the player names and colours in a record, which may be invalid or repeated, into ones that can be shown."""

import unicodedata
from collections.abc import Sequence

from game.i18n import N_, _
from game.rules import Player

MAX_NAME = 16
COLOURS = ("red", "blue", "pink", "green", "yellow")
NAMELESS = N_("Player")
YOU = N_("You")


def clean_name(raw: str) -> str:
    """Returns a name as a single line, without control characters or text-direction marks."""
    kept = "".join(letter for letter in raw if letter.isprintable() or letter.isspace())
    return unicodedata.normalize("NFC", " ".join(kept.split()))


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
    "You" if they have no name.
    """
    alone = own and sum(player.is_here for player in players) == 1
    names = [_(YOU) if alone and p.is_here and is_nameless(p.name) else display_name(p.name) for p in players]
    return tuple(
        f"{_shortened(name, MAX_NAME - 2)} {seat}" if names.count(name) > 1 else name
        for seat, name in enumerate(names, 1)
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
