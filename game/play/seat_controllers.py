"""Who makes the moves for a seat. This can differ from the record's player, as on the analysis board."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.level_ratings import Skill
from game.rules import Player


@dataclass(frozen=True, slots=True)
class HumanController:
    """A person, who submits the seat's moves."""


@dataclass(frozen=True, slots=True)
class ComputerController:
    """The computer, which plays the seat at a level or a rating."""

    skill: Skill


Controller = HumanController | ComputerController


def skill_of(opponent: Player) -> Skill:
    return opponent.level if opponent.rating is None else opponent.rating


def controllers_of(players: Sequence[Player]) -> tuple[Controller, ...]:
    return tuple(HumanController() if player.is_human else ComputerController(skill_of(player)) for player in players)
