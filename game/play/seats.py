"""Who controls a seat. That is apart from what the record says of its player."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules import Player


@dataclass(frozen=True, slots=True)
class Person:
    """Submits moves through a view."""


@dataclass(frozen=True, slots=True)
class Opponent:
    """Is played by the host."""

    level: str


Controller = Person | Opponent


def controllers_of(players: Sequence[Player]) -> tuple[Controller, ...]:
    return tuple(Person() if player.is_human else Opponent(player.level) for player in players)
