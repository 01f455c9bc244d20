"""Says whether a person or the computer makes each seat's moves.

This can differ from the saved game's players, as when a person tries out moves for every seat during analysis.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.level_ratings import Skill
from game.rules import Player

STAND_IN = "knight"  # The level that plays a seat for a person who is not there.


@dataclass(frozen=True, slots=True)
class HumanController:
    """A person, who submits the seat's moves."""


@dataclass(frozen=True, slots=True)
class ComputerController:
    """Marks a seat as played by the computer. `skill` is its strength, as a difficulty level or a numeric rating."""

    skill: Skill


Controller = HumanController | ComputerController


def skill_of(opponent: Player) -> Skill:
    return opponent.level if opponent.rating is None else opponent.rating


def controllers_of(players: Sequence[Player]) -> tuple[Controller, ...]:
    return tuple(HumanController() if player.is_human else ComputerController(skill_of(player)) for player in players)
