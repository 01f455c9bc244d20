"""The two end-of-game bonuses: Middle Kingdom (a centred castle) and Harmony (a kingdom with no gaps)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from game.i18n import N_
from game.rules.kingdom import Bounds, Kingdom
from game.rules.moves import Square


class BonusState(Enum):
    """Whether a player can still earn a bonus, is certain of it, or has lost it."""

    POSSIBLE = auto()
    WON = auto()
    LOST = auto()


@dataclass(frozen=True, eq=False)
class Bonus:
    """An optional end-of-game bonus, with its points, its conditions and its texts."""

    key: str  # Its switch in `Rules`, and its name in records and in the engine's replies.
    points: int
    is_earned: Callable[[Kingdom], bool]
    is_possible: Callable[[Kingdom, int], bool]  # Given the number of dominoes discarded.
    is_secure: Callable[[Kingdom], bool]  # Earned, and no further domino can undo that.
    name: str
    rule: str
    warning: str  # Shown for a placement that would lose the bonus.
    icon: str
    needs_every_round: bool = False


def is_centred(kingdom: Kingdom) -> bool:
    left, top, right, bottom = kingdom.bounds
    return -left == right and -top == bottom


def _may_be_centred(kingdom: Kingdom, discards: int) -> bool:
    return max(map(abs, kingdom.bounds)) <= kingdom.size // 2


def is_complete(kingdom: Kingdom) -> bool:
    return len(kingdom.faces) + 1 == kingdom.size**2


def _may_be_completed(kingdom: Kingdom, discards: int) -> bool:
    return discards == 0 and can_be_completed(kingdom)


MIDDLE_KINGDOM = Bonus(
    key="middle_kingdom",
    points=10,
    is_earned=is_centred,
    is_possible=_may_be_centred,
    is_secure=lambda kingdom: is_centred(kingdom) and kingdom.bounds == kingdom.reach,
    name=N_("Middle Kingdom"),
    rule=N_("10 points if your castle ends in the very middle."),
    warning=N_("You would lose Middle Kingdom"),
    icon="home",
)
HARMONY = Bonus(
    key="harmony",
    points=5,
    is_earned=is_complete,
    is_possible=_may_be_completed,
    is_secure=is_complete,
    name=N_("Harmony"),
    rule=N_("5 points if you fill every square of your kingdom."),
    warning=N_("You would lose Harmony"),
    icon="star",
    needs_every_round=True,
)
BONUSES = (MIDDLE_KINGDOM, HARMONY)


def given_up(bonuses: Iterable[Bonus], before: Kingdom, after: Kingdom, discards: int) -> tuple[Bonus, ...]:
    """Returns the bonuses that a placement makes impossible, given the kingdom `before` and `after` the placement.

    `discards` is the number of dominoes that the player has discarded so far.
    """
    return tuple(
        each for each in bonuses if each.is_possible(before, discards) and not each.is_possible(after, discards)
    )


@lru_cache(maxsize=256)
def can_be_completed(kingdom: Kingdom) -> bool:
    """Whether dominoes could still fill the kingdom's grid completely, ignoring terrain."""
    span, reach, bounds = kingdom.size - 1, kingdom.reach, kingdom.bounds
    corners = Bounds(reach.left, reach.top, bounds.left, bounds.top).squares()
    grids = (Bounds(x, y, x + span, y + span) for x, y in corners)
    return any(_can_be_paired(set(filter(kingdom.is_empty, grid.squares()))) for grid in grids)


def _can_be_paired(gaps: set[Square]) -> bool:
    """Whether dominoes can cover these squares exactly.

    A domino covers one dark and one light square of a chessboard, so this is a bipartite matching.
    """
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
