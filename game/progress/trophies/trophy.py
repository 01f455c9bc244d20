"""What a trophy is, and what it is judged on."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.storage.games.game_summary import GameSummary
from game.storage.games.seat_statistics import SeatFacts


class Metal(Enum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"


class SeatResult(NamedTuple):
    """One person's part in a finished game."""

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
    key: str  # Its name in the ledger, and that of its picture.
    metal: Metal
    name: str  # This and `deed` are marked with `N_`.
    deed: str
    measure: Callable[[SeatResult], int] | None  # None for one that counts the campaign's stars.
    need: int = 1

    @property
    def allows_help(self) -> bool:
        """Stars have their own price for a hint."""
        return self.metal is Metal.BRONZE or self.measure is None
