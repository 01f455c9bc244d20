"""Finds out why a painted kingdom cannot have been made from the game's dominoes, and which squares are at fault."""

from collections import Counter
from collections.abc import Callable

from game.i18n import _
from game.play.positions.painted_position import ImpossiblePosition
from game.play.positions.tilings import Halves, halves_of, tilings, unreachable_squares
from game.rules import Kingdom, Rules, Square


def tiling_fault(
    kingdom: Kingdom, rules: Rules, check_stop: Callable[[], object], seat: int | None = None
) -> ImpossiblePosition | None:
    """Returns the refusal of a kingdom that cannot be built from one box, or None. It may be slow."""
    stock, faces = Counter(map(halves_of, rules.dominoes.values())), kingdom.faces
    indivisible = _("This kingdom cannot be divided into dominoes that the game has.")
    partner, unpaired = _pair_up(kingdom, stock)
    if unpaired:
        return ImpossiblePosition(indivisible, seat, squares=unpaired)
    fewest: frozenset[Square] | None = None
    for tiling in tilings(kingdom, rules.dominoes.values(), check_stop):
        if not (unreachable := unreachable_squares(kingdom, tiling)):
            return None
        fewest = min(fewest or unreachable, unreachable, key=len)
    if fewest:
        reason = _("This kingdom cannot have been built. One of its dominoes touches no castle or matching terrain.")
        return ImpossiblePosition(reason, seat, squares=fewest)
    looks = {square: frozenset((faces[square], faces[other])) for square, other in partner.items()}
    covered = Counter(looks.values())
    too_many = frozenset(square for square, halves in looks.items() if covered[halves] > 2 * stock[halves])
    return ImpossiblePosition(indivisible, seat, squares=too_many)


def _pair_up(kingdom: Kingdom, stock: Counter[Halves]) -> tuple[dict[Square, Square], frozenset[Square]]:
    """Pairs as many squares as possible into dominoes that exist, however often each is used.

    Returns each square's partner, and the squares to blame if some are left over: those that fit no neighbour at all,
    or else those that compete for too few partners.
    """
    faces, partner = kingdom.faces, dict[Square, Square]()
    fitting = {
        square: [other for other in square.neighbours() if other in faces and stock[frozenset((face, faces[other]))]]
        for square, face in faces.items()
    }

    def find_partner(square: Square, rivals: set[Square]) -> bool:
        rivals.add(square)
        for other in fitting[square]:
            if other not in partner or (partner[other] not in rivals and find_partner(partner[other], rivals)):
                partner[square], partner[other] = other, square
                return True
        return False

    competing: set[Square] = set()
    for square in faces:
        rivals: set[Square] = set()
        if square not in partner and not find_partner(square, rivals):
            competing |= rivals
    return partner, frozenset({square for square in faces if not fitting[square]} or competing)
