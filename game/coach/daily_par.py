"""Works out the score to beat in the daily game: what the strongest computer level scores with the same deck."""

from dataclasses import replace

from game import ai
from game.play.computer_moves import opponent_seed
from game.play.seat_controllers import skill_of
from game.rules import Game, Record

BEST = ai.LADDER[-1]


def par(record: Record, seat: int, stop: ai.Stop | None = None) -> int:
    """Returns the total that Monarch, the strongest level, scores on this deal from `seat`. Raises ai.Stopped."""
    return monarchs_game(record, seat, stop).position.scores[seat].total


def monarchs_game(record: Record, seat: int, stop: ai.Stop | None = None) -> Game:
    """Plays a recorded game again from the start with the strongest computer level in `seat`, and returns it.

    Computer opponents reply as they would in a real game. The strongest level also plays for any other person. Raises
    ai.Stopped.
    """
    levels = [
        BEST if index == seat or player.is_human else skill_of(player) for index, player in enumerate(record.players)
    ]
    record = replace(record, game=record.game.until(0))
    while not record.game.is_over:
        position = record.game.position
        move = ai.choose(position, levels[position.mover], opponent_seed(record), stop=stop)
        record = replace(record, game=record.game.play(move))
    return record.game
