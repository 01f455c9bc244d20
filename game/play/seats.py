"""Who controls a seat. That is apart from what the record says of its player."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.marks import Skill
from game.rules import Player


@dataclass(frozen=True, slots=True)
class Person:
    """Submits moves through a view."""


@dataclass(frozen=True, slots=True)
class Opponent:
    """Is played by the host."""

    level: Skill


Controller = Person | Opponent


def skill_of(opponent: Player) -> Skill:
    return opponent.level if opponent.rating is None else opponent.rating


def controllers_of(players: Sequence[Player]) -> tuple[Controller, ...]:
    return tuple(Person() if player.is_human else Opponent(skill_of(player)) for player in players)
