"""The room that a placement leaves a region to grow in."""

from collections.abc import Iterable, Iterator

from game.coach.explaining.comparison import Comparison
from game.coach.explaining.facts import Fact, Why
from game.coach.explaining.measures import Goal, crowns_of, is_alive, regions_of, room_beside, squares_of
from game.rules import CASTLE, Kingdom, Region, Square, Terrain
from game.rules.bonuses import MIDDLE_KINGDOM
from game.rules.quests import LOST_CORNER

_PROSPECTS = (0, 0.5, 0.75, 0.88, 0.95, 1)  # The share of its growth that a region keeps, by its free neighbours.
_CRAMPED = 0.25  # The share of its space that a region must lose.


class Growth:
    """Of one terrain, in the two kingdoms."""

    def __init__(self, pair: Comparison, terrain: Terrain) -> None:
        self._pair, self._terrain = pair, terrain
        self._squares, self._crowns = squares_of(pair.to_come, terrain), crowns_of(pair.to_come, terrain)

    def hemmed_in(self, least: float) -> Iterator[Fact]:
        """If the worse move takes at least this share of the main region's prospects."""
        pair, good = self._pair, self._main(self._pair.good)
        if good is None:
            return
        old = good.squares.intersection(pair.kingdom.faces)
        same = old or pair.bad.faces.keys() - pair.kingdom.faces.keys()
        if bad := self._most_hopeful(each for each in regions_of(pair.bad, self._terrain) if each.squares & same):
            open_, shut = room_beside(pair.good, good.squares), room_beside(pair.bad, bad.squares)
            kept, left = (_PROSPECTS[min(len(room), len(_PROSPECTS) - 1)] for room in (open_, shut))
            if kept - left >= least:
                lit = pair.lit(old, open_)
                yield Fact(Why.ROOM, len(open_), len(shut), *self._supply(good), self._terrain, squares=lit)

    def cramped(self, least: int) -> Iterator[Fact]:
        """Looks a whole domino out from the main region, and not at squares that would spoil the castle's place."""
        pair, (good, bad) = self._pair, self._pair.both(self._main)
        if not (good and bad):
            return
        goals: list[Goal] = [MIDDLE_KINGDOM, LOST_CORNER]
        kept = (each for each in goals if is_alive(each, pair.good, 0) and is_alive(each, pair.bad, 0))
        goal = next((each for each in kept if each in pair.goal_gains), None)
        wide, narrow = _space(pair.good, good, goal), _space(pair.bad, bad, goal)
        if len(wide) - len(narrow) >= max(least, _CRAMPED * len(wide)):
            keys, lit = (goal.key,) if goal else (), pair.lit(good.squares.intersection(pair.kingdom.faces), wide)
            yield Fact(Why.SPACE, len(wide), len(narrow), *self._supply(good), self._terrain, keys, squares=lit)

    def no_fresh_start(self) -> Iterator[Fact]:
        good, bad = self._pair.both(lambda after: room_beside(after, [CASTLE]))
        if len(good) > len(bad) and self._squares and not self._main(self._pair.bad):
            lit = self._pair.lit(good - bad)
            yield Fact(Why.CASTLE_SIDES, len(good), len(bad), self._squares, terrain=self._terrain, squares=lit)

    def _main(self, kingdom: Kingdom) -> Region | None:
        own = regions_of(kingdom, self._terrain)
        return self._most_hopeful(each for each in own if room_beside(kingdom, each.squares))

    def _most_hopeful(self, regions: Iterable[Region]) -> Region | None:
        hopes = {region: region.crowns * self._squares + len(region.squares) * self._crowns for region in regions}
        return max(filter(hopes.get, hopes), key=hopes.__getitem__, default=None)

    def _supply(self, region: Region) -> tuple[int, int]:
        """Squares or crowns to come, whichever it needs."""
        return (self._squares, 0) if region.crowns else (0, self._crowns)


def _space(kingdom: Kingdom, region: Region, goal: Goal | None) -> frozenset[Square]:
    def keeps_goal(square: Square) -> bool:
        bounds = kingdom.bounds.including(square)
        if goal is MIDDLE_KINGDOM:
            return max(map(abs, bounds)) <= kingdom.size // 2
        return goal is None or CASTLE in bounds.corners

    near = frozenset(filter(keeps_goal, room_beside(kingdom, region.squares)))
    return near.union(filter(keeps_goal, room_beside(kingdom, near)))
