"""Names and colours that are fit to show, whatever a record says."""

import unicodedata
from collections.abc import Sequence

from game.i18n import N_, _
from game.rules import Player

MAX_NAME = 16
COLOURS = ("red", "blue", "pink", "green", "yellow")
NAMELESS = N_("Player")
YOU = N_("You")


def clean_name(raw: str) -> str:
    """One line, without the characters that steer a terminal or the direction of the text."""
    kept = "".join(letter for letter in raw if letter.isprintable() or letter.isspace())
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def display_name(raw: str) -> str:
    return _shortened(_(NAMELESS) if is_nameless(raw) else clean_name(raw), MAX_NAME)


def is_nameless(raw: str) -> bool:
    return clean_name(raw) in ("", NAMELESS)


def addressed(name: str, about: str, to_you: str) -> str:
    """One of two sentences: about a player by name, or to the one who has none. It is still to be formatted."""
    return to_you if name == _(YOU) else about


def names_of(players: Sequence[Player], *, own: bool = True) -> tuple[str, ...]:
    """Display names, numbered where they are alike. In one's own game, a lone person with no name is "You"."""
    alone = own and sum(player.is_here for player in players) == 1
    names = [_(YOU) if alone and p.is_here and is_nameless(p.name) else display_name(p.name) for p in players]
    return tuple(
        f"{_shortened(name, MAX_NAME - 2)} {seat}" if names.count(name) > 1 else name
        for seat, name in enumerate(names, 1)
    )


def colours_of(players: Sequence[Player]) -> tuple[str, ...]:
    """The first to ask for a colour has it, and the others share out the rest."""
    wishes = [(player.colour or "").strip().lower() for player in players]
    spare = (colour for colour in COLOURS if colour not in wishes)
    return tuple(
        wish if wish in COLOURS and wish not in wishes[:seat] else next(spare) for seat, wish in enumerate(wishes)
    )


def _shortened(name: str, most: int) -> str:
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"
