"""Decides when a game is marked as assisted (played with help), such as after a hint or a look at its analysis.

The index of saved games adds one more cause: a game whose copies were played to different endings is assisted.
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
    """Returns the record taken back to the `earlier` game, marked as played with help if that hides a row already seen.

    A game with physical dominoes is exempt, because there an undo corrects a typing mistake. So is a campaign
    challenge, whose deck is no secret.
    """
    helped = undo_shows_too_much(record.game, earlier) and not isinstance(record.kind, FollowedGame | ChallengeGame)
    return replace(_helped(record, helped), game=earlier)


def on_deal(record: Record, *, seen_before: bool) -> Record:
    """Returns the record, marked as assisted (played with help) if the player has seen this order of dominoes before.

    That happens when play restarts from a point in another game, or when a daily or shared shuffle is played again.
    """
    return _helped(record, seen_before)


def after_looking_ahead(record: Record) -> Record:
    """Returns the record, marked as played with help if it is unfinished.

    Call it when the player sees the computer's analysis of the game, or its undealt dominoes.
    """
    return _helped(record, not record.game.is_over)


def after_import(record: Record) -> Record:
    """Returns an imported unfinished game, marked as assisted (played with help) if any domino has been placed.

    Nobody knows who made those moves, or with what help. The game also stops counting as a campaign challenge.
    """
    record = replace(record, challenge=None)  # It can earn no star, so it must not promise one.
    return _helped(record, any(kingdom.land for kingdom in record.game.position.kingdoms))


def as_second_copy(record: Record) -> Record:
    """Returns the record to use for a duplicate of a game.

    A duplicate of the shared game of the day is marked as played with help, because only one attempt counts.
    """
    return _helped(record, isinstance(record.kind, DailyGame))


def with_players(record: Record, players: tuple[Player, ...]) -> Record:
    """Returns the record with these players, marked as assisted (played with help) if the players have changed."""
    return replace(_helped(record, players != record.players), players=players)


def after_stand_in(record: Record, was_minded: bool) -> Record:
    """Returns the record of a network game, marked as assisted (played with help) if `was_minded` is true.

    `was_minded` means that the computer made moves for the player in their absence.
    """
    return _helped(record, was_minded)


def _helped(record: Record, helped: bool) -> Record:
    return replace(record, assisted=True) if helped and not record.assisted else record
