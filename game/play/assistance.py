"""The events in a game's life that mark it as assisted, such as a hint or a look at its review.

The index of saved games adds one more cause: a game that has two different endings counts as assisted.
"""

from dataclasses import replace

from game.rules import Game, Player, Record
from game.rules.game_kind import ChallengeGame, DailyGame, FollowedGame


def after_hint(record: Record) -> Record:
    return _helped(record, True)


def undo_shows_too_much(game: Game, earlier: Game) -> bool:
    """Going back past the showing of a row lets a player choose with that row in mind."""
    return earlier.position.seen != game.position.seen


def after_undo(record: Record, earlier: Game) -> Record:
    """In a game that is only copied here, an undo mends a slip of the pen. A challenge's deck is no secret."""
    helped = undo_shows_too_much(record.game, earlier) and not isinstance(record.kind, FollowedGame | ChallengeGame)
    return replace(_helped(record, helped), game=earlier)


def on_deal(record: Record, *, seen_before: bool) -> Record:
    """A deal is no secret after another game on it: a branch, a later try at a daily deal, or a code used again."""
    return _helped(record, seen_before)


def after_looking_ahead(record: Record) -> Record:
    """A review or a branch tells what is best, or what is to come. That matters only while a game is unfinished."""
    return _helped(record, not record.game.is_over)


def from_elsewhere(record: Record) -> Record:
    """Nobody knows who laid the dominoes of an unfinished game that comes from outside, or with what help."""
    record = replace(record, challenge=None)  # It can earn no star, so it must not promise one.
    return _helped(record, any(kingdom.land for kingdom in record.game.position.kingdoms))


def as_second_copy(record: Record) -> Record:
    """A game that goes on apart from its original. Only one try at a daily deal may count."""
    return _helped(record, isinstance(record.kind, DailyGame))


def with_players(record: Record, players: tuple[Player, ...]) -> Record:
    """Moves that somebody else made are help."""
    return replace(_helped(record, players != record.players), players=players)


def after_minding(record: Record, was_minded: bool) -> Record:
    """An opponent has chosen moves for someone who was away from a table elsewhere."""
    return _helped(record, was_minded)


def _helped(record: Record, helped: bool) -> Record:
    return replace(record, assisted=True) if helped and not record.assisted else record
