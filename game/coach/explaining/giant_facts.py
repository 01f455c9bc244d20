"""Finds reasons why one move with a giant is better than another, the most relevant first.

A giant is an expansion piece that covers a crown so that it does not score, and can be sent to a rival.
"""

from collections.abc import Iterator

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, room_beside, squares_of
from game.coach.explaining.move_pair import Comparison
from game.rules import Cover, Move, Send, Terrain
from game.rules.giants.costs import giant_costs
from game.rules.regions import region_points


def terrain_facts(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    alike = zip(*pair.both(lambda after: sorted(regions_of(after, terrain), key=lambda e: min(e.squares))), strict=True)
    spared = next((good for good, bad in alike if good.crowns > bad.crowns), None)
    if spared is None:
        return
    lit = pair.lit(spared.squares)
    if isinstance(pair.better, Cover):
        better, worse = pair.both(lambda after: region_points(pair.kingdom) - region_points(after))
        now = [MoveFact(FactKind.COSTS, better, worse, terrain=terrain, squares=lit)] if better < worse else []
    else:
        better, worse = pair.both(lambda after: region_points(after) - region_points(pair.kingdom))
        now = [MoveFact(FactKind.FREES, better, worse, terrain=terrain, squares=lit)] if better > worse else []
    yield from now
    if (coming := squares_of(pair.to_come, terrain)) and room_beside(pair.kingdom, spared.squares):
        yield MoveFact(FactKind.GROWING_CROWN, count=coming, terrain=terrain, squares=lit)


def rival_facts(pair: Comparison) -> Iterator[MoveFact]:
    position, better, worse = pair.position, pair.better, pair.worse
    if not isinstance(better, Send):
        return
    costs = giant_costs(position.kingdoms[better.seat], position.rules.quests_in_play)

    def harm(move: Move) -> int:
        if not isinstance(move, Send):
            return 0
        return min(giant_costs(position.kingdoms[move.seat], position.rules.quests_in_play).values())

    if isinstance(worse, Send):
        ahead, behind = position.points_so_far(better.seat), position.points_so_far(worse.seat)
        if ahead > behind:
            yield MoveFact(FactKind.LEADER, ahead, behind, worse.seat, rival=better.seat)
    if harm(better) > harm(worse) >= 0:
        cheapest = pair.lit((square for square in costs if costs[square] == harm(better)), seat=better.seat)
        yield MoveFact(FactKind.HARM, harm(better), harm(worse), rival=better.seat, squares=cheapest)
