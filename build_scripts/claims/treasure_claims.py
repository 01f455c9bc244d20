"""The claims about treasures, gems and skulls."""

from build_scripts.claims.forecast_claims import ForecastClaims
from build_scripts.claims.recount import Land, Spot, beside, land_of, referee
from game.coach.explaining.fact_kinds import FactKind
from game.rules import Move, Pick, SetGem


class TreasureClaims(ForecastClaims):
    def _gems(self, seat: int) -> list[str]:
        return [each.gem.value for each in self.position.kingdoms[seat].gems]

    def _found(self, before: Land, after: Land) -> int:
        return min(len(referee.patchworks(after) - referee.patchworks(before)), self.position.supply.left)

    def _is_sure(self, held: list[str], offer: list[str], pile: list[str], blocks: int) -> bool:
        """Whether some choice of gems makes five, whichever ones the pile turns up."""
        if referee.has_five(held) or not blocks:
            return bool(referee.has_five(held))
        if len(offer) < 2 and pile:
            return all(self._is_sure(held, [*offer, gem], _without(pile, gem), blocks) for gem in set(pile))
        return any(self._is_sure([*held, gem], _without(offer, gem), pile, blocks - 1) for gem in offer)

    def _wins_with(self, move: Move, land: Land) -> bool:
        supply, held = self.position.supply, self._gems(self.seat)
        offer, pile = ([gem.value for gem in each] for each in (supply.offer, supply.unseen))
        if not isinstance(move, SetGem):
            return self._is_sure(held, offer, pile, self._found(self.land, land))
        waiting = len(referee.patchworks(land)) - len(held) - 1
        return self._is_sure([*held, move.gem.value], _without(offer, move.gem.value), pile, waiting)

    def wins(self) -> bool:
        return [*map(self._wins_with, self.moves, self.after)] == [True, False]

    def leaves_the_fifth(self) -> bool:
        held, offer = self._gems(self.fact.rival or 0), [gem.value for gem in self.position.supply.offer]
        left = (_without(offer, move.gem.value) for move in self.moves if isinstance(move, SetGem))
        can_win = [any(referee.has_five([*held, gem]) for gem in each) for each in left]
        return can_win == [False, True] and self.fact.rival != self.seat

    def _is_the_region(self, land: Land) -> bool:
        figures = len(self.lit), self._crowns(land)
        return self.lit in self.regions(land) and figures == (self.fact.size, self.fact.crowns)

    def _crowns(self, land: Land) -> int:
        return sum(referee.crowns(land[spot]) for spot in self.lit)

    def _is_ruined(self, land: Land) -> bool:
        return any(self.lit <= region and self.has_skull(land, region) for region in self.regions(land))

    def skull(self) -> bool:
        return self._is_the_region(self.land) and [*map(self._is_ruined, (self.land, *self.after))] == [
            False,
            False,
            True,
        ]

    spreads_a_skull = skull

    def _is_crowned_more(self) -> bool:
        good, bad = self.after
        return self._is_the_region(good) and self._crowns(good) > self._crowns(bad) and not self._is_ruined(good)

    def gem_scores(self) -> bool:
        good, bad = (self.total(land) - self.total(self.land) for land in self.after)
        return self._is_crowned_more() and self.fact.better == good > bad == self.fact.worse

    def gem_grows(self) -> bool:
        return self._is_crowned_more() and bool(beside(self.lit) & self.open_spots(self.land)) and self.turns > 0

    def new_kind(self) -> bool:
        good, bad = (len({*self._gems(self.seat), each.gem.value}) for each in self.moves if isinstance(each, SetGem))
        return self.fact.better == good > bad

    def finds(self) -> bool:
        good, bad = (self._found(self.land, land) for land in self.after)
        return good > bad == self.fact.worse

    def finds_a_skull(self) -> bool:
        has_skulls = all("x" in str(referee.GEMS[gem.value]) for gem in self.position.supply.offer)
        return has_skulls and self._found(self.land, self.after[1]) > 0 == self._found(self.land, self.after[0])

    def _finds_the_lit(self, land: Land, number: int, seat: int) -> bool:
        """Whether a domino can find a treasure in the lit block, with the player one gem short if that is claimed."""
        held, block = self._gems(seat), min(self.lit)
        is_one_short = any(referee.has_five([*held, gem]) for gem in referee.GEMS)
        blocks: set[Spot] = set().union(*(referee.patchworks(way) for way in self.ways(land, number)))
        return block in blocks - referee.patchworks(land) and is_one_short >= self.fact.better

    def finds_next(self) -> bool:
        (good, bad), [number] = self.after, self.fact.dominoes
        return self._finds_the_lit(good, number, self.seat) and not self.can_find(bad, [number])

    def pick_finds(self) -> bool:
        good, bad = (move.number for move in self.moves if isinstance(move, Pick))
        return self._finds_the_lit(self.land, good, self.seat) and not self.can_find(self.land, [bad])

    def leaves_a_treasure(self) -> bool:
        [number], rival = self.fact.dominoes, self.fact.rival or 0
        return self._can_take() and self._finds_the_lit(land_of(self.position, rival), number, rival)


def _without(gems: list[str], gem: str) -> list[str]:
    index = gems.index(gem)
    return gems[:index] + gems[index + 1 :]


OF_TREASURES = {kind for kind in FactKind if kind.value in vars(TreasureClaims)}
