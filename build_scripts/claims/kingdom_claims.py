"""The claims about two moves that change a kingdom: placements, and a giant's moves."""

from itertools import product

from build_scripts.claims.recount import Land, Recount, Spot, beside, land_of, patches, referee
from game.rules import Cover, Move, Send

_CASTLE = {(0, 0)}


class KingdomClaims(Recount):
    def _new(self, land: Land) -> set[Spot]:
        return land.keys() - self.land.keys()

    def _touched(self, land: Land) -> int:
        """The old regions of the terrain that the new half of that terrain touches."""
        halves = [spot for spot in self._new(land) if land[spot][0] == self.letter]
        return sum(bool(region & beside(halves)) for region in self.regions(self.land))

    def _makes_the_region(self) -> bool:
        return (self.fact.size, self.fact.crowns) in self.made(self.land, self.after[0])

    def _usable(self, land: Land) -> set[Spot]:
        """The open spots, less any that would lose a goal for the castle that both moves keep."""
        goals = set(self.position.rules.tiles) & {"middle_kingdom", "lost_corner"}
        kept = sorted(goal for goal in goals if all(self.keeps(goal, each, [], 1) for each in self.after))[-1:]
        return {e for e in self.open_spots(land) if all(self.keeps(goal, land | {e: "W0"}, [], 1) for goal in kept)}

    def _sides(self, land: Land) -> set[Spot]:
        return beside(_CASTLE) & self.open_spots(land)

    def _gains(self) -> list[int]:
        return [self.total(land) - self.total(self.land) for land in self.after]

    def _admits_the_giant(self) -> bool:
        domino = self.position.in_hand
        return domino is None or domino.number > 0 or "giants" in self.fact.spared

    def points_now(self) -> bool:
        finds = self.position.supply.left and referee.patchworks(self.after[1]) - referee.patchworks(self.land)
        is_fair = not finds or "treasures" in self.fact.spared
        return (
            is_fair
            and self._admits_the_giant()
            and self._gains() == [self.fact.better, self.fact.worse]
            and self.fact.better > self.fact.worse
        )

    def scores(self) -> bool:
        return self.points_now() and self._makes_the_region()

    def scores_sooner(self) -> bool:
        good, bad = self._gains()
        return bad - good == self.fact.better > 0

    def _spots(self, land: Land, number: int) -> list[set[Spot]]:
        """Those where a domino matches on both halves."""
        return [way.keys() - land.keys() for way in self.ways(land, number) if self.matches_both(land, way)]

    def _keeps_a_match(self) -> bool:
        [number] = self.fact.dominoes
        return self.lit in self._spots(self.after[0], number) and self.names_halves(number)

    def matches_next(self) -> bool:
        return self._keeps_a_match() and not self._spots(self.after[1], *self.fact.dominoes)

    def second_spot(self) -> bool:
        own, theirs = (self._spots(self.after[1], *each) for each in (self.fact.dominoes, self.fact.others))
        has_two = any(not each & self.lit for each in self._spots(self.after[0], *self.fact.others))
        return (
            self._keeps_a_match() and has_two and bool(own and theirs) and all(a & b for a, b in product(own, theirs))
        )

    def extra_spot(self) -> bool:
        bad, [number] = self.after[1], self.fact.dominoes
        halves = [
            way.items() - self.after[0].items()
            for way in self.ways(self.after[0], number)
            if self.matches_both(self.after[0], way)
        ]
        others = [way.items() - bad.items() for way in self.ways(bad, number) if self.matches_both(bad, way)]
        is_lost = any(dict(each).keys() == self.lit and each not in others for each in halves)
        return self.names_halves(number) and is_lost and len(self.lit & bad.keys()) == self.fact.worse

    def fills_a_link(self) -> bool:
        (good, bad), [spot] = self.after, self.lit
        joins = spot in self.open_spots(good) and sum(bool(each & beside([spot])) for each in self.scoring(good)) > 1
        is_filled = spot in bad and bad[spot][0] == self.fact.terrains[0].value != self.letter
        return joins and is_filled and self._is_not_joined_already()

    def _is_not_joined_already(self) -> bool:
        good, bad = map(self.regions, self.after)
        return len(bad) >= len(good)

    def joins_next(self) -> bool:
        good, bad = (
            [
                e.keys() - land.keys()
                for e in self.ways(land, *self.fact.dominoes)
                if len(self.regions(e)) < len(self.regions(land))
            ]
            for land in self.after
        )
        return self.lit in good and not bad and self._is_not_joined_already()

    def catches_up(self) -> bool:
        (good, bad), (now, sooner), hand = self.after, self._gains(), self.fact.dominoes
        is_level = now < sooner and now + self.worth(good, hand) >= sooner + self.at_most(bad, hand)
        return is_level and self._touched(good) > 0 == self._touched(bad)

    def both_halves(self) -> bool:
        gains = self._gains()
        matches = [self.matches_both(self.land, land) for land in self.after]
        is_cut_off = self._touched(self.after[0]) > 0 == self._touched(self.after[1])
        return (
            is_cut_off
            and self._admits_the_giant()
            and matches == [True, False]
            and gains == [self.fact.better, self.fact.worse]
            and gains[0] >= gains[1]
        )

    def crowned_half(self) -> bool:
        good, bad = self.after
        connects = any(bad[e][0] == bad[new][0] for new in self._new(bad) for e in beside([new]) & self.land.keys())
        return (
            self.attaches()
            and connects
            and {good[e][0] for e in self._new(good) if referee.crowns(good[e])} == {self.letter}
        )

    def keeps_a_spot(self) -> bool:
        (good, bad), hand = self.after, self.fact.dominoes
        return self.fact.better == self.worth(good, hand) > self.at_most(bad, hand) == self.fact.worse

    keeps_spots = keeps_a_spot

    def joins(self) -> bool:
        is_joined = self._touched(self.after[0]) > max(1, self._touched(self.after[1]))
        return self._makes_the_region() and is_joined and self._brings_a_crown()

    def attaches(self) -> bool:
        is_cut_off = self._touched(self.after[0]) > 0 == self._touched(self.after[1])
        return self._makes_the_region() and is_cut_off and self._brings_a_crown()

    def richer_region(self) -> bool:
        fact, poorer = self.fact, {size * crowns for size, crowns in self.made(self.land, self.after[1])}
        return self._makes_the_region() and fact.size * fact.crowns == fact.better > fact.worse == max(
            poorer, default=-1
        )

    def place_for(self) -> bool:
        return self.keeps_a_spot() and self.can_make(self.after[0], self.fact.dominoes)

    def takes_the_place(self) -> bool:
        good, bad = self.after
        spots = (end.keys() - good.keys() for end in self.sensible_ends(good, self.fact.dominoes))
        return self.place_for() and self.lit in spots and bool(self.lit & self._new(bad))

    def _brings_a_crown(self) -> bool:
        """Whether the domino that is named, if any, has a crown of the terrain."""
        return all(any(e[0] == self.letter and referee.crowns(e) for e in self.faces(n)) for n in self.fact.dominoes)

    def walls_in(self) -> bool:
        old = self.lit & self.land.keys()
        good, bad = (
            any(beside(e) & self.open_spots(land) for e in self.scoring(land) if e & (old or self._new(land)))
            for land in self.after
        )
        return good and not bad and self.turns > 0 and self._brings_a_crown()

    def link(self) -> bool:
        def can_link(land: Land) -> bool:
            free = self.open_spots(land)
            gaps = ({a, b} for a in free for b in {a} | (beside([a]) & free if self.fact.better == 2 else set()))
            own = self.regions(land)
            return any(sum(bool(region & beside(gap)) for region in own) > 1 for gap in gaps)

        return [*map(can_link, self.after)] == [True, False] and self.turns > 0 and self._is_not_joined_already()

    def cuts_the_path(self) -> bool:
        """Filling the path must join two regions after the better move, and the worse must put other land on it."""
        good, bad = self.after
        filled = good | dict.fromkeys(self.lit, f"{self.letter}0")
        joined = [e for e in self.regions(good) if any(e | self.lit <= whole for whole in self.regions(filled))]
        is_apart = not any(all(e & whole for e in joined) for whole in self.regions(bad))
        is_cut = any(bad[spot][0] != self.letter for spot in self.lit & bad.keys())
        crowned = [each for each in joined if any(referee.crowns(good[spot]) for spot in each)]
        return len(crowned) > 1 and is_apart and is_cut and self.lit <= self.open_spots(good) and self.turns > 0

    def _short_of_room(self) -> list[tuple[set[Spot], set[Spot]]]:
        """Each region, as it is after the better and the worse move, that has the free squares claimed."""
        fact, (good, bad) = self.fact, self.after
        wide, narrow = map(self._usable if fact.spared else self.open_spots, self.after)
        return [
            (one, other)
            for one, other in product(self.scoring(good), self.scoring(bad))
            if other & (one & self.land.keys() or self._new(bad))
            and self.lit in (other, beside(one) & wide)
            and fact.better == len(beside(one) & wide) > len(beside(other) & narrow) == fact.worse
            and fact.crowns == sum(referee.crowns(bad[spot]) for spot in other)
            and len(one) >= len(other)
            and self._brings_a_crown()
        ]

    def open_sides(self) -> bool:
        return bool(self._short_of_room()) and self.turns > 0

    def blocks(self) -> bool:
        """Other land must sit on a side that the better move keeps free, of a region that the worse does not add to."""
        bad = self.after[1]
        return self.turns > 0 and any(
            other <= self.land.keys() and bad[spot][0] == self.fact.terrains[0].value
            for _, other in self._short_of_room()
            for spot in beside(other) & self._new(bad) & self.open_spots(self.after[0])
        )

    def at_the_edge(self) -> bool:
        def outside(land: Land, region: set[Spot]) -> int:
            def is_beyond(spot: Spot) -> bool:
                is_too_far = any(len(set(e)) > self.size for e in zip(*land, spot, strict=True))
                return is_too_far or not all(self.is_alive(e, land | {spot: "W0"}, 0) for e in self.fact.spared)

            return sum(is_beyond(other) for spot in region for other in beside([spot]) - land.keys())

        good, bad = self.after
        return self.turns > 0 and any(outside(bad, other) > outside(good, one) for one, other in self._short_of_room())

    def dead_end(self) -> bool:
        def ground(land: Land, region: set[Spot]) -> set[Spot]:
            return set().union(*(patch for patch in patches(self.open_spots(land)) if patch & beside(region)))

        good, bad = self.after
        return len(self.lit) == self.fact.worse and any(
            ground(bad, other) == self.lit and len(ground(good, one)) >= 2 * len(self.lit)
            for one, other in product(self.scoring(good), self.scoring(bad))
            if other & (one & self.land.keys() or self._new(bad)) and any(referee.crowns(bad[e]) for e in other)
        )

    def shuts_out(self) -> bool:
        doors = [bool(beside(_CASTLE.union(*self.regions(land))) & self.open_spots(land)) for land in self.after]
        return doors == [True, False] and self.turns > 0

    def no_fit(self) -> bool:
        hand = self.fact.dominoes
        fits = [any(len(end) == len(land) + 2 * len(hand) for end in self.ends(land, hand)) for land in self.after]
        return fits == [True, False]

    def hole(self) -> bool:
        good, bad = (self.lit - land.keys() - self.open_spots(land) for land in self.after)
        return len(bad) > len(good) and self.turns > 0

    def narrow_gap(self) -> bool:
        bad = self.after[1]
        touching = self.touching(bad, self.lit)
        is_dead_end = any(beside([spot]) & self._usable(bad) == self.lit - {spot} for spot in self.lit)
        return is_dead_end and touching == {terrain.value for terrain in self.fact.terrains}

    def _needs_the_castle(self) -> bool:
        """Whether the terrain, if one is named, has no free square beside it after either move."""
        return not any(beside(e) & self.open_spots(land) for land in self.after for e in self.regions(land))

    def _uses_a_side(self) -> bool:
        good, bad = map(self._sides, self.after)
        return len(good) > len(bad) and bool(good & self.after[1].keys()) and self.turns > 0

    def castle_start(self) -> bool:
        return self._uses_a_side() and self._needs_the_castle() and not self._new(self.after[0]) & beside(_CASTLE)

    def castle_side(self) -> bool:
        return self._uses_a_side() and len(self._sides(self.after[1])) == self.fact.worse

    def hems_in(self) -> bool:
        good, bad = (sum(len(beside([e]) & self._usable(land)) for e in self._sides(land)) for land in self.after)
        is_beside = set() < self.lit <= beside(_CASTLE) & beside(self._new(self.after[1])) - self.after[1].keys()
        return good > bad and is_beside and self._needs_the_castle()

    def alongside(self) -> bool:
        good, bad = (sorted(x * x + y * y for x, y in self._new(land)) for land in self.after)
        return self.hems_in() and (good, bad) == ([1, 4], [1, 2])

    def needs_the_castle(self) -> bool:
        good, bad = (
            {frozenset(way.keys() - land.keys()) for way in self.ways(land, self.fact.dominoes[0])}
            for land in self.after
        )
        return len(good) > len(bad) and all(spot & beside(_CASTLE) for spot in good | bad)

    def nook(self) -> bool:
        good, bad = (len(beside(self._new(land)) & self._usable(land)) for land in self.after)
        return good <= 2 and bad > good + 1

    def pocket(self) -> bool:
        good, bad = (patches(self._usable(e) if self.fact.spared else self.open_spots(e)) for e in self.after)
        return len(self.lit) == self.fact.worse and self.lit in bad and any(self.lit < each for each in good)

    def notch(self) -> bool:
        good, bad = (len(beside(self.lit) & self.open_spots(land)) for land in self.after)
        return good > bad == 1 and sum(bool(each & beside(self.lit)) for each in self.regions(self.after[1])) > 1

    def _fills(self, axis: int) -> bool:
        good, bad = (len({spot[axis] for spot in land}) for land in self.after)
        return good < bad == self.size

    def full_width(self) -> bool:
        return self._fills(0)

    def full_height(self) -> bool:
        return self._fills(1)

    def gives_up(self) -> bool:
        hand = self.fact.dominoes
        return self.outlasts((self.after[0], hand), (self.after[1], hand), self.turns)

    forces = also_gives_up = gives_up

    def forces_a_discard(self) -> bool:
        (good, bad), [number] = self.after, self.fact.dominoes
        spots = (way.keys() - good.keys() for way in self.ways(good, number))
        return self.forces() and not self.ways(bad, number) and self.lit in spots

    def unfilled_gap(self) -> bool:
        return self.forces() and self.is_unfilled(self.after[1], self.fact.dominoes)

    def centres(self) -> bool:
        edges = {-(self.size // 2), self.size // 2}
        return [all({min(e), max(e)} == edges for e in zip(*land, strict=True)) for land in self.after] == [True, False]

    def quest_scores(self) -> bool:
        good, bad = (self.points(land) - self.points(self.land) for land in self.after)
        return good > bad == self.fact.worse

    def quest_spoilt(self) -> bool:
        return self.points(self.after[1]) < self.points(self.land) <= self.points(self.after[0])

    def quest_place_for(self) -> bool:
        good, bad = (self.offer(land, self.fact.dominoes) for land in self.after)
        return good > bad == self.fact.worse

    def quest_square(self) -> bool:
        bad, letter = self.after[1], self.letter
        if self.fact.goals[0].startswith("four_corners"):
            xs, ys = zip(*self.grids(bad)[0], strict=True)
            scoring = set(product((min(xs), max(xs)), (min(ys), max(ys))))
        else:
            scoring = set(product((-1, 0, 1), (-1, 0, 1)))
        return set() < self.lit <= scoring & self._new(bad) and all(bad[spot][0] != letter for spot in self.lit)

    def _lines(self, land: Land, *crowns: int) -> int:
        """The lines of three spots of which so many have a crown, and the rest are open."""
        crowned, free = {spot for spot in land if referee.crowns(land[spot])}, self.open_spots(land)
        steps = ((1, 0), (0, 1), (1, 1), (1, -1))
        lines = ({(x + dx * n, y + dy * n) for n in range(3)} for x, y in crowned | free for dx, dy in steps)
        return sum(line <= crowned | free and len(line & crowned) in crowns for line in lines)

    def crown_pair(self) -> bool:
        return self._lines(self.after[0], 2) > self._lines(self.after[1], 2) == self.fact.worse

    def crown_line(self) -> bool:
        return self._lines(self.after[0], 1, 2) > self._lines(self.after[1], 1, 2)

    def bare_region(self) -> bool:
        def largest(land: Land) -> int:
            bare = (e for e in self.regions(land, "WFLG") if not any(referee.crowns(land[spot]) for spot in e))
            return max((len(e) for e in bare if len(e) < 5 and beside(e) & self.open_spots(land)), default=0)

        return largest(self.after[0]) == self.fact.size > largest(self.after[1])

    def _giants_regions(self) -> list[int]:
        spots = (tuple(move.square) if isinstance(move, Cover | Send) else None for move in self.moves)
        return [sum(len(e) for e in self.scoring(self.land, "WFLGSM") if spot in e) for spot in spots]

    def covers(self) -> bool:
        return self._giants_regions() == [self.fact.better, self.fact.worse] and self.fact.better < self.fact.worse

    def frees(self) -> bool:
        return self._giants_regions() == [self.fact.better, self.fact.worse] and self.fact.better > self.fact.worse

    def growing_crown(self) -> bool:
        good, bad = (sum(referee.crowns(land[spot]) for spot in self.lit) for land in self.after)
        can_grow = bool(beside(self.lit) & self.open_spots(self.land))
        return good > bad and can_grow and not self.has_skull(self.land, self.lit)

    def _has_the_costs(self) -> bool:
        def least(move: Move) -> int:
            return min(self.covering_costs(land_of(self.position, move.seat))) if isinstance(move, Send) else 0

        is_named = isinstance(self.moves[0], Send) and self.moves[0].seat == self.fact.rival
        return is_named and [*map(least, self.moves)] == [self.fact.better, self.fact.worse]

    def harm(self) -> bool:
        return self._has_the_costs() and self.fact.better > self.fact.worse

    def leader(self) -> bool:
        ahead, behind = (self.position.points_so_far(move.seat) for move in self.moves if isinstance(move, Send))
        return self._has_the_costs() and ahead > behind

    def spare_crown(self) -> bool:
        _, land = (land_of(self.position, move.seat) for move in self.moves if isinstance(move, Send))
        own = [each for each in self.regions(land, "WFLGSM") if each & self.lit]
        return self._has_the_costs() and bool(own) and not any(beside(each) & self.open_spots(land) for each in own)
