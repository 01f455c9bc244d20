"""A position counted again by the tests' referee, which shares no code with the coach."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from itertools import product

from game.coach import Explanation
from game.rules import Pick, Position

referee = import_module("tests.rules.brute_force")  # It has no type annotations.

Spot = tuple[int, int]
Land = dict[Spot, str]
Faces = tuple[str, str]


def land_of(position: Position, seat: int) -> Land:
    kingdom = position.kingdoms[seat]
    return {(0, 0): "CC"} | {(x, y): f"{face}{'*' * kingdom.giants.count((x, y))}" for (x, y), face in kingdom.land}


def beside(spots: Iterable[Spot]) -> set[Spot]:
    return {(x + dx, y + dy) for x, y in spots for dx, dy in referee.STEPS}


def patches(spots: Iterable[Spot]) -> list[set[Spot]]:
    found: list[set[Spot]] = []
    for spot in spots:
        near = [patch for patch in found if patch & beside([spot])]
        found = [patch for patch in found if patch not in near] + [{spot}.union(*near)]
    return found


@cache
def can_tile(gaps: frozenset[Spot]) -> bool:
    first = min(gaps, default=None)
    return first is None or any(can_tile(gaps - {first, other}) for other in beside([first]) & gaps)


class Recount:
    def __init__(self, position: Position, explanation: Explanation) -> None:
        self.position, self.explanation, self.fact = position, explanation, explanation.fact
        self.seat, self.size = position.mover, position.rules.size
        self.land, self.moves = land_of(position, self.seat), (explanation.better, explanation.worse)
        self.letter = self.fact.terrain.value if self.fact.terrain else ""
        self.is_pick = isinstance(explanation.better, Pick)
        later = [slot for slot in position.this_row[position.turn + 1 :] if slot.seat == self.seat]
        self.held = [slot.domino.number for slot in (*later, *position.next_row) if slot.seat == self.seat]
        self.free = [slot.domino.number for slot in position.next_row if slot.seat is None]
        self.discards = len(position.discards[self.seat])
        done = len(self.land) // 2 + self.discards + len(self.held) + bool(position.in_hand or self.is_pick)
        unpicked = position.last_round * position.rules.kings_each - done
        self.turns = unpicked + len(self.held)  # Beside the domino that the move is about.
        self.picks_again = unpicked > position.rows_to_come * position.rules.kings_each
        self.lit = {(x, y) for _, (x, y) in self.fact.squares}
        self.after = tuple(land_of(position.play(move), self.seat) for move in self.moves)

    def faces(self, number: int) -> Faces:
        domino = self.position.rules.dominoes[number]
        return str(domino.a), str(domino.b)

    def ways(self, land: Land, number: int) -> list[Land]:
        moves = referee.placements(land, self.faces(number), self.size) - {"discard"}
        spots = (map(referee.square_of, move.split()[1:]) for move in moves)
        return [land | dict(zip(each, self.faces(number), strict=True)) for each in spots]

    def regions(self, land: Land, letters: str = "") -> list[set[Spot]]:
        kinds = letters or self.letter
        return [patch for letter in kinds for patch in patches(spot for spot in land if land[spot][0] == letter)]

    def points(self, land: Land) -> int:
        """In the fact's subject."""
        if not self.letter:
            return int(referee.quest(land, self.fact.goals[0]))
        return sum(len(region) * referee.crowns(land[spot]) for region in self.regions(land) for spot in region)

    def ends(self, land: Land, hand: Sequence[int]) -> list[Land]:
        """Every way to place a hand in order, discarding what does not fit."""
        return (
            [end for way in self.ways(land, hand[0]) or [land] for end in self.ends(way, hand[1:])] if hand else [land]
        )

    def made(self, before: Land, after: Land) -> set[tuple[int, int]]:
        """The size and crowns of each region of the fact's terrain that has a new square."""
        grown = (region for region in self.regions(after) if region - before.keys())
        return {(len(region), sum(referee.crowns(after[spot]) for spot in region)) for region in grown}

    def can_make(self, land: Land, hand: Sequence[int]) -> bool:
        """Whether a hand can make the fact's region."""
        return any((self.fact.size, self.fact.crowns) in self.made(land, end) for end in self.ends(land, hand))

    def offer(self, land: Land, hand: Sequence[int]) -> int:
        return max(map(self.points, self.ends(land, hand))) - self.points(land)

    def total(self, land: Land, *, quests: bool = True) -> int:
        regions = sum(len(faces) * referee.crowns(face) for faces in referee.groups(land) for face in faces)
        return int(regions + sum(referee.quest(land, name) for name in self.position.rules.quests if quests))

    def worth(self, land: Land, hand: Sequence[int]) -> int:
        """The most that a hand can add to the total."""
        return max(map(self.total, self.ends(land, hand))) - self.total(land)

    def matches_both(self, before: Land, after: Land) -> bool:
        """Whether both halves of the domino added touch land of their own terrain."""
        new = after.keys() - before.keys()
        return all(any(before[e][0] == after[spot][0] for e in beside([spot]) & before.keys()) for spot in new)

    def can_match_both(self, land: Land, number: int) -> bool:
        return any(self.matches_both(land, way) for way in self.ways(land, number))

    def names_halves(self, number: int) -> bool:
        """Whether the fact's terrains are those of a domino."""
        return [each.value for each in self.fact.terrains] == [face[0] for face in self.faces(number)]

    def covering_costs(self, land: Land) -> list[int]:
        crowned = (spot for spot in land if referee.crowns(land[spot]))
        return [self.total(land) - self.total(land | {spot: land[spot] + "*"}) for spot in crowned]

    def open_spots(self, land: Land) -> set[Spot]:
        """Those that a domino could cover some day."""
        spans = (range(max(axis) - self.size + 1, min(axis) + self.size) for axis in zip(*land, strict=True))
        empty = {(x, y) for x, y in product(*spans)} - land.keys()
        return {spot for spot in empty if beside([spot]) & empty}

    def grids(self, land: Land) -> list[frozenset[Spot]]:
        """The full grids that hold a land, the most central first."""
        starts = (range(max(axis) - self.size + 1, min(axis) + 1) for axis in zip(*land, strict=True))
        corners = sorted(product(*starts), key=lambda corner: sum(abs(each + self.size // 2) for each in corner))
        return [frozenset(product(range(x, x + self.size), range(y, y + self.size))) for x, y in corners]

    def keeps(self, goal: str, land: Land, hand: Sequence[int], turns: int, discards: int = 0) -> bool:
        """`turns` counts the hand."""
        axes = list(zip(*land, strict=True))
        if goal == "harmony":
            alive = not discards + self.discards and any(can_tile(grid.difference(land)) for grid in self.grids(land))
        elif goal == "middle_kingdom":
            alive = all(max(map(abs, axis)) <= self.size // 2 if turns else -min(axis) == max(axis) for axis in axes)
        else:
            alive = referee.quest(land, goal) > 0
        if not (alive and hand):
            return alive
        ways = self.ways(land, hand[0])
        return any(self.keeps(goal, way, hand[1:], turns - 1, discards + (not ways)) for way in ways or [land])

    def can_jam(self, land: Land, hand: Sequence[int]) -> bool:
        if not hand:
            return False
        ways = self.ways(land, hand[0])
        return not ways or any(self.can_jam(way, hand[1:]) for way in ways)

    @property
    def at_hand(self) -> set[int]:
        """The dominoes that the mover has claimed or can still pick, or that a rival gets."""
        is_forecast = self.fact.rival is not None
        claimed = {slot.domino.number for slot in self.position.next_row if is_forecast}
        return {*self.held, *claimed, *(self.free if self.is_pick or self.picks_again else ())}

    def outlasts(self, good: tuple[Land, Sequence[int]], bad: tuple[Land, Sequence[int]], turns: int) -> bool:
        """Whether the first land and hand can keep every goal that is named, and the second none."""
        return all(self.keeps(e, *good, turns) and not self.keeps(e, *bad, turns) for e in self.fact.goals)

    def ends_early(self) -> bool:
        hands = zip(self.after, (self.fact.dominoes, self.fact.others), strict=True)
        return self.position.rules.sudden_end and [self.can_jam(*each) for each in hands] == [True, False]

    @property
    def later_kings(self) -> list[int]:
        """The seats that pick after the mover in this round, in order."""
        position = self.position
        kings = [slot.seat for slot in position.this_row] if position.round else position.opening
        return [seat for seat in kings[position.turn + 1 :] if seat is not None]
