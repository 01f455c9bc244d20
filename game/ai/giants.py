"""The rules of thumb by which the simpler opponents place and send giants."""

from game.ai.evaluation import Rating
from game.rules import Move, Phase, Position, Send


def is_giants_step(position: Position) -> bool:
    """Whether the move to be made is about a giant."""
    match position.phase:
        case Phase.GIANT | Phase.SEND:
            return True
        case Phase.PICK | Phase.PLACE | Phase.OVER | Phase.DEAL:
            return False


def sends_to_the_leader(position: Position) -> list[Move]:
    """The legal moves, without those that send a giant to any but the rival who has the most points now."""
    totals = {move.seat: position.scores[move.seat].total for move in position.legal_moves if isinstance(move, Send)}
    return [m for m in position.legal_moves if not isinstance(m, Send) or totals[m.seat] == max(totals.values())]


def giant_ratings(position: Position) -> list[Rating] | None:
    """A giant covers the cheapest crown, and the dearest one is sent to the leader. None at any other step."""
    if not is_giants_step(position):
        return None
    totals = {move: position.play(move).scores[position.mover].total for move in sends_to_the_leader(position)}
    return [Rating(move, 2 * total + isinstance(move, Send), 1) for move, total in totals.items()]
