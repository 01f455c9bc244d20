"""The set-ups and the rule options."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.i18n import _
from game.rules.bonuses import BONUSES, Bonus
from game.rules.dominoes import DOMINOES, Domino
from game.rules.errors import Unreadable

# Players, kingdom size, dominoes a row. Deal codes store the index, so only ever append.
SETUPS = ((2, 5, 4), (2, 7, 4), (3, 5, 3), (3, 5, 4), (4, 5, 4))
SEAT_COUNTS = tuple(sorted({players for players, _size, _row in SETUPS}))
DUEL_SIZE = 7

DYNASTY_GAMES = 3


@dataclass(frozen=True, slots=True)
class Rules:
    players: int = 4
    size: int = 5
    row: int = 4
    middle_kingdom: bool = True
    harmony: bool = True
    sudden_end: bool = False

    def __post_init__(self) -> None:
        if self.players not in SEAT_COUNTS:
            raise Unreadable("players", _("a game has 2, 3 or 4 players"))
        if (self.players, self.size) not in (setup[:2] for setup in SETUPS):
            raise Unreadable("rules.size", _("must be 5, or 7 with two players"))
        if (self.players, self.size, self.row) not in SETUPS:
            raise Unreadable("rules.row", _("must be 4, or 3 with three players"))

    @staticmethod
    def usual_row(players: int) -> int:
        return 3 if players == 3 else 4

    @property
    def dominoes(self) -> Mapping[int, Domino]:
        """Those that are shuffled into the deck, by number."""
        return DOMINOES

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        """Those that are switched on."""
        return tuple(bonus for bonus in BONUSES if getattr(self, bonus.key))

    @property
    def kings_each(self) -> int:
        return 2 if self.players == 2 else 1

    @property
    def kings(self) -> int:
        return self.players * self.kings_each

    @property
    def rounds(self) -> int:
        """Rows in a whole game: just enough to fill each kingdom."""
        return (self.size**2 - 1) // 2 // self.kings_each
