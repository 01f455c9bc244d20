"""Finds facts that explain why the worse of two moves leads to more discards, the most relevant first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.ai.remaining_moves import kingdoms_after
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import can_place_all, dead_ends, room_beside, squares_of, terrains_beside
from game.coach.explaining.move_pair import Comparison, numbers_of
from game.coach.explaining.sensible_play import best_outcome
from game.rules import CASTLE, Domino, Kingdom, Pick, Place, Square, Terrain
from game.rules.bonuses import HARMONY

_DISCARD = 5  # Roughly the points that a discarded domino would have scored.
_FEW = 2  # The most terrains beside a gap, or places for a domino, that make it awkward.


def points_in_discards(pair: Comparison) -> float:
    """Returns roughly how many points the worse move loses through extra discards, including Harmony."""
    return -_DISCARD * pair.gained(lambda game: game.discards) + max(0, pair.goal_gains.get(HARMONY, 0))


def discard_facts(pair: Comparison) -> Iterator[MoveFact]:
    yield from certain_discards(pair)
    goals = (HARMONY.key,) if pair.goal_gains.get(HARMONY, 0) >= 0.5 else ()
    if isinstance(pair.better, Pick):
        yield from (replace(fact, goals=goals) for fact in _awkward_pick(pair))
    elif isinstance(pair.better, Place) and pair.turns_left:
        yield from (replace(fact, goals=goals) for fact in _awkward_shape(pair))


def certain_discards(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the worse move forces a discard, with the dominoes that the mover has or is about to pick.

    A discard that costs neither points nor Harmony is no reason.
    """
    goals = (HARMONY.key,) if pair.goal_gains.get(HARMONY, 0) >= 1 else ()
    if isinstance(pair.better, Pick):

        def can_place(domino: Domino) -> bool:
            hand = pair.hand_with([domino])
            earlier = hand[: hand.index(domino)]
            ends = kingdoms_after(pair.kingdom, earlier[0]) if earlier else [pair.kingdom]
            return len(earlier) > 1 or any(end.placements(domino) for end in ends)

        good, bad = pair.choices
        is_costly = goals or pair.offer(good).points > 0
        if is_costly and not pair.picks_left and not can_place(bad) and can_place(good):
            yield MoveFact(FactKind.DISCARDED)
    elif isinstance(pair.better, Place):
        coming = pair.coming
        for hand in filter(None, (coming[:1], coming[:2])):
            if can_place_all(pair.good, hand) and not can_place_all(pair.bad, hand):
                good_end, bad_end = pair.both(partial(best_outcome, hand=hand, stakes=pair.stakes))
                if goals or good_end.points > bad_end.points:
                    lit = pair.lit(*((each.a, each.b) for each in good_end.places))
                    is_held = set(hand) <= set(pair.held)
                    yield MoveFact(FactKind.NO_FIT, is_certain=is_held, dominoes=numbers_of(hand), squares=lit)


def _awkward_pick(pair: Comparison) -> Iterator[MoveFact]:
    sides = room_beside(pair.kingdom, [CASTLE])
    good, bad = ({frozenset((e.a, e.b)) for e in pair.kingdom.placements(domino)} for domino in pair.choices)
    if bad and all(sides & each for each in bad) and not all(sides & each for each in good):
        yield MoveFact(FactKind.BY_THE_CASTLE, squares=pair.lit(sides))
    elif len(bad) <= _FEW and len(good) > 2 * len(bad):
        yield MoveFact(FactKind.HARD_TO_PLACE, worse=len(bad), squares=pair.lit(*bad))


def _awkward_shape(pair: Comparison) -> Iterator[MoveFact]:
    good, bad = pair.both(lambda after: {hole for hole in after.holes if after.bounds.holds(hole)})
    if len(bad) > len(good):
        yield MoveFact(FactKind.HOLE, squares=pair.lit(bad - good))
    sides, fewer = pair.both(lambda after: room_beside(after, [CASTLE]))
    is_covered = len(fewer) < len(sides) and not sides.isdisjoint(pair.bad.faces)
    castle = [MoveFact(FactKind.CASTLE_SIDE, worse=len(fewer), squares=pair.lit(sides - fewer))] if is_covered else []
    if not fewer:
        yield from castle
    wide, narrow = pair.both(lambda after: _narrow_gaps(after, pair))
    for gap, terrains in sorted(narrow.items(), key=lambda each: len(each[1])):
        is_extra = not all(pair.good.reach.holds(square) for square in gap)  # The better move gives that ground up.
        is_filled = any(squares_of(pair.coming, each) for each in terrains)
        if (
            not (is_filled or is_extra)
            and gap not in wide
            and sum(len(e) <= len(terrains) for e in narrow.values())
            > sum(len(e) <= len(terrains) for e in wide.values())
        ):
            yield MoveFact(FactKind.NARROW_GAP, terrains=terrains, squares=pair.lit(gap))
    yield from castle


def _narrow_gaps(kingdom: Kingdom, pair: Comparison) -> dict[frozenset[Square], tuple[Terrain, ...]]:
    """Returns the dead ends that touch few terrains and not the castle, each with the terrains that it touches."""
    found = {gap: terrains_beside(kingdom, gap) for gap in dead_ends(kingdom, pair.castle_goal)}
    return {gap: terrains for gap, terrains in found.items() if len(terrains) <= _FEW}
