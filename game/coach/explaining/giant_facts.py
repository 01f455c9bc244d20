"""Finds reasons why one move with a giant is better than another, the most relevant first.

A giant is an expansion piece that covers a crown so that it does not score, and can be sent to a rival.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, room_beside, squares_of
from game.coach.explaining.move_pair import Comparison, is_significant
from game.rules import Cover, Kingdom, Move, Position, Send, Square, Terrain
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
    """Yields what a giant costs the rival that each move sends it to, and why the better move's rival should get it."""
    position, better, worse = pair.position, pair.better, pair.worse
    if not isinstance(better, Send):
        return
    most, dearer = _cheapest(position, better.seat)
    least, cheaper = _cheapest(position, worse.seat) if isinstance(worse, Send) else (0, [])
    if min(most, least) < 0:
        return
    fact = MoveFact(
        FactKind.HARM, better=most, worse=least, rival=better.seat, squares=pair.lit(dearer, seat=better.seat)
    )
    if not isinstance(worse, Send):
        yield from [fact] if most else ()
        return
    fact = replace(fact, squares=fact.squares + pair.lit(cheaper, seat=worse.seat))
    is_leading = position.points_so_far(better.seat) > position.points_so_far(worse.seat)
    if most > least + is_leading:
        yield fact
    if is_leading:
        yield replace(fact, why=FactKind.LEADER)
    spare = _walled_in(position.kingdoms[worse.seat], cheaper)
    if spare and not _walled_in(position.kingdoms[better.seat], dearer):
        yield replace(fact, why=FactKind.SPARE_CROWN, squares=pair.lit(spare, seat=worse.seat))


def _cheapest(position: Position, seat: int) -> tuple[int, list[Square]]:
    """Returns the least that a giant can cost a seat, and the crowns where it costs that."""
    costs = giant_costs(position.kingdoms[seat], position.rules.quests_in_play)
    least = min(costs.values())
    return least, [square for square in costs if costs[square] == least]


def _walled_in(kingdom: Kingdom, crowns: Sequence[Square]) -> list[Square]:
    return [
        each for each in crowns if (region := region_at(kingdom, each)) and not room_beside(kingdom, region.squares)
    ]
