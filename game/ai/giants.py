"""The rules of thumb by which the simpler opponents handle giants, the expansion's pieces that cancel a crown.

They decide which crown a giant covers, and which rival a giant is sent to.
"""

from game.ai.move_evaluation import Rating
from game.rules import Move, Phase, Position, Send


def is_giants_step(position: Position) -> bool:
    """Whether the next move is to put a giant on a crown, or to decide whether to send a giant to a rival."""
    match position.phase:
        case Phase.GIANT | Phase.SEND:
            return True
        case Phase.PICK | Phase.PLACE | Phase.OVER | Phase.DEAL:
            return False


def sends_to_the_leader(position: Position) -> list[Move]:
    """Returns the legal moves, except those that send a giant to a rival other than the highest-scoring one.

    A giant is an expansion piece that cancels one of its holder's crowns.
    """
    totals = {move.seat: position.scores[move.seat].total for move in position.legal_moves if isinstance(move, Send)}
    return [m for m in position.legal_moves if not isinstance(m, Send) or totals[m.seat] == max(totals.values())]


def giant_ratings(position: Position) -> list[Rating] | None:
    """Rates the ways to place or send a giant (a piece that cancels a crown), for the simple `greedy` opponent.

    The ratings favour covering the least valuable crown, and sending the most costly giant to the leading rival.
    Returns None if the next move is not about a giant.
    """
    if not is_giants_step(position):
        return None
    totals = {move: position.play(move).scores[position.mover].total for move in sends_to_the_leader(position)}
    return [Rating(move, 2 * total + isinstance(move, Send), 1) for move, total in totals.items()]
