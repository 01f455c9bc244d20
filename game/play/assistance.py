"""Decides when a game is marked as assisted (played with help), such as after a hint or a look at its review.

The index of saved games adds one more cause: a game that has two different endings counts as assisted.
"""

from dataclasses import replace

from game.rules import Game, Player, Record
from game.rules.game_kind import ChallengeGame, DailyGame, FollowedGame


def after_hint(record: Record) -> Record:
    return _helped(record, True)


def undo_shows_too_much(game: Game, earlier: Game) -> bool:
    """Whether undoing to `earlier` goes back past the reveal of a row, so that the player knows what is coming."""
    return earlier.position.seen != game.position.seen


def after_undo(record: Record, earlier: Game) -> Record:
    """Returns the record taken back to `earlier`, marked as assisted if the player now knows a coming row.

    Two kinds of game are exempt: one copied from a real box, where an undo corrects an entry, and a challenge, whose
    deck is no secret.
    """
    helped = undo_shows_too_much(record.game, earlier) and not isinstance(record.kind, FollowedGame | ChallengeGame)
    return replace(_helped(record, helped), game=earlier)


def on_deal(record: Record, *, seen_before: bool) -> Record:
    """Returns the record, marked as assisted if its deal was `seen_before`.

    That happens with a branch from another game, a repeated daily deal, or a deal code that is used again.
    """
    return _helped(record, seen_before)


def after_looking_ahead(record: Record) -> Record:
    """Returns the record, marked as assisted if it is unfinished, for a player who has seen its review or its deck."""
    return _helped(record, not record.game.is_over)


def after_import(record: Record) -> Record:
    """Returns an imported unfinished game, marked as assisted if any domino has been placed.

    Nobody knows who made those moves, or with what help. The game also stops being a challenge.
    """
    record = replace(record, challenge=None)  # It can earn no star, so it must not promise one.
    return _helped(record, any(kingdom.land for kingdom in record.game.position.kingdoms))


def as_second_copy(record: Record) -> Record:
    """Returns the record for a duplicate of a game. A daily deal is marked as assisted, as only one attempt counts."""
    return _helped(record, isinstance(record.kind, DailyGame))


def with_players(record: Record, players: tuple[Player, ...]) -> Record:
    """Returns the record with these players, marked as assisted if they differ from its own."""
    return replace(_helped(record, players != record.players), players=players)


def after_stand_in(record: Record, was_minded: bool) -> Record:
    """Returns the record, marked as assisted if the computer stood in for the player at a network table."""
    return _helped(record, was_minded)


def _helped(record: Record, helped: bool) -> Record:
    return replace(record, assisted=True) if helped and not record.assisted else record
