"""Defines a trophy, and the result of a game that it is judged on."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.storage.games.game_summary import GameSummary
from game.storage.games.seat_statistics import SeatFacts


class Metal(Enum):
    """A trophy's tier, from bronze for the easiest to gold for the hardest."""

    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


class SeatResult(NamedTuple):
    """One person's result in a finished game, with the figures that trophies are judged on."""

    game: GameSummary
    seat: int
    facts: SeatFacts
    won: bool

    @classmethod
    def of(cls, game: GameSummary, seat: int) -> "SeatResult":
        return cls(game, seat, game.facts[seat], game.ranks[seat] == 1)

    @property
    def head_start(self) -> int:
        return self.game.players[self.seat].head_start


@dataclass(frozen=True, eq=False)
class Trophy:
    """An achievement that a player earns when a number reaches the target `need`.

    The number is what the function `measure` gives for one game or, if `measure` is None, the player's campaign stars.
    """

    key: str  # Identifies it in the trophies file, and names its picture.
    metal: Metal
    name: str  # This and `deed` are marked with `N_`.
    deed: str
    measure: Callable[[SeatResult], int] | None  # None for one that counts the campaign's stars.
    need: int = 1

    @property
    def allows_help(self) -> bool:
        """Whether the trophy can be earned in a game played with help, such as hints.

        Bronze trophies can, and so can those for campaign stars, because a hint already limits the stars.
        """
        return self.metal is Metal.BRONZE or self.measure is None
