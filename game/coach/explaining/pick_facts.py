"""Finds facts that explain why picking one domino is better than picking another, the most relevant first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from game.ai.remaining_moves import still_to_pick
from game.coach.explaining.best_fits import best_fit, best_fit_after
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import crowns_of, squares_of
from game.coach.explaining.move_pair import Comparison, is_significant
from game.coach.explaining.points_facts import points_now
from game.rules import Domino, Mark, Terrain

_COMMONER = 2  # How many times as many squares of a terrain must be expected for it to count as far more common.
_A_TURN = 4  # The most points that an earlier pick can account for.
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
        yield MoveFact(FactKind.WAITS, rival=rival)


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
            yield from _grows(pair, terrain)
        if pair.kingdom.placements(pair.choices[0]) and pair.turns_left > _FEW_TURNS:
            yield from _crowns(pair, terrain)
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
    if good.joined and good.merit > bad.merit:
        why = FactKind.PICK_JOINS if len(good.joined) > max(1, len(bad.joined)) else FactKind.PICK_GROWS
        why = FactKind.PICK_BUILDS if better < worse else why
        yield MoveFact(why, terrain, good.size, good.crowns, worse=bad.size, squares=pair.lit(good.region))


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
        yield MoveFact(FactKind.BRINGS_A_GIANT)
    can_receive = any(other.crowns for seat, other in enumerate(pair.position.kingdoms) if seat != pair.seat)
    if good.mark is Mark.FOOTPRINTS is not bad.mark and kingdom.giants and can_receive and kingdom.placements(good):
        yield MoveFact(FactKind.FOOTPRINTS, squares=pair.lit(kingdom.giants))


def order(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields a reason if the better pick gives an earlier turn in the next round, and the loss is small."""
    good, bad = pair.choices
    is_contested = pair.position.rows_to_come and set(still_to_pick(pair.position)) != {pair.seat}
    is_all_that_differs = (good.a, good.b, good.mark) == (bad.a, bad.b, bad.mark) and is_contested
    if good < bad and lost <= _A_TURN and (is_all_that_differs or pair.turns_gained(pair.seat) > 0):
        yield MoveFact(FactKind.ORDER, worse=max(0, bad.crowns - good.crowns))
