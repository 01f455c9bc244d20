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

    def _adds_more(self) -> bool:
        good, bad = self._picks
        adds_to_it = self.letter in (face[0] for face in self.faces(bad)) and bool(self._places(bad))
        is_ahead = self.offer(self.land, [good]) >= self.offer(self.land, [bad])
        return self.can_make(self.land, [good]) and is_ahead and adds_to_it == bool(self.fact.worse)

    def _worths(self) -> list[int]:
        return [self.worth(self.land, [each]) for each in self._picks]

    def pick_grows(self) -> bool:
        good, bad = self._worths()
        return self._adds_more() and good >= bad

    def first_crown(self) -> bool:
        old = [self.land[spot] for spot in self.lit & self.land.keys()]
        is_bare = bool(old) and all(face == f"{self.letter}0" for face in old)
        return is_bare and self._crowns(self.letter) == [self.fact.crowns, 0] and self.pick_grows()

    def pick_builds(self) -> bool:
        """One more square, with one crown, must add the points claimed on some free side of the region."""
        (good, bad), fact = self._worths(), self.fact
        ways = (e for e in self.ways(self.land, self._picks[0]) if (fact.size, fact.crowns) in self.made(self.land, e))
        gains = {
            self.points(way | {spot: f"{self.letter}1"}) - self.points(way)
            for way in ways
            for spot in beside(self.lit) & self.open_spots(way)
        }
        is_ahead = self.offer(self.land, self._picks[:1]) >= self.offer(self.land, self._picks[1:])
        return is_ahead and max(gains, default=0) >= fact.better and fact.worse == max(0, bad - good) and self.turns > 0

    def pick_scores(self) -> bool:
        return self._worths() == [self.fact.better, self.fact.worse] and self.fact.better > self.fact.worse

    def pick_matches(self) -> bool:
        can_match = [self.can_match_both(self.land, each) for each in self._picks]
        return can_match == [True, False] and self.names_halves(self._picks[0])

    def pick_joins(self) -> bool:
        joined = sum(bool(region & self.lit) for region in self.regions(self.land))
        return joined > 1 and self.pick_grows() and not self.can_make(self.land, self._picks[1:])

    def pick_crowns(self) -> bool:
        return self._crowns() == [self.fact.crowns, self.fact.worse] and self.fact.crowns > self.fact.worse

    def common_crown(self) -> bool:
        faces = [face for each in self.position.unseen for face in self.faces(each.number)]
        common, rare = (fmean(face[0] == each for face in faces) for each in (self.letter, self.fact.terrains[0].value))
        return common > rare and self._crowns(self.letter)[0] > 0 < self._crowns(self.fact.terrains[0].value)[1]

    def pairs(self) -> bool:
        partner = self.fact.dominoes[0]
        return partner in self.held and self.can_make(self.land, self._hand(partner, self._picks[0]))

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

    def order(self) -> bool:
        """The rival's king must be able to stand between the two picks, or on the first."""
        (first, second), (good, bad), rival = self._picks, self._worths(), self.fact.rival
        between = [slot.seat for slot in self.position.next_row if first <= slot.domino.number < second]
        is_passed = rival != self.seat and (rival in between or (None in between and rival in self.later_kings))
        return self.position.rows_to_come > 0 and is_passed and self.fact.worse == max(0, bad - good)

    def twins(self) -> bool:
        good, bad = (sorted(self.faces(each)) for each in self._picks)
        return good == bad and self.order()
