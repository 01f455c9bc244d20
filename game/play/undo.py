"""Finds the point in a game to which an undo returns."""

from collections.abc import Collection

from game.rules import Game


def before_last_decision(game: Game, seats: Collection[int], prelude: int = 0) -> Game | None:
    """Returns the game as it was before the last unforced move by a player in `seats`, or None if there is none.

    The first `prelude` moves, made before the player took over, cannot be undone. Nor can a finished game.
    """
    if game.is_over:
        return None
    for count in reversed(range(prelude, len(game.moves))):
        position = game.positions[count]
        if position.seat in seats and position.offers_a_choice:
            return game.until(count)
    return None
