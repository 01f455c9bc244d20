"""Measures a kingdom's prospects from the rules alone: free squares, possible gains and bonuses still in reach."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ai.remaining_moves import kingdoms_after
from game.rules import CASTLE, Domino, Kingdom, Place, Quest, Region, Square, Terrain
from game.rules.bonuses import Bonus
from game.rules.regions import regions

Subject = Terrain | Quest
Goal = Bonus | Quest


class Offer(NamedTuple):
    """The points that a placement would gain, and the squares that it would cover."""

    points: int
    squares: frozenset[Square]


def regions_of(kingdom: Kingdom, terrain: Terrain) -> list[Region]:
    return [region for region in regions(kingdom) if region.terrain is terrain]


def points_in(kingdom: Kingdom, subject: Subject) -> int:
    if isinstance(subject, Quest):
        return subject.points_in(kingdom)
    return sum(region.points for region in regions_of(kingdom, subject))


def is_free(kingdom: Kingdom, square: Square) -> bool:
    return kingdom.is_empty(square) and kingdom.reach.holds(square) and square not in kingdom.holes


def room_beside(kingdom: Kingdom, squares: Iterable[Square]) -> frozenset[Square]:
    """Returns the squares next to `squares` that a domino could still cover."""
    return frozenset(other for square in squares for other in square.neighbours() if is_free(kingdom, other))


def touched(among: Iterable[Region], squares: Iterable[Square]) -> list[Region]:
    """Returns the regions in `among` that are next to any of `squares`."""
    beside = [other for square in squares for other in square.neighbours()]
    return [region for region in among if not region.squares.isdisjoint(beside)]


def joining_gain(joined: Collection[Region], squares: int, crowns: int) -> int:
    """Returns the points gained by merging the `joined` regions with `squares` new squares holding `crowns` crowns."""
    size = squares + sum(len(region.squares) for region in joined)
    return size * (crowns + sum(region.crowns for region in joined)) - sum(region.points for region in joined)


def halves_of(domino: Domino, place: Place, terrain: Terrain) -> list[Square]:
    return [square for square, face in ((place.a, domino.a), (place.b, domino.b)) if face.terrain is terrain]


def squares_of(dominoes: Iterable[Domino], terrain: Terrain) -> int:
    return sum(face.terrain is terrain for domino in dominoes for face in (domino.a, domino.b))


def crowns_of(dominoes: Iterable[Domino], terrain: Terrain) -> int:
    return sum(face.crowns for domino in dominoes for face in (domino.a, domino.b) if face.terrain is terrain)


@lru_cache(maxsize=256)
def best_offer(kingdom: Kingdom, domino: Domino, subject: Subject) -> Offer:
    """Returns the most points that placing a domino can gain in one terrain or quest, and the squares to use."""
    if isinstance(subject, Terrain):
        own, size, crowns = regions_of(kingdom, subject), squares_of([domino], subject), crowns_of([domino], subject)

    def gain(place: Place) -> int:
        if isinstance(subject, Quest):
            return subject.points_in(kingdom.with_domino(domino, place)) - subject.points_in(kingdom)
        return joining_gain(touched(own, halves_of(domino, place, subject)), size, crowns)

    place = max(kingdom.placements(domino), key=gain, default=None)
    return Offer(gain(place), frozenset((place.a, place.b))) if place else Offer(0, frozenset())


def best_for_two(kingdom: Kingdom, hand: Sequence[Domino], terrain: Terrain) -> int:
    """Returns the most points that placing the two dominoes of `hand`, in order, can gain in a terrain."""
    first, second = hand
    ends = kingdoms_after(kingdom, first)
    most = max(points_in(end, terrain) + best_offer(end, second, terrain).points for end in ends)
    return most - points_in(kingdom, terrain)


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


def dead_ends(kingdom: Kingdom) -> Iterator[tuple[Square, Square]]:
    """Yields each square that a domino can cover in only one way, with the square that its other half must take."""
    for square in room_beside(kingdom, [CASTLE, *kingdom.faces]):
        if len(exits := room_beside(kingdom, [square])) == 1:
            yield square, min(exits)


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
