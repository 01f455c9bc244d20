"""Finds the facts about The Lost Treasures: treasures found or missed, skulls, and the five gems that win."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from game.ai.remaining_moves import owed, still_to_pick
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import regions_of, room_beside
from game.coach.explaining.move_pair import Comparison, is_significant
from game.coach.explaining.points_by_cause import TERRAINS
from game.coach.explaining.points_facts import points_now
from game.coach.explaining.room_facts import can_come
from game.coach.explaining.sensible_play import stakes_of, treasure_spot
from game.rules import Domino, Kingdom, Pick, Place, Region, SetGem, Square
from game.rules.moves import block_squares
from game.rules.regions import regions
from game.rules.treasures.blocks import blocks_completed
from game.rules.treasures.gains import squares_under_skulls

_ON_THE_WAY = 3  # The fewest kinds of gem, with the new one, for a win by five to be in sight.
_A_GEM = 5  # Roughly the points that a gem adds.


def fifth_gem_facts(pair: Comparison) -> Iterator[MoveFact]:
    """Yields the facts about a win by five gems: one that the worse move misses, or one that it leaves to a rival."""
    position = pair.position
    if position.chance_to_win_at_once(pair.better) == 1 > position.chance_to_win_at_once(pair.worse):
        blocks = position.treasures_for(pair.better) if isinstance(pair.better, Place) else ()
        yield MoveFact(FactKind.WINS, squares=pair.lit(*map(block_squares, blocks)))
    if isinstance(pair.better, SetGem):
        good, bad = (set(position.play(move).supply.offer) for move in (pair.better, pair.worse))
        for rival in (seat for seat in range(position.rules.players) if seat != pair.seat):
            wanted = set(position.winning_gems(rival))
            has_a_turn = owed(position, rival) or rival in still_to_pick(position) or position.rows_to_come
            if wanted & bad and not wanted & good and has_a_turn:
                yield MoveFact(FactKind.LEAVES_THE_FIFTH, rival=rival)
    else:
        found = (*_finds_later(pair), *_left_to_a_rival(pair))
        yield from (fact for fact in found if fact.better)


def treasure_facts(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields the facts about skulls, gems and treasures that can account for a good part of the loss."""
    yield from _skull(pair, lost)
    if isinstance(pair.better, SetGem):
        yield from _gem_scores(pair, lost)
        yield from (fact for fact in _new_kind(pair) if fact.better >= _ON_THE_WAY)
    elif isinstance(pair.better, Place) and isinstance(pair.worse, Place):
        good, bad = map(pair.position.treasures_for, (pair.better, pair.worse))
        if min(len(good), pair.position.supply.left) > len(bad):
            yield MoveFact(
                FactKind.FINDS, better=len(good), worse=len(bad), squares=pair.lit(*map(block_squares, good))
            )
        offer = pair.position.supply.offer
        if bad and not good and all(any(corner.skull for corner in gem.corners()) for gem in offer):
            yield MoveFact(FactKind.FINDS_A_SKULL, squares=pair.lit(*map(block_squares, bad)))


def treasure_prospects(pair: Comparison, parts: Mapping[str, float], lost: float) -> Iterator[MoveFact]:
    """Yields the facts about treasures that later dominoes can find, and about a gem's later points."""
    if isinstance(pair.better, SetGem):
        yield from _skull(pair, 0)
        yield from _gem_grows(pair, parts)
        yield from _gem_scores(pair, 0)
        yield from _new_kind(pair)
    elif is_significant(_A_GEM, lost / 2):
        yield from _finds_later(pair)
        yield from _left_to_a_rival(pair)


def _about(pair: Comparison, why: FactKind, region: Region) -> MoveFact:
    return MoveFact(why, region.terrain, len(region.squares), region.crowns, squares=pair.lit(region.squares))


def _skull(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    """Yields a fact if only the worse move brings a region under a skull, and the better ruins none as valuable."""
    good, bad = pair.both(squares_under_skulls)

    def worst(ruined: frozenset[Square]) -> Region | None:
        found = (each for each in regions(pair.kingdom) if each.squares <= ruined and not each.has_skull)
        return max(found, key=lambda each: (each.points, len(each.squares)), default=None)

    if region := worst(bad - good):
        other = worst(good - bad)
        cost, size = (other.points, len(other.squares)) if other else (0, 0)
        if is_significant(region.points - cost, lost) or (
            not lost and (region.points, len(region.squares)) > (cost, size)
        ):
            yield _about(pair, FactKind.SKULL if isinstance(pair.worse, SetGem) else FactKind.SPREADS_A_SKULL, region)


def _crowned_more(pair: Comparison) -> list[Region]:
    """Returns the regions that have more crowns after the better gem move than after the worse, and no skull."""
    crowns = {each.squares: each.crowns for each in regions(pair.bad)}
    found = (each for each in regions(pair.good) if each.crowns > crowns[each.squares] and not each.has_skull)
    return sorted(found, key=lambda each: -len(each.squares) * (each.crowns - crowns[each.squares]))


def _gem_scores(pair: Comparison, lost: float) -> Iterator[MoveFact]:
    better, worse = points_now(pair)
    for region in _crowned_more(pair)[:1] if worse >= 0 and is_significant(better - worse, lost) else ():
        yield replace(_about(pair, FactKind.GEM_SCORES, region), better=better, worse=worse)


def _gem_grows(pair: Comparison, parts: Mapping[str, float]) -> Iterator[MoveFact]:
    for terrain in (TERRAINS[cause] for cause, part in parts.items() if cause in TERRAINS and part > 0):
        for region in (each for each in _crowned_more(pair) if each in regions_of(pair.good, terrain)):
            if room_beside(pair.good, region.squares) and can_come(pair, terrain):
                yield _about(pair, FactKind.GEM_GROWS, region)


def _new_kind(pair: Comparison) -> Iterator[MoveFact]:
    good, bad = pair.both(lambda after: len(after.gem_kinds))
    if good > bad and pair.turns_left:
        yield MoveFact(FactKind.NEW_KIND, better=good)


def _can_find(kingdom: Kingdom, domino: Domino) -> bool:
    return any(map(partial(blocks_completed, kingdom, domino), kingdom.placements(domino)))


def _finds_later(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the domino picked, or one that is coming, can find a treasure only after the better move."""
    is_one_short = int(bool(pair.position.winning_gems(pair.seat)))
    if isinstance(pair.better, Pick):
        good, bad = pair.choices
        spot = treasure_spot(pair.kingdom, good, pair.stakes)
        if spot and good not in pair.picked(1) and not _can_find(pair.kingdom, bad):
            yield MoveFact(FactKind.PICK_FINDS, better=is_one_short, squares=pair.lit(spot))
    elif (
        isinstance(pair.better, Place) and isinstance(pair.worse, Place) and not pair.position.treasures_for(pair.worse)
    ):
        for domino in pair.coming:
            if (spot := treasure_spot(pair.good, domino, pair.stakes)) and not _can_find(pair.bad, domino):
                fact = MoveFact(FactKind.FINDS_NEXT, better=is_one_short, squares=pair.lit(spot))
                yield replace(fact, dominoes=(domino.number,))


def _left_to_a_rival(pair: Comparison) -> Iterator[MoveFact]:
    """Yields a fact if the better domino goes to a rival instead, and only it can find a treasure there."""
    if not isinstance(pair.better, Pick):
        return
    position, domino = pair.position, pair.choices[0]
    for rival, (without, with_) in enumerate(zip(*pair.shares, strict=True)):
        kingdom, instead = position.kingdoms[rival], (position.rules.dominoes[each] for each in without - with_)
        is_left = rival != pair.seat and domino.number in with_ and not any(_can_find(kingdom, e) for e in instead)
        if is_left and (spot := treasure_spot(kingdom, domino, stakes_of(position, rival))):
            fact = MoveFact(FactKind.LEAVES_A_TREASURE, better=int(bool(position.winning_gems(rival))), rival=rival)
            yield replace(fact, dominoes=(domino.number,), squares=pair.lit(spot, seat=rival))
