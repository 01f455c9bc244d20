"""The rules of thumb by which the simpler opponents place and send giants."""

from game.ai.evaluation import Rating
from game.rules import Move, Phase, Position, Send


def is_giants_step(position: Position) -> bool:
    """Whether the next move is to put a giant on a crown, or to decide whether to send a giant to a rival."""
    match position.phase:
        case Phase.GIANT | Phase.SEND:
            return True
        case Phase.PICK | Phase.PLACE | Phase.OVER | Phase.DEAL:
            return False


def sends_to_the_leader(position: Position) -> list[Move]:
    """Returns the legal moves, leaving out any that sends a giant to a rival other than the highest-scoring one."""
    totals = {move.seat: position.scores[move.seat].total for move in position.legal_moves if isinstance(move, Send)}
    return [m for m in position.legal_moves if not isinstance(m, Send) or totals[m.seat] == max(totals.values())]


def giant_ratings(position: Position) -> list[Rating] | None:
    """Returns the `greedy` opponent's ratings of the moves for a giant, or None if the next move is of another kind.

    They favour covering the least valuable crown, and sending the most costly giant to the leading rival.
    """
    if not is_giants_step(position):
        return None
    totals = {move: position.play(move).scores[position.mover].total for move in sends_to_the_leader(position)}
    return [Rating(move, 2 * total + isinstance(move, Send), 1) for move, total in totals.items()]
