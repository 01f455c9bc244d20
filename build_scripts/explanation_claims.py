"""What an explanation claims, counted again by the tests' referee, which shares no code with the coach."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from importlib import import_module
from itertools import product

from game.coach import Explanation
from game.coach.explaining.facts import Why
from game.rules import Move, Pick, Position, Send
from game.rules.bonuses import BONUSES

referee = import_module("tests.rules.brute_force")  # It has no type annotations.

Spot = tuple[int, int]
Land = dict[Spot, str]
Faces = tuple[str, str]

_OF_RIVALS_PICKS = {Why.WAITS, Why.SECOND_PICK, Why.LEAVES, Why.FOISTS, Why.LEAVES_THE_TURN, Why.TIES_THE_PICK}
_OF_RIVALS_PICKS |= {Why.LEAVES_A_BONUS}
FORECASTS = {*_OF_RIVALS_PICKS, Why.ODDS, Why.ESTIMATE}  # Only what they rest on can be checked.
_OF_LATER_TURNS = {Why.HOLES, Why.CASTLE_SIDES, Why.POCKETS, Why.TIGHT_GAP, Why.QUEST_ROOM, Why.QUEST_WAYS}
_OF_LATER_TURNS |= {Why.BARE_REGION}
_FEWER_IS_BETTER = {Why.HOLES, Why.POCKETS, Why.ORDER, Why.COSTS, Why.PIECES, Why.ROWS, Why.COLUMNS, Why.NOOK}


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


class Claims:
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
        free = [number for number in self.free if self.picks_again and Pick(number) not in self.moves]
        self.to_come = self.held + free + [domino.number for domino in position.unseen if position.rows_to_come]

    def faults(self) -> list[str]:
        fact, figures = self.fact, [self.figure(move) for move in self.moves]
        checks = {"names what is not at hand": self.names_are_right(), "names no lost bonus": self.names_lost_bonus()}
        if figures[0] is not None and figures[1] is not None:
            ahead = figures[0] < figures[1] if fact.why in _FEWER_IS_BETTER else figures[0] > figures[1]
            checks[f"is as true of the worse move: {figures}"] = ahead
            checks[f"miscounts: {figures}"] = isinstance(figures[0], bool) or figures == [fact.better, fact.worse]
        checks["speaks of what cannot happen"] = self.can_happen()
        return [fault for fault, holds in checks.items() if not holds]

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

    def offer(self, land: Land, number: int) -> int:
        return max(map(self.points, self.ways(land, number) or [land])) - self.points(land)

    def total(self, land: Land, *, quests: bool = True) -> int:
        regions = sum(len(faces) * referee.crowns(face) for faces in referee.groups(land) for face in faces)
        return int(regions + sum(referee.quest(land, name) for name in self.position.rules.quests if quests))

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

    def figure(self, move: Move) -> int | None:
        """What the fact says of one move: a number, or whether something good is so."""
        if self.fact.why is Why.ENDS_EARLY:
            hand = self.fact.dominoes if move == self.moves[0] else self.fact.others
            is_in_hand = not isinstance(move, Pick) or move.number in hand
            return is_in_hand and self.can_jam(land_of(self.position.play(move), self.seat), hand)
        if isinstance(move, Pick):
            return self.pick_figures(move.number).get(self.fact.why, lambda: None)()
        return self.kingdom_figures(move).get(self.fact.why, lambda: None)()

    def kingdom_figures(self, move: Move) -> dict[Why, Callable[[], int]]:
        fact, land, letter = self.fact, land_of(self.position.play(move), self.seat), self.letter
        free, lit, goal = self.open_spots(land), {tuple(spot) for _, spot in fact.squares}, "".join(fact.goals)
        growing = [region for region in self.regions(land) if beside(region) & free]

        def room() -> int:
            own = lit & self.land.keys() or land.keys() - self.land.keys()
            rooms = [len(beside(region) & free) for region in self.regions(land) if region & own]
            return fact.better if move == self.moves[0] and fact.better in rooms else max(rooms)

        def usable(spots: set[Spot]) -> set[Spot]:
            return {spot for spot in spots & free if not goal or self.keeps(goal, land | {spot: "W0"}, [], 1)}

        def nearby(start: set[Spot]) -> int:
            near = usable(beside(start))
            return len(near | usable(beside(near)))

        def tightest() -> int:
            gaps = [{spot} | beside([spot]) & free for spot in beside(land) & free]
            covered = [[way.keys() - land.keys() for way in self.ways(land, number)] for number in self.to_come]
            return min((sum(gap in each for each in covered) for gap in gaps if len(gap) == 2), default=len(covered))

        def space() -> int:
            coming = [face for number in self.to_come for face in self.faces(number) if face[0] == letter]
            crowns = sum(map(referee.crowns, coming))
            hopes = [sum(len(coming) * referee.crowns(land[spot]) + crowns for spot in each) for each in growing]
            sizes = [nearby(each) for each, hope in zip(growing, hopes, strict=True) if hope == max(hopes)]
            claimed = fact.better if move == self.moves[0] else fact.worse
            return claimed if claimed in sizes else sizes[0]  # Regions may be equally hopeful.

        def fits(number: int) -> bool:
            return self.keeps(goal, land, [number], self.turns) if goal else bool(self.ways(land, number))

        def openings() -> set[Spot]:
            if goal.startswith("four_corners"):
                xs, ys = zip(*self.grids(land)[0], strict=True)
                return free.intersection(product((min(xs), max(xs)), (min(ys), max(ys))))
            half = goal.partition(":")[2][:1].upper() + "0" if ":" in goal else "W1"
            return {spot for spot in free if self.points(land | {spot: half}) > self.points(land)}

        def bare_regions() -> list[set[Spot]]:
            def may_meet(region: set[Spot]) -> bool:
                coming = sum(face[0] == land[min(region)][0] for each in self.to_come for face in self.faces(each))
                is_bare = not any(referee.crowns(land[spot]) for spot in region)
                return is_bare and len(region) < 5 <= len(region) + coming and bool(beside(region) & free)

            return list(filter(may_meet, self.regions(land, "WFLG")))

        def gained() -> int:
            return self.points(land) - self.points(self.land)

        def plate(seat: int) -> int:
            own = land_of(self.position, seat)
            is_fixed = (
                len(own) // 2 + len(self.position.discards[seat]) == self.size**2 // 2 or len(self.grids(own)) == 1
            )
            points = referee.merit(own, self.position.rules)[0] if is_fixed else self.total(own)
            return int(points + self.position.head_starts[seat])

        target = move.seat if isinstance(move, Send) else None
        return {
            **dict.fromkeys((Why.SCORES, Why.JOINS, Why.ATTACHES, Why.LOSES), gained),
            **dict.fromkeys((Why.PLACE_FOR, Why.PLACE_IN_CASE), lambda: self.offer(land, fact.dominoes[0])),
            Why.NO_FIT: lambda: bool(self.ways(land, fact.dominoes[0])),
            Why.ROOM: room,
            Why.SPACE: space,
            Why.ONE_PIECE: lambda: max(map(len, growing)),
            Why.PIECES: lambda: len(self.regions(land)),
            Why.ROWS: lambda: len({y for _, y in land}),
            Why.COLUMNS: lambda: len({x for x, _ in land}),
            Why.CASTLE_ROOM: lambda: nearby({(0, 0)}),
            Why.NOOK: lambda: len(usable(beside(land.keys() - self.land.keys()))),
            Why.TIGHT_GAP: tightest,
            Why.LINK: lambda: (
                max(self.points(land | {e: f"{letter}0"}) for e in free or [(99, 99)]) - self.points(land)
            ),
            Why.CHANCES: lambda: sum(self.offer(land, number) > 0 for number in self.to_come),
            Why.HOLES: lambda: len((beside(land) & set().union(*self.grids(land))) - land.keys() - free),
            Why.FITS: lambda: sum(map(fits, self.to_come)),
            Why.CASTLE_SIDES: lambda: len(beside([(0, 0)]) & free),
            Why.POCKETS: lambda: len(patches(self.grids(land)[0] - land.keys())),
            **dict.fromkeys((Why.GIVES_UP, Why.FORCES), lambda: self.outlast(move, land, fact.dominoes, self.turns)),
            Why.QUEST_ROOM: lambda: len(openings()),
            Why.QUEST_WAYS: lambda: len({frozenset((a, b)) for a in openings() for b in beside([a]) & free}),
            Why.BARE_REGION: lambda: max(map(len, bare_regions()), default=0),
            Why.BARE_ROOM: lambda: len(beside(set().union(*bare_regions())) & free),
            Why.COSTS: lambda: self.total(self.land, quests=False) - self.total(land, quests=False),
            Why.FREES: lambda: self.total(land, quests=False) - self.total(self.land, quests=False),
            Why.GROWING_CROWN: lambda: (
                sum(referee.crowns(land[spot]) for spot in land if spot in lit)
                == max(
                    sum(
                        referee.crowns(face)
                        for spot, face in land_of(self.position.play(e), self.seat).items()
                        if spot in lit
                    )
                    for e in self.moves
                )
            ),
            Why.LEADER: lambda: plate(target or 0),
            Why.HARM: lambda: 0 if target is None else min(self.covering_costs(land_of(self.position, target))),
        }

    def pick_figures(self, number: int) -> dict[Why, Callable[[], int]]:
        fact, land, faces, goal = self.fact, self.land, self.faces(number), "".join(self.fact.goals)
        row = [slot.domino.number for slot in self.position.next_row]
        hand = sorted([*self.held, number], key=lambda each: (each in row, each))
        named = fact.dominoes if Pick(number) == self.moves[0] else fact.others

        def pairs() -> int:
            ends = self.ways(land, hand[0]) or [land]
            return max(self.points(end) + self.offer(end, hand[1]) for end in ends) - self.points(land)

        def largest() -> int:
            ways = self.ways(land, number)
            return max((len(e) for way in ways for e in self.regions(way) if e - land.keys()), default=0)

        def can_lay() -> bool:
            ends = self.ways(land, hand[0]) if hand[0] != number else []
            return any(self.ways(end, number) for end in ends or [land])

        useful = {"grandeur": ".[123]", "bleak_king": "[WFLG]0"}.get(goal, goal.partition(":")[2][:1].upper() + ".")
        return {
            Why.PICK_SCORES: lambda: self.offer(land, number),
            Why.PAIRS: pairs,
            Why.CROWNS: lambda: sum(int(face[1]) for face in faces if face[0] == self.letter),
            Why.LAND: largest,
            Why.SERVES: lambda: sum(bool(re.fullmatch(useful, face)) for face in faces),
            Why.PICK_FORCES: lambda: number in named and self.outlast(Pick(number), land, named, self.turns + 1),
            Why.DISCARDED: can_lay,
            Why.BY_THE_CASTLE: lambda: any(not (e.keys() - land) & beside([(0, 0)]) for e in self.ways(land, number)),
            Why.BRINGS_A_GIANT: lambda: not (number < 0 and min(self.covering_costs(land)) == fact.count),
            Why.FOOTPRINTS: lambda: number > 48 and any("*" in face for face in land.values()),
            Why.ORDER: lambda: row.index(number) + 1,
        }

    def outlast(self, move: Move, land: Land, hand: Sequence[int], turns: int) -> bool:
        """The better move must keep every goal that is named, and the worse none."""
        return (all if move == self.moves[0] else any)(self.keeps(goal, land, hand, turns) for goal in self.fact.goals)

    def can_happen(self) -> bool:
        fact, why = self.fact, self.fact.why
        coming = [face for number in self.to_come for face in self.faces(number) if face[0] == self.letter]
        if why is Why.ORDER:
            coming = [f for each in self.position.unseen for f in self.faces(each.number) if f[0] == self.letter]
        if fact.crowns and fact.crowns != sum(int(face[1]) for face in coming):
            return False
        if why in (Why.ROOM, Why.SPACE, Why.PIECES, Why.CROWNS, Why.GROWING_CROWN) and not (
            fact.crowns or fact.count == len(coming) > 0
        ):
            return False
        if why in (Why.ONE_PIECE, Why.LAND) and not fact.crowns:
            return False
        if self.letter and why in (Why.LINK, Why.CASTLE_SIDES, Why.CASTLE_ROOM, Why.NOOK) and not coming:
            return False
        if why in (Why.ROWS, Why.COLUMNS) and not (coming and self.shuts_out_the_lit()):
            return False
        if why in (Why.TIGHT_GAP, Why.FITS) and fact.count != len(self.to_come):
            return False
        letter = self.letter or "".join(fact.goals).partition(":")[2][:1].upper()
        suitable = [number for number in self.to_come if letter in (face[0] for face in self.faces(number))]
        if why is Why.CHANCES and fact.count != len(suitable):
            return False
        if why in (Why.LEAVES_THE_TURN, Why.ENDS_EARLY) and not self.position.rows_to_come:
            return False
        if why is Why.ENDS_EARLY and not self.position.rules.sudden_end:
            return False
        if (why is Why.ORDER or self.explanation.is_sooner) and not self.may_pick_sooner():
            return False
        if why in _OF_LATER_TURNS and not self.turns:
            return False
        if why is Why.LEAVES_A_BONUS:
            return all(self.position.may_earn(e, fact.rival or 0) for e in BONUSES if e.key in fact.goals)
        land = land_of(self.position.play(self.moves[0]), self.seat)
        whole = {"harmony", "middle_kingdom", "lost_corner"}.intersection(fact.goals)
        return all(self.keeps(goal, land, [], self.turns + self.is_pick) for goal in whole)

    def shuts_out_the_lit(self) -> bool:
        """They are within three steps of the terrain after the better move, and in no grid after the worse."""
        good, bad = (land_of(self.position.play(move), self.seat) for move in self.moves)
        lit, free, reached = {(x, y) for _, (x, y) in self.fact.squares}, self.open_spots(good), set[Spot]()
        for _ in range(3):
            reached = beside(reached.union(*self.regions(good))) & free
        return set() < lit <= reached and all(grid.isdisjoint(lit) for grid in self.grids(bad))

    def later_kings(self) -> Sequence[int | None]:
        position = self.position
        kings = [slot.seat for slot in position.this_row] if position.round else position.opening
        return kings[position.turn + 1 :]

    def later_pickers(self) -> set[int | None]:
        return set(self.later_kings()) - {self.seat, None}

    def may_pick_sooner(self) -> bool:
        """A rival's king must be able to stand between the two picks, or on the first."""
        first, second = (move.number for move in self.moves if isinstance(move, Pick))
        between = [slot.seat for slot in self.position.next_row if first <= slot.domino.number < second]
        rivals = (self.later_pickers() if seat is None else seat != self.seat for seat in between)
        return self.position.rows_to_come > 0 and any(rivals)

    def names_are_right(self) -> bool:
        fact, position = self.fact, self.position
        if fact.why in _OF_RIVALS_PICKS:
            left = set(self.free) - {move.number for move in self.moves[1:] if isinstance(move, Pick)}
            takes = fact.rival in self.later_pickers() and left >= set(fact.dominoes)
            if fact.why in (Why.WAITS, Why.SECOND_PICK):  # The rival must pick before the mover's other king.
                takes &= next(each for each in self.later_kings() if each in (self.seat, fact.rival)) == fact.rival
            if fact.why is Why.FOISTS and self.ways(land_of(position, fact.rival or 0), fact.others[0]):
                return False
            return takes and not {*fact.dominoes} & {*fact.others} and (bool(fact.others) or self.picks_again)
        at_hand = {*self.to_come, *(self.free if self.is_pick else ())}
        return at_hand >= {*fact.dominoes, *fact.others} and set(fact.goals) <= set(position.rules.tiles)

    def names_lost_bonus(self) -> bool:
        """Where the bonuses are the largest cause. A quest may outweigh the bonus."""
        if max(parts := self.explanation.parts, key=parts.__getitem__, default="") != "bonuses":
            return True

        def keeps(goal: str, move: Move) -> bool:
            if not isinstance(move, Pick):
                return self.keeps(goal, land_of(self.position.play(move), self.seat), [], self.turns)
            row = [slot.domino.number for slot in self.position.next_row]
            hand = sorted([*self.held, move.number], key=lambda each: (each in row, each))
            return self.keeps(goal, self.land, hand, self.turns + 1)

        rules, named = self.position.rules, set(self.fact.goals)
        lost = {e.key for e in rules.bonuses if keeps(e.key, self.moves[0]) and not keeps(e.key, self.moves[1])}
        return not lost or bool(named & {*lost, *rules.quests})
