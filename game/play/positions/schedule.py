"""A guess at the round in which each domino was dealt and what became of it, with a count of the rules that it breaks.

Sets of squares are the bits of an integer here, because a search judges many thousands of guesses.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from operator import attrgetter
from random import Random
from typing import NamedTuple

from game.play.positions.giant_history import Crowns, MarkedTurn, Receivers, best_sends
from game.play.positions.painted_position import PaintedPosition
from game.play.positions.tilings import Halves, Tiling, halves_of
from game.rules import CASTLE, Bounds, Kingdom, Mark, Square, Terrain

_WIDTH = 16  # More than twice the largest kingdom, so that no line of bits touches the next.
_SETBACK = 0.02  # The chance of keeping a swap that breaks one more rule, which gets the search out of dead ends.
_TERRAINS = tuple(Terrain)
_SPARE_CROWNS = 6  # One for each giant in the box.


def _bit(square: Square) -> int:
    return 1 << (square.y + _WIDTH // 2) * _WIDTH + square.x + _WIDTH // 2


def _beside(squares: int) -> int:
    return squares << 1 | squares >> 1 | squares << _WIDTH | squares >> _WIDTH


@cache
def _reach(square: Square, size: int) -> int:
    """Returns the squares that can be in one kingdom with the castle and this square."""
    left, top, right, bottom = Bounds(0, 0, 0, 0).including(square)
    return sum(map(_bit, Bounds(right - size + 1, bottom - size + 1, left + size - 1, top + size - 1).squares()))


class DominoSquares(NamedTuple):
    """Two squares of a kingdom that one domino covers, with what the search needs to know about them."""

    squares: tuple[Square, Square]
    halves: Halves
    bits: tuple[tuple[int, int, Terrain], ...]  # For each square: itself, its neighbours and its terrain.
    reach: int
    crowns: Crowns

    @classmethod
    def of(cls, kingdom: Kingdom, squares: tuple[Square, Square]) -> "DominoSquares":
        faces = [kingdom.faces[square] for square in squares]
        bits = tuple((_bit(square), _beside(_bit(square)), kingdom.faces[square].terrain) for square in squares)
        painted = sum(map(kingdom.giants.count, squares))
        reach = _reach(squares[0], kingdom.size) & _reach(squares[1], kingdom.size)
        return cls(squares, frozenset(faces), bits, reach, Crowns(painted, sum(f.crowns for f in faces) - painted))


class DominoRole:
    """One domino's part in a game. It has a row and a seat only if it was picked."""

    __slots__ = ("number", "plot", "row", "seat")

    def __init__(self, number: int, row: int | None, seat: int | None, plot: DominoSquares | None = None) -> None:
        self.number, self.row, self.seat = number, row, seat
        self.plot = plot  # None if it was not placed.


class Schedule:
    """Gives a part to every domino that is not in a painted row, and swaps parts until no rule is broken.

    Any king can pick any domino of a row, so the picks need no search. Nor do the dominoes that nobody picks, which
    are chosen to suit the others.
    """

    def __init__(self, position: PaintedPosition, tilings: Sequence[Tiling], chance: Random) -> None:
        self._position, self._rules, self._chance = position, position.rules, chance
        rules, self._current = position.rules, position.round - 1
        self._halves = {number: halves_of(domino) for number, domino in rules.dominoes.items()}
        self._terrains = {number: (each.a.terrain, each.b.terrain) for number, each in rules.dominoes.items()}
        self._marks = {number: domino.mark for number, domino in rules.dominoes.items() if domino.mark}
        self._painted = {
            self._current: [slot.domino.number for slot in position.to_place],
            position.round: [slot.domino.number for slot in position.next_row],
        }
        free = [number for number in rules.dominoes if not any(number in row for row in self._painted.values())]
        chance.shuffle(free)
        self._turns = [self._placed(seat, tiling, free) for seat, tiling in enumerate(tilings)]
        for seat, turns in enumerate(self._turns):
            turns.extend(DominoRole(free.pop(), None, seat) for _discard in range(position.discards(seat)))
            for index, entry in enumerate(turns):
                entry.row = index // rules.kings_each
        self.picked = [entry for turns in self._turns for entry in turns]
        self._unpicked = [DominoRole(number, None, None) for number in free]
        self._entries = [*self.picked, *self._unpicked]
        self.row_count = position.round + bool(position.next_row)
        self._rows = [[entry for entry in self.picked if entry.row == row] for row in range(self.row_count)]
        self._gaps = [self._gaps_in(row) for row in range(self.row_count)]
        self.seat_faults = [self._judge_seat(seat) for seat in range(rules.players)]  # The entries that break a rule.
        self.turn_faults = self._judge_turn()
        self._aside_faults = self._judge_set_aside()
        self.giant_faults = self.sends()[0]

    def _placed(self, seat: int, tiling: Tiling, free: list[int]) -> list[DominoRole]:
        entries = []
        for pair in sorted(tiling.pairs, key=lambda pair: min(abs(x) + abs(y) for x, y in pair)):
            plot = DominoSquares.of(self._position.kingdoms[seat], pair)
            free.remove(number := next(each for each in free if self._halves[each] == plot.halves))
            entries.append(DominoRole(number, None, seat, plot))
        return entries

    @property
    def faults(self) -> int:
        return sum(map(len, self.seat_faults)) + len(self.turn_faults) + len(self._aside_faults) + self.giant_faults

    def deck(self) -> tuple[int, ...]:
        """Returns the dominoes in the order in which they were dealt."""
        rows = [self._pickable(row) for row in range(self.row_count)]
        for row, number in self._set_aside():
            rows[row] += [] if number is None else [number]
        spare = [entry.number for entry in self._unpicked if not any(entry.number in row for row in rows)]
        return tuple(each for row in rows for each in (*row, *(spare.pop() for _ in range(self._rules.row - len(row)))))

    def _pickable(self, row: int) -> list[int]:
        return sorted([*(entry.number for entry in self._rows[row]), *self._painted.get(row, ())])

    def _gaps_in(self, row: int) -> list[tuple[int, int, int]]:
        """Returns (above, below, row) for each domino that a row sets aside: the numbers that it must be between."""
        numbers = self._pickable(row) if self._rules.set_aside else []
        places = (index - earlier for earlier, index in enumerate(self._rules.set_aside))
        return [(numbers[place], numbers[place - 1], row) for place in places]

    def _set_aside(self) -> Iterator[tuple[int, int | None]]:
        """Yields the row and a domino, or None, for each gap. Filling the lowest gaps first fills the most."""
        spare = sorted(entry.number for entry in self._unpicked) if self._rules.set_aside else []
        for above, below, row in sorted(chain.from_iterable(self._gaps)):
            index = bisect(spare, below)
            yield row, spare.pop(index) if index < len(spare) and spare[index] < above else None

    def _judge_set_aside(self) -> list[int]:
        return [row for row, number in self._set_aside() if number is None]

    @property
    def lacks_set_aside(self) -> bool:
        return bool(self._aside_faults)

    def try_a_swap(self) -> None:
        """Swaps two dominoes at random, and swaps them back unless that helps or, now and then, does little harm."""
        if not (pair := self._swappable()):
            return
        one, other, with_plots = pair
        limit = self.faults
        while self._chance.random() < _SETBACK:
            limit += 1
        before = self.seat_faults[:], self._gaps[:], self.turn_faults, self._aside_faults, self.giant_faults
        _swap(one, other, with_plots)
        self._aside_faults, self.giant_faults = [], 0
        for seat in {one.seat, other.seat}:
            if seat is not None:
                self.seat_faults[seat] = self._judge_seat(seat)
        if self._current in (one.row, other.row):
            self.turn_faults = self._judge_turn()
        if self._rules.giants and self.faults <= limit:  # These are the slowest to judge, and often need not be.
            for row in {one.row, other.row}:
                if row is not None:
                    self._gaps[row] = self._gaps_in(row)
            self._aside_faults = self._judge_set_aside()
            self.giant_faults = self.sends()[0] if self.faults <= limit else 0
        if self.faults > limit:
            _swap(one, other, with_plots)
            self.seat_faults, self._gaps, self.turn_faults, self._aside_faults, self.giant_faults = before

    def _swappable(self) -> tuple[DominoRole, DominoRole, bool] | None:
        """Returns two random entries, and whether they swap turns in one kingdom, or else only their dominoes."""
        if not self.picked:
            return None
        suspects = [*chain(self.turn_faults, *self.seat_faults, *(self._rows[row] for row in self._aside_faults))]
        one = self._chance.choice(suspects if suspects and self._chance.random() < 0.3 else self.picked)
        if one.seat is not None and self._chance.random() < 0.7:
            return one, self._chance.choice(self._turns[one.seat]), True
        halves = self._halves[one.number]
        if one.plot:
            others = [each for each in self._entries if self._halves[each.number] == halves]
        else:
            others = [each for each in self._entries if not each.plot or each.plot.halves == halves]
        other = self._chance.choice(others)
        return None if other is one else (one, other, False)

    def _judge_seat(self, seat: int) -> list[DominoRole]:
        """Returns the dominoes that a seat places where they match nothing, or discards although they fit."""
        taken = castle = _bit(CASTLE)
        welcoming, reach, faults = dict.fromkeys(_TERRAINS, castle), _reach(CASTLE, self._rules.size), []
        for entry in in_order(self._turns[seat]) if self._rules.kings_each > 1 else self._turns[seat]:
            if plot := entry.plot:
                (a, beside_a, terrain_a), (b, beside_b, terrain_b) = plot.bits
                if not (beside_a & welcoming[terrain_a] or beside_b & welcoming[terrain_b]):
                    faults.append(entry)
                welcoming[terrain_a] |= a
                welcoming[terrain_b] |= b
                taken |= a | b
                reach &= plot.reach
            else:
                free, (terrain_a, terrain_b) = reach & ~taken, self._terrains[entry.number]
                if _beside(welcoming[terrain_a] | welcoming[terrain_b]) & free & _beside(free):
                    faults.append(entry)
        return faults

    def _judge_turn(self) -> list[DominoRole]:
        """Returns the dominoes played in the current round that would give the turn to the wrong king."""
        if self._current < 0 or not (played := in_order(self._rows[self._current])):
            return []
        early = [entry for entry in played for waiting in self._painted[self._current][:1] if entry.number > waiting]
        return early if self._position.picker in (None, played[-1].seat) else [*early, played[-1]]

    def sends(self) -> tuple[int, Receivers]:
        """Returns how many giants end missing or misplaced, and who is sent one after each domino with footprints."""
        if not self._rules.giants:
            return 0, ()
        painted, others = [0] * self._rules.players, [0] * self._rules.players
        turns = []
        for entry in in_order(self.picked):
            if entry.plot and (seat := entry.seat) is not None:
                painted[seat] += entry.plot.crowns.painted
                others[seat] += entry.plot.crowns.others
                if mark := self._marks.get(entry.number):
                    # Counting a kingdom's spare crowns no further lets many guesses share one cached answer.
                    crowns = tuple(map(Crowns, painted, (min(count, _SPARE_CROWNS) for count in others)))
                    turns.append(MarkedTurn(seat, mark is Mark.GIANT, crowns))
        return best_sends(tuple(turns), tuple(painted))


def in_order(entries: Iterable[DominoRole]) -> list[DominoRole]:
    return sorted(entries, key=attrgetter("row", "number"))


def _swap(one: DominoRole, other: DominoRole, with_plots: bool) -> None:
    one.number, other.number = other.number, one.number
    if with_plots:
        one.plot, other.plot = other.plot, one.plot
