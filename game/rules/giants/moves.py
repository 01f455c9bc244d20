"""Lists and checks the legal moves with giants, the expansion's pieces that each cover and cancel one crown."""

from collections.abc import Sequence

from game.rules.errors import Refusal
from game.rules.kingdom import Kingdom
from game.rules.moves import Cover, Keep, Send


def legal_covers(kingdom: Kingdom) -> tuple[Cover, ...]:
    """Returns a move for each square on which a giant can be put, which is any with an uncovered crown."""
    return tuple(map(Cover, sorted(kingdom.free_crowns)))


def legal_sends(kingdoms: Sequence[Kingdom], seat: int) -> tuple[Send | Keep, ...]:
    """Returns the moves open to a player who has just placed a footprints domino, which lets them give away a giant.

    They may send any of their giants to any rival with an uncovered crown, or keep them all.
    """
    squares, rivals = dict.fromkeys(kingdoms[seat].giants), _possible_receivers(kingdoms, seat)
    return (*(Send(square, rival) for square in squares for rival in rivals), Keep())


def can_send(kingdoms: Sequence[Kingdom], seat: int) -> bool:
    return bool(kingdoms[seat].giants and _possible_receivers(kingdoms, seat))


def cover_refusal(kingdom: Kingdom, move: Cover) -> Refusal | None:
    return None if move.square in kingdom.free_crowns else Refusal.NO_FREE_CROWN


def send_refusal(kingdoms: Sequence[Kingdom], seat: int, move: Send) -> Refusal | None:
    if move.square not in kingdoms[seat].giants:
        return Refusal.NO_GIANT_THERE
    if move.seat == seat:
        return Refusal.SENT_TO_SELF
    if move.seat not in range(len(kingdoms)):
        return Refusal.NO_SUCH_SEAT
    return None if kingdoms[move.seat].free_crowns else Refusal.RIVAL_HAS_NO_CROWN


def _possible_receivers(kingdoms: Sequence[Kingdom], sender: int) -> list[int]:
    return [seat for seat, kingdom in enumerate(kingdoms) if seat != sender and kingdom.free_crowns]
