"""Finds the 2×2 blocks of four different terrains, which hold a treasure. A block is known by its top left square."""

from collections.abc import Iterable

from game.rules.dominoes import Domino
from game.rules.kingdom import CASTLE, Bounds, Kingdom
from game.rules.moves import Place, Square, block_squares


def is_treasure_block(kingdom: Kingdom, block: Square) -> bool:
    """Whether a block has four different terrains. The castle is no terrain."""
    faces = kingdom.faces
    return len({faces[square].terrain for square in block_squares(block) if square in faces}) == 4


def may_find_treasure(kingdom: Kingdom) -> bool:
    """Whether the kingdom has room for a block that could still get four terrains."""
    left, top, right, bottom = kingdom.reach
    for squares in map(block_squares, Bounds(left, top, right - 1, bottom - 1).squares()):
        terrains = [kingdom.faces[square].terrain for square in squares if square in kingdom.faces]
        if CASTLE not in squares and len(set(terrains)) == len(terrains) < 4:
            return True
    return False


def unopened_blocks(kingdom: Kingdom, squares: Iterable[Square]) -> tuple[Square, ...]:
    """Returns the blocks of four terrains that include one of `squares` and have no gem yet, in a fixed order."""
    around = {Square(x - left, y - up) for x, y in squares for left in (0, 1) for up in (0, 1)}
    around -= {each.block for each in kingdom.gems}
    return tuple(sorted(block for block in around if is_treasure_block(kingdom, block)))


def blocks_completed(kingdom: Kingdom, domino: Domino, place: Place) -> tuple[Square, ...]:
    """Returns the blocks of four terrains that a placement would complete."""
    return unopened_blocks(kingdom.with_domino(domino, place), (place.a, place.b))
