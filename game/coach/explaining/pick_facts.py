"""Finds facts that explain why picking one domino is better than picking another, the most relevant first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile

from game.ai.remaining_moves import still_to_pick
from game.coach.explaining.best_fits import best_fit
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import crowns_of, room_beside, squares_of
from game.coach.explaining.misleading_facts import moves_a_giant
from game.coach.explaining.move_pair import Comparison, is_significant
from game.coach.explaining.points_facts import points_now
from game.coach.explaining.room_facts import can_come
from game.coach.explaining.sensible_play import best_outcome
from game.rules import Domino, Mark, Terrain
from game.rules.giants.costs import giant_costs

_COMMONER = 1.5  # How many times as many squares of a terrain must be expected for it to count as far more common.
_LARGE, _LARGE_IF_BARE = 3, 5  # The fewest squares of a region worth building for later, with crowns and without.
_FEW_TURNS = 2  # With no more dominoes than this to place later, a new region cannot be built up.


def _taker(pair: Comparison, domino: Domino) -> int | None:
    """Returns the rival expected to take `domino` before the player picks again, or None.

    It assumes that the player makes the worse of the two compared moves.
    """
    between = takewhile(pair.seat.__ne__, still_to_pick(pair.position)[1:])
    return next((seat for seat in between if domino.number in pair.shares[1][seat]), None)


def waits(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason to prefer one of two picks if a rival would take that domino, while the other could wait.

    This applies when the player has two kings, and so picks twice from the row.
    """
    good, bad = pair.choices
    if bad in pair.picked(0) and (rival := _taker(pair, good)) is not None:
        wanted, other = (pair.offer(each, rival) for each in (good, bad))
        if wanted.points - 1 > other.points >= 0:
            yield MoveFact(FactKind.WAITS, rival=rival, better=wanted.points, worse=other.points, spared=other.spared)
        else:
            yield MoveFact(FactKind.WAITS, rival=rival)


def contested(pair: Comparison) -> Iterator[MoveFact]:
    """Yields that the worse domino could wait, if it can be seen that the rival has more use for the better."""
    return (fact for fact in waits(pair) if fact.better)


def terrain_prospects(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields reasons why the better pick should score more in a terrain once more of it comes."""
    if _brings(pair, terrain) and pair.turns_left > _FEW_TURNS and pair.kingdom.placements(pair.choices[0]):
        yield from _commoner(pair, terrain)
        good, bad = pair.choices
        largest = max(best_fit(pair.kingdom, [bad], face.terrain, pair.stakes).size for face in (bad.a, bad.b))
        yield from (fact for fact in _builds(pair, terrain) if not fact.worse or fact.size > largest)
        if crowns_of([good], terrain) > crowns_of([bad], terrain) and good.crowns > bad.crowns:
            yield MoveFact(FactKind.PICK_CROWNS, terrain, crowns=good.crowns, worse=bad.crowns)


def lesser_prospects(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields the weaker reason to expect more points in a terrain, which is a region built late."""
    if _brings(pair, terrain):
        yield from _builds(pair, terrain)


def _brings(pair: Comparison, terrain: Terrain) -> bool:
    """Whether the better domino has the terrain, and the mover would not get it after the worse pick too."""
    return squares_of(pair.choices[:1], terrain) > 0 and pair.choices[0] not in pair.picked(1)


def _builds(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields a fact if the better domino scores no more at once, but makes a larger region that can still grow."""
    (good, bad), (better, worse) = pair.choices, points_now(pair)
    fit = best_fit(pair.kingdom, [good], terrain, pair.stakes)
    is_large = fit.size >= (_LARGE if fit.crowns else _LARGE_IF_BARE)
    can_grow = room_beside(pair.kingdom, fit.region) - fit.covered and can_come(pair, terrain, crowned=True)
    if fit.joined and is_large and can_grow and fit.size > best_fit(pair.kingdom, [bad], terrain, pair.stakes).size:
        fact = MoveFact(FactKind.PICK_BUILDS, terrain, fit.size, fit.crowns, squares=pair.lit(fit.region))
        yield replace(fact, worse=max(0, worse - better), spared=pair.offer(bad).spared)


def pairs(pair: Comparison, terrain: Terrain, part: float) -> Iterator[MoveFact]:
    """Yields a fact if the better domino and a claimed one make a region together, and so outscore the worse pair."""
    good = pair.choices[0]
    for partner in (each for each in pair.held if squares_of([each], terrain) and _brings(pair, terrain)):
        hands = [[each for each in pair.hand_with([own]) if each in (own, partner)] for own in pair.choices]
        most, least = (best_outcome(pair.kingdom, hand, pair.stakes) for hand in hands)
        fit, lead = best_fit(pair.kingdom, hands[0], terrain, pair.stakes), most.points - least.points
        uses_both = len(fit.region & fit.covered) == squares_of([good, partner], terrain)
        if uses_both and fit.crowns and least.points >= 0 and lead > 1 and is_significant(lead, part / 2):
            fact = MoveFact(FactKind.PAIRS, terrain, fit.size, fit.crowns, most.points, least.points)
            yield replace(fact, dominoes=(partner.number,), squares=pair.lit(fit.region), spared=least.spared)


def _commoner(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields a fact if the worse domino's crowns are on land that is far scarcer than what the better one builds."""
    good, bad = pair.choices
    others = tuple(face.terrain for face in (bad.a, bad.b) if face.crowns)
    supply, *theirs = (pair.supply(partial(squares_of, terrain=each)) for each in (terrain, *others))
    if not others or supply < _COMMONER * max(1, *theirs):
        return
    if crowns_of([good], terrain):
        yield MoveFact(FactKind.COMMON_CROWN, terrain, crowns=good.crowns, worse=bad.crowns, terrains=others)
    for fact in _builds(pair, terrain):
        yield replace(fact, why=FactKind.COMMON_LAND, worse=0, terrains=others, spared=())


def giant_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason if only the worse of two picks brings a giant, or only the better can send one away."""
    (good, bad), kingdom = pair.choices, pair.kingdom
    if bad.mark is Mark.GIANT is not good.mark and kingdom.free_crowns and kingdom.placements(bad):
        costs = giant_costs(kingdom, pair.position.rules.quests_in_play)
        cheapest = min(costs, key=costs.__getitem__)
        yield MoveFact(FactKind.BRINGS_A_GIANT, better=max(0, costs[cheapest]), squares=pair.lit([cheapest]))
    can_receive = any(other.free_crowns for seat, other in enumerate(pair.position.kingdoms) if seat != pair.seat)
    if good.mark is Mark.FOOTPRINTS is not bad.mark and kingdom.giants and can_receive and kingdom.placements(good):
        yield MoveFact(FactKind.FOOTPRINTS, squares=pair.lit(kingdom.giants))


def twins(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason if the two dominoes are alike, so that only their places in the row can matter."""
    good, bad = pair.choices
    if ({good.a, good.b}, good.mark) == ({bad.a, bad.b}, bad.mark) and (rival := _overtaken(pair)) is not None:
        yield MoveFact(FactKind.TWINS, rival=rival)


def order(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason if the better pick gives an earlier turn in the next round."""
    better, worse = points_now(pair)
    if (rival := passed_rival(pair)) is None:
        return
    (good, bad), cost = pair.choices, max(0, worse - better)
    if not pair.kingdom.placements(good):
        yield MoveFact(FactKind.EARLY_DISCARD, rival=rival, worse=cost)
    elif any(moves_a_giant(pair.kingdom, each) for each in pair.choices) or pair.offer(bad).spared:
        yield MoveFact(FactKind.EARLIER, rival=rival, worse=cost)
    else:
        yield MoveFact(FactKind.ORDER, rival=rival, worse=cost)


def passed_rival(pair: Comparison) -> int | None:
    """Returns a rival whom the mover should pick ahead of next round, but only after the better pick."""
    return _overtaken(pair) if pair.turns_gained(pair.seat) > 0 else None


def _overtaken(pair: Comparison) -> int | None:
    """Returns a rival whose king should stand ahead of the worse domino, but not ahead of the better one."""
    good, bad = pair.choices
    rivals = (
        seat
        for seat, share in enumerate(pair.shares[1])
        if seat != pair.seat and any(good.number <= each < bad.number for each in share)
    )
    return next(rivals, None) if pair.position.rows_to_come else None
