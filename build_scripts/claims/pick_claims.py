"""The claims about the two dominoes of a better and a worse pick."""

from statistics import fmean

from build_scripts.claims.recount import Recount, Spot, beside
from game.rules import Pick


class PickClaims(Recount):
    @property
    def _picks(self) -> list[int]:
        return [move.number for move in self.moves if isinstance(move, Pick)]

    def _hand(self, *numbers: int) -> list[int]:
        row = [slot.domino.number for slot in self.position.next_row]
        return sorted(numbers, key=lambda each: (each in row, each))

    def _crowns(self, letters: str = "WFLGSM") -> list[int]:
        return [sum(int(face[1]) for face in self.faces(each) if face[0] in letters) for each in self._picks]

    def _places(self, number: int) -> set[frozenset[Spot]]:
        return {frozenset(way.keys() - self.land.keys()) for way in self.ways(self.land, number)}

    def _worths(self) -> list[int]:
        good, bad = self._picks
        return [self.worth(self.land, [good]), self.at_most(self.land, [bad])]

    def pick_scores(self) -> bool:
        return self._worths() == [self.fact.better, self.fact.worse] and self.fact.better > self.fact.worse

    also_scores = pick_scores

    def scores_sooner(self) -> bool:
        good, bad = self._picks
        return self.worth(self.land, [bad]) - self.at_most(self.land, [good]) == self.fact.better > 0

    def pick_grows(self) -> bool:
        return self.pick_scores() and self.can_make(self.land, self._picks[:1])

    def pick_joins(self) -> bool:
        return self.pick_grows() and sum(bool(region & self.lit) for region in self.regions(self.land)) > 1

    def _builds(self) -> bool:
        """Whether the better domino makes the region, with a free square left beside it."""
        ends = self.sensible_ends(self.land, self._picks[:1])
        has_room = any(self.lit in self.regions(end) and beside(self.lit) & self.open_spots(end) for end in ends)
        return has_room and self.can_make(self.land, self._picks[:1]) and self.turns > 0

    def pick_builds(self) -> bool:
        good, bad = self._worths()
        return self._builds() and self.fact.worse == max(0, bad - good)

    def pick_matches(self) -> bool:
        good, bad = self._picks
        is_alone = self.should_match_both(self.land, good) and not self.can_match_both(self.land, bad)
        return is_alone and self.names_halves(good)

    def nothing_to_match(self) -> bool:
        good, bad = ({face[0] for face in self.faces(each)} for each in self._picks)
        own = {face[0] for face in self.land.values()}
        return {each.value for each in self.fact.terrains} == good <= own and self.letter in bad - own

    def pick_crowns(self) -> bool:
        return self._crowns() == [self.fact.crowns, self.fact.worse] and self.fact.crowns > self.fact.worse

    def _is_commoner(self) -> bool:
        faces = [face for each in self.position.unseen for face in self.faces(each.number)]
        scarce = "".join(each.value for each in self.fact.terrains)
        common, *rare = (fmean(face[0] == each for face in faces) for each in (self.letter, *scarce))
        return common > max(rare) and self._crowns(scarce)[1] == self._crowns()[1] > 0

    def common_crown(self) -> bool:
        is_counted = self._crowns() == [self.fact.crowns, self.fact.worse]
        return self._is_commoner() and is_counted and self._crowns(self.letter)[0] > 0

    def common_land(self) -> bool:
        return self._is_commoner() and self._builds()

    def pairs(self) -> bool:
        [partner], fact = self.fact.dominoes, self.fact
        good, bad = (self._hand(partner, each) for each in self._picks)
        is_ahead = fact.better == self.worth(self.land, good) > self.at_most(self.land, bad) == fact.worse
        return partner in self.held and is_ahead and self.can_make(self.land, good)

    def pick_quest(self) -> bool:
        good, bad = (self.offer(self.land, [each]) for each in self._picks)
        return good > bad == self.fact.worse

    def serves(self) -> bool:
        def is_useful(face: str) -> bool:
            if self.fact.goals[0] == "bleak_king":
                return face[0] in "WFLG" and face[1] == "0"
            return face[0] == self.letter if self.letter else face[1] != "0"

        good, bad = (sum(map(is_useful, self.faces(each))) for each in self._picks)
        return good > bad == self.fact.worse

    def pick_forces(self) -> bool:
        (good, bad), fact = self._picks, self.fact
        is_lost = self.outlasts((self.land, fact.dominoes), (self.land, fact.others), self.turns + 1)
        return good in fact.dominoes and bad in fact.others and is_lost

    def fills_the_gap(self) -> bool:
        fits = frozenset(self.lit) in self._places(self._picks[0])
        return self.pick_forces() and fits and self.is_unfilled(self.land, self.fact.others)

    def discarded(self) -> bool:
        def fits(number: int) -> bool:
            hand = self._hand(*self.held, number)
            return any(self.ways(end, number) for end in self.ends(self.land, hand[: hand.index(number)]))

        return [*map(fits, self._picks)] == [True, False]

    def by_the_castle(self) -> bool:
        elsewhere = [any(not place & beside([(0, 0)]) for place in self._places(each)) for each in self._picks]
        return elsewhere == [True, False]

    def hard_to_place(self) -> bool:
        good, bad = (len(self._places(each)) for each in self._picks)
        return good > bad == self.fact.worse

    def brings_a_giant(self) -> bool:
        return [each < 0 for each in self._picks] == [False, True] and self.fact.better == max(
            0, min(self.covering_costs(self.land))
        )

    def footprints(self) -> bool:
        return [each > 48 for each in self._picks] == [True, False] and any("*" in e for e in self.land.values())

    def also_earlier(self) -> bool:
        """The rival's king must be able to stand between the two picks, or on the first."""
        (first, second), rival = self._picks, self.fact.rival
        between = [slot.seat for slot in self.position.next_row if first <= slot.domino.number < second]
        is_passed = rival != self.seat and (rival in between or (None in between and rival in self.later_kings))
        return self.position.rows_to_come > 0 and is_passed

    def order(self) -> bool:
        good, bad = self._worths()
        return self.also_earlier() and self.fact.worse == max(0, bad - good)

    earlier = also_earlier

    def early_discard(self) -> bool:
        return self.also_earlier() and not self._places(self._picks[0])

    def twins(self) -> bool:
        good, bad = (sorted(self.faces(each)) for each in self._picks)
        return good == bad and self.also_earlier()
