"""Regions, bonuses, totals and ranks."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM, Bonus
from game.rules.dominoes import Domino, Terrain
from game.rules.kingdom import Kingdom
from game.rules.moves import Place, Square
from game.rules.options import Rules


@dataclass(frozen=True, slots=True)
class Region:
    terrain: Terrain
    squares: frozenset[Square]
    crowns: int

    @property
    def points(self) -> int:
        return len(self.squares) * self.crowns


@dataclass(frozen=True, slots=True)
class Score:
    """A kingdom's points if the game ended now, and what breaks a tie."""

    regions: int
    middle_kingdom: int
    harmony: int
    head_start: int
    largest_region: int
    crowns: int
    other_bonuses: tuple[tuple[str, int], ...] = ()  # The key and the points of each that has no field of its own.

    def points_for(self, bonus: Bonus) -> int:
        points: int = getattr(self, bonus.key, dict(self.other_bonuses).get(bonus.key, 0))
        return points

    @property
    def total(self) -> int:
        others = sum(points for _key, points in self.other_bonuses)
        return self.regions + self.middle_kingdom + self.harmony + others + self.head_start

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.total, self.largest_region, self.crowns


class TieBreak(Enum):
    LARGEST_REGION = auto()
    CROWNS = auto()


@lru_cache(maxsize=256)
def regions(kingdom: Kingdom) -> tuple[Region, ...]:
    """Every region, the most valuable first."""
    faces, found = kingdom.faces, []
    waiting = dict(faces)
    while waiting:
        start, (terrain, _) = waiting.popitem()
        squares = [start]
        for square in squares:
            for other in square.neighbours():
                if other in waiting and waiting[other].terrain is terrain:
                    del waiting[other]
                    squares.append(other)
        found.append(Region(terrain, frozenset(squares), sum(faces[square].crowns for square in squares)))
    return tuple(sorted(found, key=lambda region: (-region.points, min(region.squares))))


def region_at(kingdom: Kingdom, square: Square) -> Region | None:
    return next((region for region in regions(kingdom) if square in region.squares), None)


def region_points(kingdom: Kingdom) -> int:
    return sum(region.points for region in regions(kingdom))


def gain(kingdom: Kingdom, domino: Domino, place: Place) -> int:
    """The region points that a placement adds."""
    return region_points(kingdom.with_domino(domino, place)) - region_points(kingdom)


@lru_cache(maxsize=64)
def richest_placement(kingdom: Kingdom, domino: Domino) -> tuple[int, Place] | None:
    """The most region points that a domino can add, and the place nearest the castle that does. None if none fits."""
    gains = ((gain(kingdom, domino, place), place) for place in kingdom.placements(domino))
    return max(gains, key=lambda each: (each[0], -sum(map(abs, (*each[1].a, *each[1].b)))), default=None)


def score(kingdom: Kingdom, rules: Rules, head_start: int = 0) -> Score:
    earned = {bonus.key: bonus.points for bonus in rules.bonuses if bonus.is_earned(kingdom)}
    return Score(
        regions=region_points(kingdom),
        middle_kingdom=earned.pop(MIDDLE_KINGDOM.key, 0),
        harmony=earned.pop(HARMONY.key, 0),
        head_start=head_start,
        largest_region=max((len(region.squares) for region in regions(kingdom)), default=0),
        crowns=kingdom.crowns,
        other_bonuses=tuple(earned.items()),
    )


def ranks(scores: Sequence[Score]) -> tuple[int, ...]:
    """Places from 1; players who tie in everything share one, as in 1, 1, 3."""
    return tuple(1 + sum(other.merit > own.merit for other in scores) for own in scores)


def tie_break(scores: Sequence[Score]) -> TieBreak | None:
    """What set the winners apart from a rival with the same total, if anything had to."""
    best = max(own.merit for own in scores)
    beaten = [own for own in scores if own.total == best[0] and own.merit < best]
    if not beaten:
        return None
    return TieBreak.CROWNS if any(own.largest_region == best[1] for own in beaten) else TieBreak.LARGEST_REGION


def dynasty_totals(games: Sequence[Sequence[int]]) -> tuple[int, ...]:
    """Each seat's sum, from each game's totals by seat."""
    return tuple(sum(totals) for totals in zip(*games, strict=True))


def dynasty_ranks(games: Sequence[Sequence[int]]) -> tuple[int, ...]:
    sums = dynasty_totals(games)
    return tuple(1 + sum(other > own for other in sums) for own in sums)
