"""The rule of thumb by which the simpler opponents choose the rival to whom a giant is sent."""

from game.rules import Move, Position, Send


def sends_to_the_leader(position: Position) -> list[Move]:
    """Returns the legal moves, except those that send a giant to a rival other than the highest-scoring one.

    A giant is an expansion piece that cancels one of its holder's crowns.
    """
    totals = {move.seat: position.scores[move.seat].total for move in position.legal_moves if isinstance(move, Send)}
    return [m for m in position.legal_moves if not isinstance(m, Send) or totals[m.seat] == max(totals.values())]
