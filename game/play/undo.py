"""How far an undo goes."""

from collections.abc import Collection

from game.rules import Game


def before_last_decision(game: Game, seats: Collection[int], prelude: int = 0) -> Game | None:
    """The game before the last real choice that one of these seats made, after its first `prelude` moves."""
    if game.is_over:  # A result stands.
        return None
    for count in reversed(range(prelude, len(game.moves))):
        position = game.positions[count]
        if position.seat in seats and position.offers_a_choice:
            return game.until(count)
    return None
