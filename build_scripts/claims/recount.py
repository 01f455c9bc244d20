"""A position counted again by the tests' referee, which shares no code with the coach."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from itertools import product
from math import inf

from game.coach import Explanation
from game.rules import Pick, Position

referee = import_module("tests.rules.brute_force")  # It has no type annotations.

_UNCOUNTED = (
    1000  # Stands for a gem's or a giant's points, so that no figure which leaves them out silently can be true.
)

Spot = tuple[int, int]
Land = dict[Spot, str]
Faces = tuple[str, str]


def land_of(position: Position, seat: int) -> Land:
    kingdom = position.kingdoms[seat]
    land = {(0, 0): "CC"} | {(x, y): f"{face}{'*' * kingdom.giants.count((x, y))}" for (x, y), face in kingdom.land}
    for move in kingdom.gems:
        picture, (x, y) = referee.GEMS[move.gem.value], move.block
        for _ in range(move.turns):
            picture = tuple(zip(*picture[::-1], strict=True))
        for dx, dy in product((0, 1), repeat=2):
            land[x + dx, y + dy] += picture[dy][dx]
    return land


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
    if 2 * sum((x + y) % 2 for x, y in gaps) != len(gaps):
        return False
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

    def has_skull(self, land: Land, region: set[Spot]) -> bool:
        return any("x" in land[spot] for spot in region)

    def scoring(self, land: Land, letters: str = "") -> list[set[Spot]]:
        """The regions that have no skull."""
        return [region for region in self.regions(land, letters) if not self.has_skull(land, region)]

    def can_find(self, land: Land, hand: Sequence[int]) -> bool:
        """Whether a hand can be placed so as to find a treasure."""
        blocks = referee.patchworks(land)
        return self.position.supply.left > 0 and any(referee.patchworks(end) - blocks for end in self.ends(land, hand))

    def points(self, land: Land) -> int:
        """In the fact's subject."""
        if not self.letter:
            return int(referee.quest(land, self.fact.goals[0]))
        return sum(len(region) * referee.crowns(land[spot]) for region in self.scoring(land) for spot in region)

    def ends(self, land: Land, hand: Sequence[int]) -> list[Land]:
        """Every way to place a hand in order, discarding what does not fit."""
        return (
            [end for way in self.ways(land, hand[0]) or [land] for end in self.ends(way, hand[1:])] if hand else [land]
        )

    def made(self, before: Land, after: Land) -> set[tuple[int, int]]:
        """The size and crowns of each region of the fact's terrain that has a new square."""
        grown = (region for region in self.scoring(after) if region - before.keys())
        return {(len(region), sum(referee.crowns(after[spot]) for spot in region)) for region in grown}

    def sensible_ends(self, land: Land, hand: Sequence[int], seat: int | None = None) -> list[Land]:
        """The ways to place a hand with the best total, less the bonuses lost. Of equal ways, those that lose less."""
        discards = len(self.position.discards[self.seat if seat is None else seat])

        def bonuses(end: Land, missed: int) -> int:
            kept = (each for each in self.position.rules.bonuses if self.is_alive(each.key, end, discards + missed))
            return sum(each.points for each in kept)

        most, best, found = bonuses(land, 0), (-inf, 0), []
        for total, end in sorted(((self.total(e), e) for e in self.ends(land, hand)), key=lambda each: -each[0]):
            if total + most < best[0]:
                break
            kept = bonuses(end, len(hand) - (len(end) - len(land)) // 2)
            found.append(((total + kept, kept), end))
            best = max(best, found[-1][0])
        return [end for merit, end in found if merit == best]

    def can_make(self, land: Land, hand: Sequence[int]) -> bool:
        """Whether a sensible way to place a hand makes the fact's region."""
        return any((self.fact.size, self.fact.crowns) in self.made(land, e) for e in self.sensible_ends(land, hand))

    def offer(self, land: Land, hand: Sequence[int]) -> int:
        return max(map(self.points, self.ends(land, hand))) - self.points(land)

    def total(self, land: Land, *, quests: bool = True) -> int:
        groups = (faces for faces in referee.groups(land) if "x" not in "".join(faces))
        regions = sum(len(faces) * referee.crowns(face) for faces in groups for face in faces)
        return int(regions + sum(referee.quest(land, name) for name in self.position.rules.quests if quests))

    def _moves_a_giant(self, land: Land, hand: Sequence[int]) -> bool:
        """Whether a domino of the hand covers a crown or frees one."""
        has_giant, has_crown = any("*" in each for each in land.values()), bool(self.covering_costs(land))
        return any(
            (has_crown or any(map(referee.crowns, self.faces(each)))) if each < 0 else each > 48 and has_giant
            for each in hand
        )

    def worth(self, land: Land, hand: Sequence[int], seat: int | None = None) -> int:
        """What a sensible way to place a hand adds to the total."""
        if self._moves_a_giant(land, hand):
            return -_UNCOUNTED
        return self.total(self.sensible_ends(land, hand, seat)[0]) - self.total(land)

    def at_most(self, land: Land, hand: Sequence[int], seat: int | None = None) -> int:
        """The figure for "scores only". It counts every way, unless the text says that some are left out."""
        if self._moves_a_giant(land, hand) or ("treasures" not in self.fact.spared and self.can_find(land, hand)):
            return _UNCOUNTED
        if set(self.fact.spared) - {"treasures"}:
            return self.worth(land, hand, seat)
        return max(map(self.total, self.ends(land, hand))) - self.total(land)

    def touching(self, land: Land, gap: set[Spot]) -> set[str]:
        """The letters of what lies beside a gap."""
        return {land[spot][0] for spot in beside(gap) & land.keys()}

    def is_unfilled(self, land: Land, hand: Sequence[int]) -> bool:
        """Whether the lit squares are a gap that touches only the fact's terrains, and that a hand can never cover."""
        is_named = self.touching(land, self.lit) == {terrain.value for terrain in self.fact.terrains}
        return is_named and not any(self.lit & end.keys() for end in self.ends(land, hand))

    def matches_both(self, before: Land, after: Land) -> bool:
        """Whether both halves of the domino added touch land of their own terrain."""
        new = after.keys() - before.keys()
        return all(any(before[e][0] == after[spot][0] for e in beside([spot]) & before.keys()) for spot in new)

    def should_match_both(self, land: Land, number: int, seat: int | None = None) -> bool:
        return any(end != land and self.matches_both(land, end) for end in self.sensible_ends(land, [number], seat))

    def can_match_both(self, land: Land, number: int) -> bool:
        return any(self.matches_both(land, way) for way in self.ways(land, number))

    def names_halves(self, number: int) -> bool:
        """Whether the fact's terrains are those of a domino."""
        return [each.value for each in self.fact.terrains] == [face[0] for face in self.faces(number)]

    def covering_costs(self, land: Land) -> list[int]:
        crowned = (spot for spot in land if referee.printed_crowns(land[spot]))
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

    def is_alive(self, goal: str, land: Land, discards: int, *, is_over: bool = False) -> bool:
        if goal == "harmony":
            return not discards and any(can_tile(grid.difference(land)) for grid in self.grids(land))
        if goal == "middle_kingdom":
            axes = zip(*land, strict=True)
            return all(-min(axis) == max(axis) if is_over else max(map(abs, axis)) <= self.size // 2 for axis in axes)
        return bool(referee.quest(land, goal) > 0)

    def keeps(self, goal: str, land: Land, hand: Sequence[int], turns: int, discards: int = 0) -> bool:
        """`turns` counts the hand."""
        alive = self.is_alive(goal, land, discards + self.discards, is_over=not turns)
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

    def unclear(self) -> bool:
        return not self.fact.terrain or self.explanation.parts.get(self.fact.terrain.name.lower(), 0) > 0

    def ends_early(self) -> bool:
        hands = zip(self.after, (self.fact.dominoes, self.fact.others), strict=True)
        return self.position.rules.sudden_end and [self.can_jam(*each) for each in hands] == [True, False]

    @property
    def rival_picks_first(self) -> bool:
        """Whether the fact's rival picks before any king that the mover has left."""
        kings = [each for each in self.later_kings if each in (self.seat, self.fact.rival)]
        return self.is_pick and kings[:1] == [self.fact.rival]

    @property
    def later_kings(self) -> list[int]:
        """The seats that pick after the mover in this round, in order."""
        position = self.position
        kings = [slot.seat for slot in position.this_row] if position.round else position.opening
        return [seat for seat in kings[position.turn + 1 :] if seat is not None]
