"""The rule options of a game, and the valid combinations of player count, kingdom size and row length."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from game.i18n import _
from game.rules.bonuses import BONUSES, Bonus
from game.rules.dominoes import ALL_DOMINOES, DOMINOES, Domino
from game.rules.errors import Unreadable
from game.rules.expansions import EXPANSIONS, GIANTS, Expansion
from game.rules.json_fields import shown
from game.rules.quests import QUESTS, Quest

# Players, kingdom size, dominoes drawn for a row. Deal codes store the index, so only ever append.
SETUPS = ((2, 5, 4), (2, 7, 4), (3, 5, 3), (3, 5, 4), (4, 5, 4))
GIANT_SETUPS = ((2, 5, 5), (2, 7, 5), (3, 5, 5), (4, 5, 5), (5, 5, 5))
SEAT_COUNTS = (2, 3, 4, 5)
DUEL_SIZE = 7
GIANTS_ROW = 5

DYNASTY_GAMES = 3

QUEST_TILES = (*QUESTS, *(bonus.key for bonus in BONUSES))  # All 17: the two bonuses are drawn like any quest.
QUESTS_DRAWN = 2

_SET_ASIDE = {3: (1, 3), 4: (2,), 5: ()}  # With giants: the indices removed from a sorted row, by number of kings.


@dataclass(frozen=True, slots=True)
class Rules:
    """The options that a game is played with. Creating an invalid combination raises Unreadable."""

    players: int = 4
    size: int = 5
    row: int = 4
    middle_kingdom: bool = True
    harmony: bool = True
    sudden_end: bool = False
    giants: bool = False
    quests: tuple[str, ...] = ()  # Kept in the order of QUESTS.
    treasures: bool = False

    def __post_init__(self) -> None:
        if self.players not in SEAT_COUNTS:
            raise Unreadable("players", _("a game has 2, 3 or 4 players, or 5 with the giants"))
        if self.players == max(SEAT_COUNTS) and not self.giants:
            raise Unreadable("players", _("five players need the giants"))
        if (self.players, self.size) not in (setup[:2] for setup in GIANT_SETUPS):
            raise Unreadable("rules.size", _("must be 5, or 7 with two players"))
        if self.giants and self.row != GIANTS_ROW:
            raise Unreadable("rules.row", _("must be 5 with the giants"))
        if not self.giants and (self.players, self.size, self.row) not in SETUPS:
            raise Unreadable("rules.row", _("must be 4, or 3 with three players"))
        for key in self.quests:
            if key not in QUESTS:
                raise Unreadable("rules.quests", _("{value} is not a quest").format(value=shown(key)))
            if self.quests.count(key) > 1:
                raise Unreadable("rules.quests", _("{value} is there twice").format(value=shown(key)))
        object.__setattr__(self, "quests", tuple(key for key in QUESTS if key in self.quests))

    @staticmethod
    def usual_row(players: int, giants: bool = False) -> int:
        return GIANTS_ROW if giants else 3 if players == 3 else 4

    def with_quests(self, tiles: Collection[str]) -> "Rules":
        """Returns these rules with only the scoring goals (quests and bonuses) named in `tiles` switched on."""
        bonuses: dict[str, Any] = {bonus.key: bonus.key in tiles for bonus in BONUSES}
        return replace(self, quests=tuple(tile for tile in tiles if tile not in bonuses), **bonuses)

    @property
    def tiles(self) -> tuple[str, ...]:
        """The names, such as "harmony", of the optional scoring goals (quests and bonuses) that are switched on."""
        return (*self.quests, *(bonus.key for bonus in self.bonuses))

    @property
    def quests_in_play(self) -> tuple[Quest, ...]:
        return tuple(QUESTS[key] for key in self.quests)

    def with_expansions(self, expansions: Iterable[Expansion]) -> "Rules":
        """Returns these rules with `expansions` switched on too, and with the row that they need."""
        switches: dict[str, Any] = {each.key: True for each in expansions}
        return replace(self, row=GIANTS_ROW if GIANTS.key in switches else self.row, **switches)

    @property
    def expansions(self) -> tuple[Expansion, ...]:
        """The expansions that are switched on."""
        return tuple(each for each in EXPANSIONS if getattr(self, each.key))

    @property
    def has_expansion(self) -> bool:
        """Whether anything from outside the base game's box is in play."""
        return bool(self.expansions or self.quests)

    @property
    def has_age_of_giants(self) -> bool:
        """Whether either part of Age of Giants, the giants or the quests, is in play."""
        return self.giants or bool(self.quests)

    @property
    def set_aside(self) -> tuple[int, ...]:
        """The indices, in each newly dealt and sorted row, of the dominoes that are removed before anyone picks.

        Only the Age of Giants expansion removes any, because it deals five dominoes however many kings there are.
        """
        return _SET_ASIDE[self.kings] if self.giants else ()

    @property
    def slots(self) -> int:
        """The number of dominoes in a row that can be picked."""
        return self.row - len(self.set_aside)

    @property
    def dominoes(self) -> Mapping[int, Domino]:
        """The dominoes that make up the deck, by number."""
        return ALL_DOMINOES if self.giants else DOMINOES

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        """The bonuses that are switched on."""
        return tuple(bonus for bonus in BONUSES if getattr(self, bonus.key))

    @property
    def kings_each(self) -> int:
        return 2 if self.players == 2 else 1

    @property
    def kings(self) -> int:
        return self.players * self.kings_each

    @property
    def rounds(self) -> int:
        """The number of rows dealt in a whole game, which is just enough to fill each kingdom."""
        return (self.size**2 - 1) // 2 // self.kings_each
