"""The figure that each kind of fact gives for a move."""

import re
from collections.abc import Callable, Sequence
from itertools import product

from build_scripts.claims.recount import Land, Recount, Spot, beside, land_of, patches, referee
from game.coach.explaining.fact_kinds import FactKind
from game.rules import Move, Pick, Send


class Figures(Recount):
    def figure(self, move: Move) -> int | None:
        """What the fact says of one move: a number, or whether something good is so."""
        if self.fact.why is FactKind.ENDS_EARLY:
            hand = self.fact.dominoes if move == self.moves[0] else self.fact.others
            is_in_hand = not isinstance(move, Pick) or move.number in hand
            return is_in_hand and self.can_jam(land_of(self.position.play(move), self.seat), hand)
        if isinstance(move, Pick):
            return self.pick_figures(move.number).get(self.fact.why, lambda: None)()
        return self.kingdom_figures(move).get(self.fact.why, lambda: None)()

    def kingdom_figures(self, move: Move) -> dict[FactKind, Callable[[], int]]:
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
            **dict.fromkeys((FactKind.SCORES, FactKind.JOINS, FactKind.ATTACHES, FactKind.LOSES), gained),
            **dict.fromkeys((FactKind.PLACE_FOR, FactKind.PLACE_IN_CASE), lambda: self.offer(land, fact.dominoes[0])),
            FactKind.NO_FIT: lambda: bool(self.ways(land, fact.dominoes[0])),
            FactKind.ROOM: room,
            FactKind.SPACE: space,
            FactKind.ONE_PIECE: lambda: max(map(len, growing)),
            FactKind.PIECES: lambda: len(self.regions(land)),
            FactKind.ROWS: lambda: len({y for _, y in land}),
            FactKind.COLUMNS: lambda: len({x for x, _ in land}),
            FactKind.CASTLE_ROOM: lambda: nearby({(0, 0)}),
            FactKind.NOOK: lambda: len(usable(beside(land.keys() - self.land.keys()))),
            FactKind.TIGHT_GAP: tightest,
            FactKind.LINK: lambda: (
                max(self.points(land | {e: f"{letter}0"}) for e in free or [(99, 99)]) - self.points(land)
            ),
            FactKind.CHANCES: lambda: sum(self.offer(land, number) > 0 for number in self.to_come),
            FactKind.HOLES: lambda: len((beside(land) & set().union(*self.grids(land))) - land.keys() - free),
            FactKind.FITS: lambda: sum(map(fits, self.to_come)),
            FactKind.CASTLE_SIDES: lambda: len(beside([(0, 0)]) & free),
            FactKind.POCKETS: lambda: len(patches(self.grids(land)[0] - land.keys())),
            **dict.fromkeys(
                (FactKind.GIVES_UP, FactKind.FORCES), lambda: self.outlast(move, land, fact.dominoes, self.turns)
            ),
            FactKind.QUEST_ROOM: lambda: len(openings()),
            FactKind.QUEST_WAYS: lambda: len({frozenset((a, b)) for a in openings() for b in beside([a]) & free}),
            FactKind.BARE_REGION: lambda: max(map(len, bare_regions()), default=0),
            FactKind.BARE_ROOM: lambda: len(beside(set().union(*bare_regions())) & free),
            FactKind.COSTS: lambda: self.total(self.land, quests=False) - self.total(land, quests=False),
            FactKind.FREES: lambda: self.total(land, quests=False) - self.total(self.land, quests=False),
            FactKind.GROWING_CROWN: lambda: (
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
            FactKind.LEADER: lambda: plate(target or 0),
            FactKind.HARM: lambda: 0 if target is None else min(self.covering_costs(land_of(self.position, target))),
        }

    def pick_figures(self, number: int) -> dict[FactKind, Callable[[], int]]:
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
            FactKind.PICK_SCORES: lambda: self.offer(land, number),
            FactKind.PAIRS: pairs,
            FactKind.CROWNS: lambda: sum(int(face[1]) for face in faces if face[0] == self.letter),
            FactKind.LAND: largest,
            FactKind.SERVES: lambda: sum(bool(re.fullmatch(useful, face)) for face in faces),
            FactKind.PICK_FORCES: lambda: number in named and self.outlast(Pick(number), land, named, self.turns + 1),
            FactKind.DISCARDED: can_lay,
            FactKind.BY_THE_CASTLE: lambda: any(
                not (e.keys() - land) & beside([(0, 0)]) for e in self.ways(land, number)
            ),
            FactKind.BRINGS_A_GIANT: lambda: not (number < 0 and min(self.covering_costs(land)) == fact.count),
            FactKind.FOOTPRINTS: lambda: number > 48 and any("*" in face for face in land.values()),
            FactKind.ORDER: lambda: row.index(number) + 1,
        }

    def outlast(self, move: Move, land: Land, hand: Sequence[int], turns: int) -> bool:
        """The better move must keep every goal that is named, and the worse none."""
        return (all if move == self.moves[0] else any)(self.keeps(goal, land, hand, turns) for goal in self.fact.goals)
