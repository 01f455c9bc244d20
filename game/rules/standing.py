"""Whether each bonus can still be earned."""

from enum import Enum, auto
from functools import lru_cache

from game.rules.dominoes import Domino
from game.rules.kingdom import Bounds, Kingdom
from game.rules.moves import Place, Square
from game.rules.options import Rules
from game.rules.position import Position
from game.rules.scoring import HARMONY, MIDDLE_KINGDOM


class Bonus(Enum):
    MIDDLE_KINGDOM = auto()
    HARMONY = auto()

    @property
    def points(self) -> int:
        return MIDDLE_KINGDOM if self is Bonus.MIDDLE_KINGDOM else HARMONY


def bonuses(rules: Rules) -> tuple[Bonus, ...]:
    """The bonuses that this game is played with."""
    switches = {Bonus.MIDDLE_KINGDOM: rules.middle_kingdom, Bonus.HARMONY: rules.harmony}
    return tuple(bonus for bonus, on in switches.items() if on)


def is_possible(bonus: Bonus, kingdom: Kingdom, discards: int) -> bool:
    if bonus is Bonus.MIDDLE_KINGDOM:
        return max(map(abs, kingdom.bounds)) <= kingdom.size // 2
    return discards == 0 and can_be_completed(kingdom)


def stands(bonus: Bonus, position: Position, seat: int) -> bool:
    """Whether a seat may still earn a bonus, given also that a sudden end leaves it fewer dominoes."""
    kingdom = position.kingdoms[seat]
    if bonus is Bonus.HARMONY and position.last_round < position.rules.rounds:
        return False
    return is_possible(bonus, kingdom, len(position.discards[seat]))


def given_up(rules: Rules, kingdom: Kingdom, discards: int, domino: Domino, place: Place) -> tuple[Bonus, ...]:
    """The bonuses that are possible now, and would be lost by this placement."""
    after = kingdom.with_domino(domino, place)
    return tuple(
        bonus
        for bonus in bonuses(rules)
        if is_possible(bonus, kingdom, discards) and not is_possible(bonus, after, discards)
    )


@lru_cache(maxsize=256)
def can_be_completed(kingdom: Kingdom) -> bool:
    """Whether some full grid around the kingdom leaves gaps that whole dominoes can cover."""
    span, reach, bounds = kingdom.size - 1, kingdom.reach, kingdom.bounds
    corners = Bounds(reach.left, reach.top, bounds.left, bounds.top).squares()
    grids = (Bounds(x, y, x + span, y + span) for x, y in corners)
    return any(_can_be_paired(set(filter(kingdom.is_empty, grid.squares()))) for grid in grids)


def _can_be_paired(gaps: set[Square]) -> bool:
    """A domino covers one dark and one light square of a chessboard, so this is a bipartite matching."""
    partner: dict[Square, Square] = {}

    def pair(dark: Square, tried: set[Square]) -> bool:
        for light in dark.neighbours():
            if light in gaps and light not in tried:
                tried.add(light)
                if light not in partner or pair(partner[light], tried):
                    partner[light] = dark
                    return True
        return False

    darks = [square for square in gaps if (square.x + square.y) % 2]
    return 2 * len(darks) == len(gaps) and all(pair(dark, set()) for dark in darks)
