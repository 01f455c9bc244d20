"""The claims about who will pick what. Only what they rest on can be checked."""

from build_scripts.claims.recount import Land, Recount, land_of, referee
from game.coach.explaining.fact_kinds import FactKind
from game.rules import Pick


class ForecastClaims(Recount):
    @property
    def _theirs(self) -> Land:
        return land_of(self.position, self.fact.rival or 0)

    def _can_take(self) -> bool:
        """Whether the rival has, or can still pick, the dominoes. If it is called certain, nobody else may pick."""
        fact, worse = self.fact, self.moves[1]
        own = {slot.domino.number for slot in self.position.next_row if slot.seat == fact.rival}
        left = set(self.free) - ({worse.number} if isinstance(worse, Pick) else set())
        is_alone = set(self.later_kings) == {fact.rival}
        can_pick = self.later_kings.count(fact.rival or 0) >= len(set(fact.dominoes) - own) > 0
        return fact.rival != self.seat and can_pick and left | own >= set(fact.dominoes) and is_alone >= fact.is_certain

    def _comes_between(self) -> bool:
        """Whether the rival picks before the mover's other king."""
        return self.seat in self.later_kings and self.rival_picks_first

    def _has_its_worth(self) -> bool:
        """Whether the domino can score the points claimed, if any, for the rival."""
        return self.fact.better in (0, self.worth(self._theirs, self.fact.dominoes, self.fact.rival))

    def waits(self) -> bool:
        good, bad = ([move.number] for move in self.moves if isinstance(move, Pick))
        worths = [self.worth(self._theirs, good, self.fact.rival), self.at_most(self._theirs, bad, self.fact.rival)]
        return self._comes_between() and (not self.fact.better or worths == [self.fact.better, self.fact.worse])

    def _gain(self, land: Land) -> int:
        return self.total(self.sensible_ends(land, self.fact.dominoes)[0]) - self.total(land)

    def spoils_a_pick(self) -> bool:
        (good, bad), hand = self.after, self.fact.dominoes
        is_spoilt = not self.ways(bad, hand[0]) or self._gain(good) > self._gain(bad)
        return is_spoilt and bool(self.ways(good, hand[0])) and self.picks_again and self._can_take()

    def leaves_both(self) -> bool:
        row = [slot.domino.number for slot in self.position.next_row]
        crowned = [e for e in row if any(face[0] == self.letter and referee.crowns(face) for face in self.faces(e))]
        return self._can_take() and crowned == list(self.fact.dominoes) and len(crowned) == 2

    def leaves_points(self) -> bool:
        fact, land = self.fact, self._theirs
        taken, instead = self.worth(land, fact.dominoes, fact.rival), self.at_most(land, fact.others, fact.rival)
        return self._can_take() and fact.better == taken > instead == fact.worse

    def also_denies(self) -> bool:
        return self._can_take() and self._has_its_worth() and self.moves[0] == Pick(*self.fact.dominoes)

    def leaves_a_match(self) -> bool:
        [number] = self.fact.dominoes
        return (
            self._can_take()
            and self.should_match_both(self._theirs, number, self.fact.rival)
            and self.names_halves(number)
        )

    def takes_both(self) -> bool:
        both = {self.fact.dominoes[0], *(move.number for move in self.moves[:1] if isinstance(move, Pick))}
        having = {each for each in self.free if self.letter in (face[0] for face in self.faces(each))}
        is_next = self.later_kings[:1] == [self.seat]
        return (
            is_next
            and len(both) == 2
            and self._can_take()
            and (having == both if self.letter else self._has_its_worth())
        )

    def leaves_a_goal(self) -> bool:
        bonuses = [each for each in self.position.rules.bonuses if each.key in self.fact.goals]
        if bonuses:
            return self._can_take() and all(self.position.may_earn(each, self.fact.rival or 0) for each in bonuses)
        return self._can_take() and self.offer(self._theirs, self.fact.dominoes) > 0

    def foists(self) -> bool:
        return self._can_take() and not self.ways(self._theirs, self.fact.others[0])

    def foists_a_giant(self) -> bool:
        return self._can_take() and self.fact.others[0] < 0

    def leaves_footprints(self) -> bool:
        return self._can_take() and self.fact.dominoes[0] > 48


FORECASTS = {kind for kind in FactKind if kind.value in vars(ForecastClaims)}
