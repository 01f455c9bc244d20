"""Imagines how a sensible player would place the next dominoes: for the best whole score, bonuses included."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.rules import Domino, Kingdom, Place, Position, Quest, Square
from game.rules.bonuses import Bonus
from game.rules.expansions import TREASURES
from game.rules.moves import block_squares
from game.rules.scoring import points_gained
from game.rules.treasures.blocks import blocks_completed, unopened_blocks


class BonusesInPlay(NamedTuple):
    """What a player's placements can win or lose besides the regions' points."""

    bonuses: tuple[Bonus, ...]
    quests: tuple[Quest, ...]
    discards: int
    has_gems: bool  # Whether a treasure can still be found.


class Outcome(NamedTuple):
    """One way to place some dominoes in order.

    `spared` says why its points are not all that the dominoes could gain. It has the keys of the bonuses that a way
    with more points would lose, and the key of the treasures if some way finds a gem.
    """

    points: int  # Gained at once, without the bonuses.
    end: Kingdom
    places: tuple[Place, ...]  # Of the dominoes that are not discarded.
    spared: tuple[str, ...] = ()


def stakes_of(position: Position, seat: int) -> BonusesInPlay:
    rules, discards = position.rules, len(position.discards[seat])
    return BonusesInPlay(tuple(rules.bonuses), tuple(rules.quests_in_play), discards, position.supply.left > 0)


def best_outcome(kingdom: Kingdom, hand: Sequence[Domino], stakes: BonusesInPlay) -> Outcome:
    return best_outcomes(kingdom, tuple(hand), stakes)[0]


@lru_cache(maxsize=128)
def best_outcomes(kingdom: Kingdom, hand: tuple[Domino, ...], stakes: BonusesInPlay) -> tuple[Outcome, ...]:
    """Returns the ways to place a hand that gain the most, less the bonuses that they lose. A tie keeps the bonus."""
    alive = [bonus for bonus in stakes.bonuses if bonus.is_possible(kingdom, stakes.discards)]
    ways = [Outcome(points_gained(kingdom, end, stakes.quests), end, places) for end, places in _ends(kingdom, hand)]
    new = ((way.end, way.end.faces.keys() - kingdom.faces.keys()) for way in ways)
    gems = (TREASURES.key,) if stakes.has_gems and any(unopened_blocks(*each) for each in new) else ()
    weighed: list[tuple[int, set[Bonus], Outcome]] = []
    most = None
    for way in sorted(ways, key=lambda each: -each.points):
        if most is not None and way.points < most:
            break  # Testing for Harmony is slow, and no later way can catch up.
        discards = stakes.discards + len(hand) - len(way.places)
        lost = {bonus for bonus in alive if not bonus.is_possible(way.end, discards)}
        weighed.append((whole := way.points - sum(bonus.points for bonus in lost), lost, way))
        most = whole if most is None else max(most, whole)
    points = min(way.points for whole, _, way in weighed if whole == most)
    risked = {bonus for _, lost, way in weighed if way.points > points for bonus in lost}
    return tuple(
        way._replace(spared=tuple(bonus.key for bonus in alive if bonus in risked - lost) + gems)
        for whole, lost, way in weighed
        if (whole, way.points) == (most, points)
    )


def treasure_spot(kingdom: Kingdom, domino: Domino, stakes: BonusesInPlay) -> tuple[Square, ...]:
    """Returns the squares of a block where a domino can find a treasure without losing a bonus, or none."""
    alive = [bonus for bonus in stakes.bonuses if bonus.is_possible(kingdom, stakes.discards)]
    for place in kingdom.placements(domino) if stakes.has_gems else ():
        after = kingdom.with_domino(domino, place)
        for block in blocks_completed(kingdom, domino, place):
            if all(bonus.is_possible(after, stakes.discards) for bonus in alive):
                return tuple(block_squares(block))
    return ()


def _ends(kingdom: Kingdom, hand: Sequence[Domino]) -> Iterator[tuple[Kingdom, tuple[Place, ...]]]:
    if not hand:
        yield kingdom, ()
        return
    domino, rest = hand[0], hand[1:]
    places = [place for place in kingdom.placements(domino) if domino.a != domino.b or place.a < place.b]
    for place in places:
        yield from ((end, (place, *later)) for end, later in _ends(kingdom.with_domino(domino, place), rest))
    if not places:
        yield from _ends(kingdom, rest)
