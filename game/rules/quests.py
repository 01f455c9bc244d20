"""The quests (optional goals that score extra points): what each is worth, and how to find where a kingdom meets it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile
from types import MappingProxyType

from game.i18n import N_
from game.rules.dominoes import Terrain
from game.rules.kingdom import CASTLE, Bounds, Kingdom
from game.rules.moves import Square
from game.rules.regions import regions

Feat = frozenset[Square]  # The squares that meet a quest once.

BLEAK_TERRAINS = (Terrain.WHEAT, Terrain.FOREST, Terrain.LAKE, Terrain.GRASS)
BLEAK_SIZE = 5


@dataclass(frozen=True, eq=False)
class Quest:
    """An optional goal that scores `points` each time that a kingdom meets it."""

    key: str  # Its name in a record.
    points: int  # Scored each time that the quest is met.
    find: Callable[[Kingdom], Iterator[Feat]]
    name: str
    rule: str
    terrain: Terrain | None = None

    def feats(self, kingdom: Kingdom) -> tuple[Feat, ...]:
        """Returns the squares that meet this quest (an optional scoring goal), as one set per time that it scores."""
        return tuple(self.find(kingdom))

    def points_in(self, kingdom: Kingdom) -> int:
        return self.points * len(self.feats(kingdom))


def _of_terrain(terrain: Terrain, kingdom: Kingdom, squares: Iterable[Square]) -> Iterator[Feat]:
    faces = kingdom.faces
    return (frozenset((square,)) for square in squares if square in faces and faces[square].terrain is terrain)


def _round_the_castle(terrain: Terrain, kingdom: Kingdom) -> Iterator[Feat]:
    return _of_terrain(terrain, kingdom, Bounds(-1, -1, 1, 1).squares())


def _in_the_corners(terrain: Terrain, kingdom: Kingdom) -> Iterator[Feat]:
    return _of_terrain(terrain, kingdom, sorted(kingdom.bounds.corners))


def _cornered_castle(kingdom: Kingdom) -> Iterator[Feat]:
    if CASTLE in kingdom.bounds.corners:
        yield frozenset((CASTLE,))


def _crowned_lines(kingdom: Kingdom) -> Iterator[Feat]:
    """Yields each straight or diagonal line of three adjacent squares that all have an uncovered crown.

    In a longer run of such squares, each line starts on the previous line's last square.
    """
    crowned = kingdom.crowns_by_square
    for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
        for x, y in crowned:
            if (x - dx, y - dy) not in crowned:
                run = list(takewhile(crowned.__contains__, map(Square, count(x, dx), count(y, dy))))
                yield from (frozenset(run[start : start + 3]) for start in range(0, len(run) - 2, 2))


def _bleak_regions(kingdom: Kingdom) -> Iterator[Feat]:
    for region in regions(kingdom):
        if region.terrain in BLEAK_TERRAINS and len(region.squares) >= BLEAK_SIZE and not region.crowns:
            yield region.squares


_LOCAL_BUSINESS = {
    Terrain.WHEAT: N_("5 points for each wheat square among the eight round your castle."),
    Terrain.FOREST: N_("5 points for each forest square among the eight round your castle."),
    Terrain.LAKE: N_("5 points for each lake square among the eight round your castle."),
    Terrain.GRASS: N_("5 points for each grass square among the eight round your castle."),
    Terrain.SWAMP: N_("5 points for each swamp square among the eight round your castle."),
    Terrain.MINE: N_("5 points for each mine square among the eight round your castle."),
}
_FOUR_CORNERS = {
    Terrain.WHEAT: N_("5 points for each corner of your kingdom that is wheat."),
    Terrain.FOREST: N_("5 points for each corner of your kingdom that is forest."),
    Terrain.LAKE: N_("5 points for each corner of your kingdom that is lake."),
    Terrain.GRASS: N_("5 points for each corner of your kingdom that is grass."),
    Terrain.SWAMP: N_("5 points for each corner of your kingdom that is swamp."),
    Terrain.MINE: N_("5 points for each corner of your kingdom that is mine."),
}

LOCAL_BUSINESS = {
    terrain: Quest(
        f"local_business:{terrain.name.lower()}",
        5,
        partial(_round_the_castle, terrain),
        N_("Local Business"),
        rule,
        terrain,
    )
    for terrain, rule in _LOCAL_BUSINESS.items()
}
FOUR_CORNERS = {
    terrain: Quest(
        f"four_corners:{terrain.name.lower()}", 5, partial(_in_the_corners, terrain), N_("Four Corners"), rule, terrain
    )
    for terrain, rule in _FOUR_CORNERS.items()
}
LOST_CORNER = Quest(
    "lost_corner",
    20,
    _cornered_castle,
    N_("Lost Corner"),
    N_("20 points if your castle ends in a corner of your kingdom."),
)
GRANDEUR = Quest(
    "grandeur",
    10,
    _crowned_lines,
    N_("Grandeur"),
    N_("10 points for each line of three squares with crowns, even a diagonal. Two lines may share one square."),
)
BLEAK_KING = Quest(
    "bleak_king",
    10,
    _bleak_regions,
    N_("Bleak King"),
    N_("10 points for each wheat, forest, lake or grass region of 5 or more squares with no crown."),
)

# Deal codes store each quest's index here, so only ever append.
QUESTS: Mapping[str, Quest] = MappingProxyType(
    {each.key: each for each in (*LOCAL_BUSINESS.values(), *FOUR_CORNERS.values(), LOST_CORNER, GRANDEUR, BLEAK_KING)}
)


def lasting(quests: Iterable[Quest], kingdom: Kingdom) -> list[Quest]:
    """Returns the quests (optional scoring goals), without those for terrain in the corners if the corners can move.

    The corners can move until the kingdom has reached its full width and height.
    """
    corners_stay = kingdom.bounds == kingdom.reach
    return [quest for quest in quests if corners_stay or quest not in FOUR_CORNERS.values()]
