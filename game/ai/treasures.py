"""What the opponents know about gems without any search: a win that is there for the taking."""

from game.rules import Move, Position


def sure_wins(position: Position) -> list[Move]:
    """Returns the legal moves that are certain to bring the mover a fifth different gem in this turn."""
    if not position.supply.left:
        return []
    wins = [move for move in position.legal_moves if position.chance_to_win_at_once(move) == 1]
    return [move for move in wins if position.play(move).outright_winner is not None] or wins
