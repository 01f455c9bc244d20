"""Measures a kingdom's prospects from the rules alone: free squares, possible gains and bonuses still in reach."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.ai.remaining_moves import kingdoms_after
from game.rules import CASTLE, Domino, Kingdom, Quest, Region, Square, Terrain
from game.rules.bonuses import MIDDLE_KINGDOM, Bonus
from game.rules.regions import regions

Goal = Bonus | Quest


def regions_of(kingdom: Kingdom, terrain: Terrain) -> list[Region]:
    return [region for region in regions(kingdom) if region.terrain is terrain]


def is_free(kingdom: Kingdom, square: Square) -> bool:
    return kingdom.is_empty(square) and kingdom.reach.holds(square) and square not in kingdom.holes


def room_beside(kingdom: Kingdom, squares: Iterable[Square]) -> frozenset[Square]:
    """Returns the squares next to `squares` that a domino could still cover."""
    return frozenset(other for square in squares for other in square.neighbours() if is_free(kingdom, other))


def keeps_goal(kingdom: Kingdom, square: Square, goal: Goal | None) -> bool:
    """Whether a square can be covered without losing `goal`, a goal for the castle."""
    bounds = kingdom.bounds.including(square)
    if goal is MIDDLE_KINGDOM:
        return max(map(abs, bounds)) <= kingdom.size // 2
    return goal is None or CASTLE in bounds.corners


def usable_beside(kingdom: Kingdom, squares: Iterable[Square], goal: Goal | None) -> frozenset[Square]:
    """Returns the free squares next to `squares` that can be used without losing `goal`, a goal for the castle."""
    return frozenset(square for square in room_beside(kingdom, squares) if keeps_goal(kingdom, square, goal))


def can_all_be_covered(kingdom: Kingdom, squares: Iterable[Square], goal: Goal | None) -> bool:
    """Whether free squares fit in the kingdom together, each with room for a domino's other half, and keep `goal`."""
    bounds = kingdom.bounds
    for square in squares:
        if not usable_beside(kingdom, [square], goal):
            return False
        bounds = bounds.including(square)
    return max(bounds.width, bounds.height) <= kingdom.size


def touched(among: Iterable[Region], squares: Iterable[Square]) -> list[Region]:
    """Returns the regions in `among` that are next to any of `squares`."""
    beside = [other for square in squares for other in square.neighbours()]
    return [region for region in among if not region.squares.isdisjoint(beside)]


def squares_of(dominoes: Iterable[Domino], terrain: Terrain) -> int:
    return sum(face.terrain is terrain for domino in dominoes for face in (domino.a, domino.b))


def crowns_of(dominoes: Iterable[Domino], terrain: Terrain) -> int:
    return sum(face.crowns for domino in dominoes for face in (domino.a, domino.b) if face.terrain is terrain)


def pockets(kingdom: Kingdom) -> list[set[Square]]:
    """Returns the separate patches of empty squares in the full-size grid, such as 5×5, around a kingdom."""
    waiting, found = set(filter(kingdom.is_empty, kingdom.frame.squares())), []
    while waiting:
        patch = [waiting.pop()]
        for square in patch:
            patch += waiting.intersection(square.neighbours())
            waiting.difference_update(patch)
        found.append(set(patch))
    return found


def terrains_beside(kingdom: Kingdom, gap: Iterable[Square]) -> tuple[Terrain, ...]:
    """Returns the terrains that a gap touches, or all of them if it touches the castle."""
    beside = {other for square in gap for other in square.neighbours()}
    found = {kingdom.faces[square].terrain for square in beside.intersection(kingdom.faces)}
    return tuple(each for each in Terrain if each in found or CASTLE in beside)


def ground_beyond(kingdom: Kingdom, squares: Iterable[Square], goal: Goal | None = None) -> frozenset[Square]:
    """Returns all the free squares that land could spread over from `squares`, without losing `goal`."""
    ground = usable_beside(kingdom, squares, goal)
    while more := usable_beside(kingdom, ground, goal) - ground:
        ground |= more
    return ground


def dead_ends(kingdom: Kingdom, goal: Goal | None) -> Iterator[frozenset[Square]]:
    """Yields each square that a domino can cover in only one way without losing `goal`, with the other square."""
    for square in sorted(usable_beside(kingdom, [CASTLE, *kingdom.faces], goal)):
        if len(exits := usable_beside(kingdom, [square], goal)) == 1:
            yield exits | {square}


def is_alive(goal: Goal, kingdom: Kingdom, discards: int, *, is_finished: bool = False) -> bool:
    """Whether a kingdom can still earn `goal`: a bonus, or the quest for having the castle in a corner.

    `discards` is the number of dominoes that its owner has discarded.
    """
    if isinstance(goal, Quest):
        return CASTLE in kingdom.bounds.corners
    return goal.is_earned(kingdom) if is_finished else goal.is_possible(kingdom, discards)


class Outlook(NamedTuple):
    """A kingdom, together with the dominoes that must still be placed in it."""

    kingdom: Kingdom
    hand: Sequence[Domino]


def goals_lost(
    goals: Iterable[Goal], discards: int, better: Outlook, worse: Outlook, *, is_last: bool
) -> tuple[str, ...]:
    """Returns the keys of the bonuses and quests that stay possible after the better move, but not after the worse.

    `better` and `worse` each hold a kingdom and the dominoes still to be placed in it. `is_last` says that the game
    ends after those dominoes.
    """

    def keeps(goal: Goal, outlook: Outlook) -> bool:
        return can_keep(goal, outlook.kingdom, discards, outlook.hand, is_last=is_last)

    return tuple(goal.key for goal in goals if keeps(goal, better) and not keeps(goal, worse))


def can_keep(goal: Goal, kingdom: Kingdom, discards: int, hand: Sequence[Domino], *, is_last: bool = False) -> bool:
    """Whether the dominoes of `hand` can be placed, in order, so that a bonus or quest stays possible.

    `is_last` says that the game ends after these dominoes.
    """
    if not is_alive(goal, kingdom, discards, is_finished=is_last and not hand):
        return False
    if not hand:
        return True
    domino, rest = hand[0], hand[1:]
    if not (places := kingdom.placements(domino)):
        return can_keep(goal, kingdom, discards + 1, rest, is_last=is_last)
    return any(can_keep(goal, kingdom.with_domino(domino, each), discards, rest, is_last=is_last) for each in places)


def can_force_discard(kingdom: Kingdom, hand: Sequence[Domino]) -> bool:
    """Whether the dominoes of `hand` can be placed, in order, so that one of them fits nowhere and is discarded."""
    if not hand:
        return False
    if not kingdom.placements(hand[0]):
        return True
    return len(hand) > 1 and any(can_force_discard(after, hand[1:]) for after in kingdoms_after(kingdom, hand[0]))


def can_place_all(kingdom: Kingdom, hand: Sequence[Domino]) -> bool:
    """Whether the dominoes of `hand` can be placed, in order, with no discard."""
    if not hand:
        return True
    return any(can_place_all(kingdom.with_domino(hand[0], each), hand[1:]) for each in kingdom.placements(hand[0]))
