"""Finds reasons why one move with a giant is better than another, the most relevant first.

A giant is an expansion piece that covers a crown so that it does not score, and can be sent to a rival.
"""

from collections.abc import Iterator
from functools import partial

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, room_beside, squares_of
from game.coach.explaining.move_pair import Comparison, is_significant
from game.rules import Cover, Move, Send, Terrain
from game.rules.giants.costs import giant_costs
from game.rules.regions import region_at


def terrain_facts(pair: Comparison, terrain: Terrain, lost: float) -> Iterator[MoveFact]:
    alike = zip(*pair.both(lambda after: sorted(regions_of(after, terrain), key=lambda e: min(e.squares))), strict=True)
    spared = next((good for good, bad in alike if good.points > bad.points), None)
    if spared is None:
        return

    def size(move: Move) -> int:
        region = region_at(pair.kingdom, move.square) if isinstance(move, Cover | Send) else None
        return len(region.squares) if region and not region.has_skull else 0

    better, worse, lit = size(pair.better), size(pair.worse), pair.lit(spared.squares)
    why, saved = (
        (FactKind.COVERS, worse - better) if isinstance(pair.better, Cover) else (FactKind.FREES, better - worse)
    )
    now = [MoveFact(why, terrain, better=better, worse=worse, squares=lit)] if saved > 0 else []
    if is_significant(saved, lost) or saved > 1:
        yield from now
    if pair.supply(partial(squares_of, terrain=terrain)) >= 1 and room_beside(pair.kingdom, spared.squares):
        yield MoveFact(FactKind.GROWING_CROWN, terrain, squares=lit)
    yield from now


def rival_facts(pair: Comparison) -> Iterator[MoveFact]:
    position, better, worse = pair.position, pair.better, pair.worse
    if not isinstance(better, Send):
        return
    costs = giant_costs(position.kingdoms[better.seat], position.rules.quests_in_play)

    def harm(move: Move) -> int:
        if not isinstance(move, Send):
            return 0
        return min(giant_costs(position.kingdoms[move.seat], position.rules.quests_in_play).values())

    if isinstance(worse, Send) and position.points_so_far(better.seat) > position.points_so_far(worse.seat):
        yield MoveFact(FactKind.LEADER, worse=worse.seat, rival=better.seat)
    if harm(better) > harm(worse) >= 0:
        cheapest = pair.lit((square for square in costs if costs[square] == harm(better)), seat=better.seat)
        yield MoveFact(FactKind.HARM, worse=harm(worse), rival=better.seat, squares=cheapest)
