"""Works out to whom giants must have been sent, for them to end on the crowns where they were painted."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple


class Crowns(NamedTuple):
    """A number of crowns in one kingdom: those on which a giant was painted, and the others."""

    painted: int = 0
    others: int = 0


class MarkedTurn(NamedTuple):
    """The placing of a domino with a giant or with footprints, and the crowns that each kingdom has just after it."""

    seat: int
    brings_giant: bool
    crowns: tuple[Crowns, ...]


Covered = tuple[Crowns, ...]  # The crowns under giants, by seat.
Receivers = tuple[int | None, ...]  # For each turn with footprints, who is sent a giant.


@lru_cache(4096)
def best_sends(turns: tuple[MarkedTurn, ...], painted: tuple[int, ...]) -> tuple[int, Receivers]:
    """Returns the fewest giants that these turns can leave missing or misplaced, and the sends that achieve it.

    `painted` is each seat's number of giants. A giant always goes on a painted crown if one is free, and leaves another
    crown first, because that is never worse.
    """
    ways: dict[Covered, Receivers] = {(Crowns(),) * len(painted): ()}
    for turn in turns:
        earlier, ways = ways, {}
        for covered, receivers in earlier.items():
            if turn.brings_giant:
                ways.setdefault(_with_giant(covered, turn.seat, turn) or covered, receivers)
            else:
                for receiver, after in _sends(covered, turn):
                    ways.setdefault(after, (*receivers, receiver))

    def wrong(covered: Covered) -> int:
        return sum(count - own.painted + own.others for count, own in zip(painted, covered, strict=True))

    best = min(ways, key=wrong)
    return wrong(best), ways[best]


def _sends(covered: Covered, turn: MarkedTurn) -> Iterator[tuple[int | None, Covered]]:
    yield None, covered
    painted, others = covered[turn.seat]
    if painted or others:
        rest = _with(covered, turn.seat, Crowns(painted, others - 1) if others else Crowns(painted - 1))
        for rival in range(len(covered)):
            if rival != turn.seat and (after := _with_giant(rest, rival, turn)):
                yield rival, after


def _with_giant(covered: Covered, seat: int, turn: MarkedTurn) -> Covered | None:
    """Returns the covered crowns after a seat takes a giant, or None if it has no free crown."""
    (painted, others), held = covered[seat], turn.crowns[seat]
    if painted < held.painted:
        return _with(covered, seat, Crowns(painted + 1, others))
    return _with(covered, seat, Crowns(painted, others + 1)) if others < held.others else None


def _with(covered: Covered, seat: int, crowns: Crowns) -> Covered:
    return (*covered[:seat], crowns, *covered[seat + 1 :])
