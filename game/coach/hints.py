"""The best move, with the fact that best sets it apart. Every fact comes from the rules core."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import assert_never

from game import ai
from game.ai.lookahead import owed, still_to_pick
from game.coach.giant_hints import giant_reasons_to_pick, reasons_to_cover, reasons_to_keep, reasons_to_send
from game.coach.quest_hints import quests_met, quests_spared
from game.coach.reasons import Reason, Why
from game.rules import Cover, Discard, Domino, Keep, Kingdom, Move, Pick, Place, Position, Quest, Send, scoring
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM, given_up
from game.rules.quests import BLEAK_KING, BLEAK_SIZE, BLEAK_TERRAINS
from game.rules.regions import regions

_NOTABLE = 4  # Points that are worth a sentence.
_KEEPS = {MIDDLE_KINGDOM: Why.KEEPS_MIDDLE, HARMONY: Why.KEEPS_HARMONY}


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Reason


def hint(position: Position, seed: int, stop: ai.Stop | None = None) -> Hint:
    """Raises ai.Stopped, and ai.WeightsError."""
    moves = position.legal_moves
    move = moves[0] if len(moves) == 1 else ai.analyse(position, seed, stop=stop)[0].move
    return Hint(move, reason_for(position, move))


@lru_cache(maxsize=1)  # A review asks again at every movement of the mouse.
def reason_for(position: Position, best: Move) -> Reason:
    return next(reasons_for(position, best))


def reasons_for(position: Position, best: Move) -> Iterator[Reason]:
    """True reasons for the best move, the most telling first. There is always one."""
    match best:
        case Pick(number):
            return _reasons_to_pick(position, position.rules.dominoes[number])
        case Place():
            return _reasons_to_place(position, position.this_row[position.turn].domino, best)
        case Discard():
            return iter([Reason(Why.FITS_NOWHERE)])
        case Cover(square):
            return reasons_to_cover(position, square)
        case Send():
            return reasons_to_send(position, best)
        case Keep():
            return reasons_to_keep(position)
        case _:
            assert_never(best)


def _best_gain(kingdom: Kingdom, domino: Domino, quests: tuple[Quest, ...]) -> int:
    return best[0] if (best := scoring.richest_placement(kingdom, domino, quests)) else 0


def _reasons_to_pick(position: Position, domino: Domino) -> Iterator[Reason]:
    seat, quests = position.mover, position.rules.quests_in_play
    kingdom = position.kingdoms[seat]
    free = [slot.domino for slot in position.next_row if slot.seat is None]
    if len(free) == 1:
        yield Reason(Why.ONLY_PICK)
    gain, top_gain = _best_gain(kingdom, domino, quests), max(_best_gain(kingdom, other, quests) for other in free)
    rivals = sorted(set(still_to_pick(position)) - {seat})
    threat, rival = max(
        ((_best_gain(position.kingdoms[each], domino, quests), each) for each in rivals), default=(0, seat)
    )
    denial = [Reason(Why.DENIES, threat, rival=rival)] if threat >= max(_NOTABLE, gain + 1) else []
    if threat >= 2 * gain or gain < top_gain:
        yield from denial
    if gain == top_gain >= _NOTABLE:
        yield Reason(Why.SCORES, gain)
    yield from giant_reasons_to_pick(position, domino, free)
    if domino.crowns == max(other.crowns for other in free) > min(other.crowns for other in free):
        yield Reason(Why.MOST_CROWNS, count=domino.crowns)
    if position.rows_to_come and domino == position.next_row[0].domino:
        yield Reason(Why.PICKS_FIRST)
    if gain == top_gain > 1:
        yield Reason(Why.SCORES, gain)
    if position.rows_to_come and domino == free[0]:
        yield Reason(Why.PICKS_EARLY)
    if kingdom.placements(domino) and not all(kingdom.placements(other) for other in free):
        yield Reason(Why.FITS)
    if gain > 0:
        yield Reason(Why.SCORES, gain)
    yield Reason(Why.PROMISING_PICK)


def _reasons_to_place(position: Position, domino: Domino, place: Place) -> Iterator[Reason]:
    """A move that passes up points is explained by what it gets instead."""
    seat, rules, quests = position.mover, position.rules, position.rules.quests_in_play
    kingdom, discards = position.kingdoms[seat], len(position.discards[seat])
    after = kingdom.with_domino(domino, place)
    gains = {other: scoring.gain(kingdom, domino, other, quests) for other in kingdom.placements(domino)}
    if len(gains) == (2 if domino.a == domino.b else 1):
        yield Reason(Why.ONLY_PLACE)
    if HARMONY in rules.bonuses and HARMONY.is_earned(after):
        yield Reason(Why.COMPLETES, HARMONY.points)

    is_last = not position.next_row and len(owed(position, seat)) == 1
    kept = [
        b
        for b in rules.bonuses
        if b in _KEEPS and b.is_possible(after, discards) and (b.is_earned(after) or not is_last)
    ]

    def saved_from(others: list[Place]) -> Iterator[Reason]:
        for bonus in kept:
            if others and all(
                given_up([bonus], kingdom, kingdom.with_domino(domino, each), discards) for each in others
            ):
                yield Reason(_KEEPS[bonus])

    richer = [other for other, gain in gains.items() if gain == max(gains.values()) > gains[place]]
    yield from quests_met(quests, kingdom, after, is_last=is_last)
    yield from saved_from(richer)
    # A move that passes up points in the regions may do so to keep a quest's.
    region_gain = scoring.gain(kingdom, domino, place)
    tempting = [
        kingdom.with_domino(domino, o) for o in gains if quests and scoring.gain(kingdom, domino, o) > region_gain
    ]
    yield from quests_spared(quests, kingdom, after, tempting)
    if richer:
        yield from _room_made(position, after, [kingdom.with_domino(domino, other) for other in richer])
    growth = _growth(kingdom, after, place, region_gain, wants_bleak=BLEAK_KING in quests)
    if gains[place] > min(gains.values()) and not richer:
        yield from growth
    if not position.next_row:
        yield Reason(Why.PROMISING if rules.giants else Why.BEST_FINISH)  # A giant may still come.
        return
    yield from growth
    for other in gains:
        yield from saved_from([other])
    yield from quests_spared(quests, kingdom, after, [kingdom.with_domino(domino, other) for other in gains if quests])
    if not after.holes and any(kingdom.with_domino(domino, other).holes for other in gains):
        yield Reason(Why.NO_HOLES)
    yield Reason(Why.PROMISING_PLACE)


def _room_made(position: Position, after: Kingdom, instead: list[Kingdom]) -> Iterator[Reason]:
    """A domino of the open row that scores better after this placement than after any of the others."""
    quests = position.rules.quests_in_play
    within_reach = [slot.domino for slot in position.next_row if slot.seat in (None, position.mover)]
    for gain, domino in sorted(((_best_gain(after, each, quests), each) for each in within_reach), reverse=True):
        if gain >= _NOTABLE and all(_best_gain(other, domino, quests) < gain for other in instead):
            yield Reason(Why.MAKES_ROOM, gain, domino=domino.number)


def _growth(before: Kingdom, after: Kingdom, place: Place, gain: int, *, wants_bleak: bool) -> list[Reason]:
    """What the placement does for each region that it touches, the most telling first."""
    found = []
    for region in regions(after):
        if region.squares.isdisjoint((place.a, place.b)):
            continue
        parts = [part for part in regions(before) if part.squares <= region.squares]
        added, size = region.points - sum(part.points for part in parts), len(region.squares)
        if added and len(parts) > 1:
            reason = Reason(Why.JOINS, gain, len(parts), region.terrain)
        elif added:
            reason = Reason(Why.GROWS if parts else Why.FOUNDS, gain, terrain=region.terrain)
        elif wants_bleak and region.terrain in BLEAK_TERRAINS:
            if not (parts and 2 < size < BLEAK_SIZE):
                continue
            reason = Reason(Why.GROWS_BLEAK, count=size)
        elif parts and size > 2:
            reason = Reason(Why.AWAITS_CROWN, count=size, terrain=region.terrain)
        else:
            continue
        found.append((added, size, reason))
    return [reason for *_, reason in sorted(found, key=lambda each: each[:2], reverse=True)]
