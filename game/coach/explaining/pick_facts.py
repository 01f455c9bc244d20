"""Finds facts that explain why picking one domino is better than picking another, the most relevant first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from game.ai.remaining_moves import still_to_pick
from game.coach.explaining.best_fits import best_fit, best_fit_after
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import crowns_of, room_beside, squares_of
from game.coach.explaining.move_pair import Comparison, is_significant
from game.coach.explaining.points_facts import points_now, worth
from game.coach.explaining.room_facts import can_come
from game.rules import Domino, Mark, Terrain
from game.rules.giants.costs import giant_costs

_COMMONER = 1.5  # How many times as many squares of a terrain must be expected for it to count as far more common.
_A_TURN = 5  # The most points that an earlier pick can account for.
_CLOSE = 3  # The most points that a domino may score over another, for the choice to be called close.
_LARGE = 4  # The fewest squares of a region that is worth building for the crowns to come.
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
        wanted, other = (worth(pair, pair.position.kingdoms[rival], each) for each in (good, bad))
        is_wanted = wanted - 1 > other >= 0
        yield MoveFact(FactKind.WAITS, rival=rival, better=wanted * is_wanted, worse=other * is_wanted)


def contested(pair: Comparison) -> Iterator[MoveFact]:
    """Yields that the worse domino could wait, if it can be seen that the rival has more use for the better."""
    return (fact for fact in waits(pair) if fact.better)


def terrain_facts(pair: Comparison, terrain: Terrain, part: float) -> Iterator[MoveFact]:
    """Yields reasons, with points that can be counted, why the better pick scores `part` more points in a terrain."""
    better, worse = points_now(pair)
    if _brings(pair, terrain):
        good, bad = (best_fit(pair.kingdom, each, terrain) for each in pair.choices)
        if is_significant(good.points - bad.points, part) and is_significant(better - worse, part):
            yield from _grows(pair, terrain)
        yield from _pairs(pair, terrain, part)


def terrain_prospects(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields reasons why the better pick should score more in a terrain once more of it comes."""
    if _brings(pair, terrain) and pair.turns_left:
        if pair.supply(partial(squares_of, terrain=terrain)) >= 1 and pair.turns_left > _FEW_TURNS:
            yield from (each for each in _grows(pair, terrain) if each.crowns or each.size >= _LARGE)
        if pair.kingdom.placements(pair.choices[0]) and pair.turns_left > _FEW_TURNS:
            yield from _crowns(pair, terrain)


def lesser_prospects(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields the weaker reasons to expect more points in a terrain: a small crownless region, or the second pick."""
    if _brings(pair, terrain):
        yield from _grows(pair, terrain)
    yield from (replace(e, terrain=terrain) for e in second_pick(pair, partial(squares_of, terrain=terrain)))


def _brings(pair: Comparison, terrain: Terrain) -> bool:
    """Whether the better domino has the terrain, and the mover would not get it after the worse pick too."""
    return squares_of(pair.choices[:1], terrain) > 0 and pair.choices[0] not in pair.picked(1)


def second_pick(pair: Comparison, count: Callable[[Sequence[Domino]], int]) -> Iterator[MoveFact]:
    """Yields a reason if only the better pick leaves the second king a domino that has what `count` counts."""
    for second in pair.picked(0):
        if second in (*pair.choices, *pair.picked(1)) or not count([second]):
            continue
        if (rival := _taker(pair, second)) is not None:
            yield MoveFact(FactKind.SECOND_PICK, rival=rival, dominoes=(second.number,))
        elif count(pair.choices[:1]) and pair.choices[1] not in pair.picked(0):
            yield MoveFact(FactKind.BEST_PAIR, dominoes=(second.number,))


def _grows(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    good, bad = (best_fit(pair.kingdom, each, terrain) for each in pair.choices)
    better, worse = points_now(pair)
    if not (good.joined and good.merit > bad.merit):
        return
    fact = MoveFact(FactKind.PICK_GROWS, terrain, good.size, good.crowns, worse=bad.size, squares=pair.lit(good.region))
    is_bare = not any(e.crowns or pair.kingdom.faces[square].crowns for e in good.joined for square in e.squares)
    if better >= worse and good.crowns and is_bare and not crowns_of(pair.choices[1:], terrain):
        yield replace(fact, why=FactKind.FIRST_CROWN)
    elif better >= worse and good.crowns:
        yield replace(fact, why=FactKind.PICK_JOINS) if len(good.joined) > max(1, len(bad.joined)) else fact
    elif room_beside(pair.kingdom, good.region) - good.covered and can_come(pair, terrain, crowned=True):
        yield replace(fact, why=FactKind.PICK_BUILDS, better=good.size + good.crowns + 1, worse=max(0, worse - better))


def _pairs(pair: Comparison, terrain: Terrain, part: float) -> Iterator[MoveFact]:
    good, bad = pair.choices
    for partner in (each for each in pair.held if squares_of([each], terrain)):
        hands = ([each for each in pair.hand_with([own]) if each in (own, partner)] for own in (good, bad))
        most, least = (best_fit_after(pair.kingdom, hand, terrain) for hand in hands)
        uses_both = len(most.region - pair.kingdom.faces.keys()) == squares_of([good, partner], terrain)
        if uses_both and is_significant(most.points - least.points, part / 2):
            lit = pair.lit(most.region.intersection(pair.kingdom.faces))
            yield MoveFact(FactKind.PAIRS, terrain, most.size, most.crowns, dominoes=(partner.number,), squares=lit)


def _crowns(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    good, bad = pair.choices
    if (crowns := crowns_of([good], terrain)) <= crowns_of([bad], terrain):
        return
    others = tuple(face.terrain for face in (bad.a, bad.b) if face.crowns)
    supply, *theirs = (pair.supply(partial(squares_of, terrain=each)) for each in (terrain, *others))
    if len(others) == 1 and supply >= _COMMONER * max(1, theirs[0]):
        yield MoveFact(FactKind.COMMON_CROWN, terrain, crowns=crowns, terrains=others)
    elif good.crowns > bad.crowns:
        yield MoveFact(FactKind.PICK_CROWNS, terrain, crowns=good.crowns, worse=bad.crowns)


def giant_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason if only the worse of two picks brings a giant, or only the better can send one away."""
    (good, bad), kingdom = pair.choices, pair.kingdom
    if bad.mark is Mark.GIANT is not good.mark and kingdom.free_crowns and kingdom.placements(bad):
        costs = giant_costs(kingdom, pair.position.rules.quests_in_play)
        cheapest = min(costs, key=costs.__getitem__)
        yield MoveFact(FactKind.BRINGS_A_GIANT, better=max(0, costs[cheapest]), squares=pair.lit([cheapest]))
    can_receive = any(other.crowns for seat, other in enumerate(pair.position.kingdoms) if seat != pair.seat)
    if good.mark is Mark.FOOTPRINTS is not bad.mark and kingdom.giants and can_receive and kingdom.placements(good):
        yield MoveFact(FactKind.FOOTPRINTS, squares=pair.lit(kingdom.giants))


def twins(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a reason if the two dominoes are alike, so that only their places in the row can matter."""
    good, bad = pair.choices
    if ({good.a, good.b}, good.mark) == ({bad.a, bad.b}, bad.mark) and (rival := _overtaken(pair)) is not None:
        yield MoveFact(FactKind.TWINS, rival=rival)


def order(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields a reason if the better pick gives an earlier turn in the next round, and the choice is close."""
    better, worse = points_now(pair)
    is_close = lost <= _A_TURN and worse - better <= _CLOSE
    if is_close and pair.turns_gained(pair.seat) > 0 and (rival := _overtaken(pair)) is not None:
        yield MoveFact(FactKind.ORDER, rival=rival, worse=max(0, worse - better))


def _overtaken(pair: Comparison) -> int | None:
    """Returns a rival whose king should stand ahead of the worse domino, but not ahead of the better one."""
    good, bad = pair.choices
    rivals = (
        seat
        for seat, share in enumerate(pair.shares[1])
        if seat != pair.seat and any(good.number <= each < bad.number for each in share)
    )
    return next(rivals, None) if pair.position.rows_to_come else None
