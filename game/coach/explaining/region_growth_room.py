"""Finds facts about how much room each of two placements leaves for a region to grow."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.kingdom_measures import Goal, crowns_of, is_alive, regions_of, room_beside, squares_of
from game.coach.explaining.move_pair import Comparison
from game.rules import CASTLE, Kingdom, Region, Square, Terrain
from game.rules.bonuses import MIDDLE_KINGDOM
from game.rules.quests import LOST_CORNER

_PROSPECTS = (0, 0.5, 0.75, 0.88, 0.95, 1)  # The share of its growth that a region keeps, by its free neighbours.
_CRAMPED = 0.25  # The share of its space that a region must lose.
_SNUG = 2  # The most free squares beside a domino in a nook.
_NEAR, _FAR = 2, 3  # Steps.


class RoomToGrow:
    """Compares the room that one terrain has to grow after a better and a worse placement of a domino.

    Each public method looks for one way in which the worse placement leaves less room, and yields it as a `MoveFact`.
    """

    def __init__(self, pair: Comparison, terrain: Terrain) -> None:
        self._pair, self._terrain = pair, terrain
        self._squares, self._crowns = squares_of(pair.to_come, terrain), crowns_of(pair.to_come, terrain)

    def hemmed_in(self, least: float) -> Iterator[MoveFact]:
        """Yields a reason against the worse of two placements if it leaves fewer free squares by a promising region.

        `least` is the smallest loss worth reporting, as a fraction of the region's expected growth.
        """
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
                yield MoveFact(FactKind.ROOM, len(open_), len(shut), *self._supply(good), self._terrain, squares=lit)

    def cramped(self, least: int, share: float = _CRAMPED) -> Iterator[MoveFact]:
        """Yields a reason against the worse of two placements if it leaves less space near a promising region.

        Space means free squares within two steps, except any whose use would lose a bonus or quest for the castle's
        position. The loss must be at least `least` squares, and at least the fraction `share` of the space.
        """
        pair, (good, bad) = self._pair, self._pair.both(self._main)
        if not (good and bad):
            return
        goal = _castles_goal(pair)
        wide, narrow = _space(pair.good, good.squares, goal), _space(pair.bad, bad.squares, goal)
        if len(wide) - len(narrow) >= max(least, share * len(wide)):
            keys, lit = (goal.key,) if goal else (), pair.lit(good.squares.intersection(pair.kingdom.faces), wide)
            yield MoveFact(
                FactKind.SPACE, len(wide), len(narrow), *self._supply(good), self._terrain, keys, squares=lit
            )

    def no_fresh_start(self) -> Iterator[MoveFact]:
        """Yields a reason against the worse of two placements if it uses up a side of the castle.

        It applies only if the terrain being compared then has no promising region, and so must start a new one.
        """
        good, bad = self._pair.both(lambda after: room_beside(after, [CASTLE]))
        if len(good) > len(bad) and self._squares and not self._main(self._pair.bad):
            lit = self._pair.lit(good - bad)
            yield MoveFact(
                FactKind.CASTLE_SIDES, len(good), len(bad), self._squares, terrain=self._terrain, squares=lit
            )

    def crowded_castle(self) -> Iterator[MoveFact]:
        """Yields a reason against the worse of two placements if it leaves less room by the castle for a new region.

        It applies only if the terrain being compared has no promising region after either placement.
        """
        pair, goal = self._pair, _castles_goal(self._pair)
        wide, narrow = pair.both(lambda after: _space(after, [CASTLE], goal))
        if len(wide) > len(narrow) > 0 and self._squares and not any(pair.both(self._main)):
            fact = MoveFact(FactKind.CASTLE_ROOM, len(wide), len(narrow), self._squares, terrain=self._terrain)
            yield replace(fact, goals=(goal.key,) if goal else (), squares=pair.lit(wide - narrow))

    def split_up(self) -> Iterator[MoveFact]:
        """Yields a reason against the worse of two placements if it leaves a terrain in more separate regions.

        It applies only if the better placement adds to a region that can still grow.
        """
        pair = self._pair
        good, bad = pair.both(lambda after: regions_of(after, self._terrain))
        old = set(regions_of(pair.kingdom, self._terrain))
        grown = self._most_hopeful(each for each in good if each not in old and room_beside(pair.good, each.squares))
        if grown and len(good) < len(bad):
            lit = pair.lit(grown.squares.intersection(pair.kingdom.faces))
            yield MoveFact(FactKind.PIECES, len(good), len(bad), *self._supply(grown), self._terrain, squares=lit)

    def stretched(self) -> Iterator[MoveFact]:
        """Yields a fact if the worse move makes the kingdom taller or wider, at the cost of room for the terrain.

        A kingdom's size is limited, so growing on one side puts squares on the other side out of reach.
        """
        pair, main = self._pair, self._main(self._pair.good)
        if main is None:
            return
        goal, (good, bad) = _castles_goal(pair), pair.both(lambda after: after.bounds)
        wide = _space(pair.good, main.squares, goal, _FAR)
        if not (same := self._main(pair.bad)) or len(_space(pair.bad, same.squares, goal, _FAR)) >= len(wide):
            return
        left, top, right, bottom = pair.bad.reach
        if bad.height > good.height and (lost := [each for each in wide if not top <= each.y <= bottom]):
            yield MoveFact(FactKind.ROWS, good.height, bad.height, terrain=self._terrain, squares=pair.lit(lost))
        if bad.width > good.width and (lost := [each for each in wide if not left <= each.x <= right]):
            yield MoveFact(FactKind.COLUMNS, good.width, bad.width, terrain=self._terrain, squares=pair.lit(lost))

    def _main(self, kingdom: Kingdom) -> Region | None:
        own = regions_of(kingdom, self._terrain)
        return self._most_hopeful(each for each in own if room_beside(kingdom, each.squares))

    def _most_hopeful(self, regions: Iterable[Region]) -> Region | None:
        hopes = {region: region.crowns * self._squares + len(region.squares) * self._crowns for region in regions}
        return max(filter(hopes.get, hopes), key=hopes.__getitem__, default=None)

    def _supply(self, region: Region) -> tuple[int, int]:
        """Returns how much of the terrain is on the dominoes that the player may yet get, as (squares, crowns).

        Only what `region` needs is counted, and the other number is 0. It needs squares if it has a crown, and crowns
        if it has none.
        """
        return (self._squares, 0) if region.crowns else (0, self._crowns)


def tucked_in(pair: Comparison, terrain: Terrain) -> Iterator[MoveFact]:
    """Yields a fact if the better move puts the domino in a tight corner, while the worse uses up open space."""
    goal = _castles_goal(pair)
    snug, open_ = pair.both(lambda after: _space(after, after.faces.keys() - pair.kingdom.faces.keys(), goal, 1))
    if len(snug) <= _SNUG < len(open_) and squares_of(pair.to_come, terrain):
        keys = (goal.key,) if goal else ()
        yield MoveFact(FactKind.NOOK, len(snug), len(open_), terrain=terrain, goals=keys, squares=pair.lit(open_))


def _castles_goal(pair: Comparison) -> Goal | None:
    """Returns the bonus for a central castle or the quest for a castle in a corner, or None if neither applies.

    One applies if this game uses it, and it is still possible after each of the two compared moves.
    """
    goals: list[Goal] = [MIDDLE_KINGDOM, LOST_CORNER]
    kept = (each for each in goals if is_alive(each, pair.good, 0) and is_alive(each, pair.bad, 0))
    return next((each for each in kept if each in pair.goal_gains), None)


def _space(kingdom: Kingdom, start: Iterable[Square], goal: Goal | None, steps: int = _NEAR) -> frozenset[Square]:
    def keeps_goal(square: Square) -> bool:
        bounds = kingdom.bounds.including(square)
        if goal is MIDDLE_KINGDOM:
            return max(map(abs, bounds)) <= kingdom.size // 2
        return goal is None or CASTLE in bounds.corners

    near = frozenset(filter(keeps_goal, room_beside(kingdom, start)))
    for _ in range(steps - 1):
        near = near.union(filter(keeps_goal, room_beside(kingdom, near)))
    return near
