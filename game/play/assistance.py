"""Notes who has had help in a friendly game, such as a hint. Help limits that player's trophies, bests and stars.

The index of saved games adds one more cause: a game whose copies were played to different endings is assisted.
"""

from collections.abc import Iterable
from dataclasses import replace

from game.rules import Game, Player, Record
from game.rules.game_kind import ChallengeGame, DailyGame, FollowedGame


def with_help(record: Record, seats: Iterable[int]) -> Record:
    """Returns the record with these seats marked as helped. Once every person is, the whole game is `assisted`."""
    helped = record.helped | frozenset(seats)
    if record.assisted or helped == record.helped:
        return record
    if all(seat in helped for seat, player in enumerate(record.players) if player.is_human):
        return _all_helped(record, True)
    return replace(record, helped=helped)


def undo_shows_too_much(game: Game, earlier: Game) -> bool:
    """Whether undoing to `earlier` goes back past the reveal of a row or a gem, so the player knows what is coming."""
    return earlier.position.revealed != game.position.revealed


def after_undo(record: Record, earlier: Game) -> Record:
    """Returns the record taken back to `earlier`. Whoever then chooses again had help, if they have seen the next row.

    A game with physical dominoes is exempt, because there an undo corrects a typing mistake. So is a campaign
    challenge, whose deck is no secret.
    """
    helped = undo_shows_too_much(record.game, earlier) and not isinstance(record.kind, FollowedGame | ChallengeGame)
    return replace(with_help(record, [earlier.position.mover] if helped else []), game=earlier)


def on_deal(record: Record, *, seen_before: bool) -> Record:
    """Returns the record, marked as assisted (played with help) if the players have seen this order of dominoes.

    That happens when play restarts from a point in another game, or when a daily or shared shuffle is played again.
    """
    return _all_helped(record, seen_before)


def after_looking_ahead(record: Record) -> Record:
    """Returns the record, marked as played with help if it is unfinished.

    Call it when the players see the computer's analysis of the game, or its undealt dominoes.
    """
    return _all_helped(record, not record.is_over)


def after_import(record: Record) -> Record:
    """Returns an imported unfinished game, marked as assisted (played with help) if any domino has been placed.

    Nobody knows who made those moves, or with what help. The game is also neither rated nor a campaign challenge.
    """
    record = replace(record, challenge=None, rated=False)  # It can earn no star, so it must not promise one.
    return _all_helped(record, any(kingdom.land for kingdom in record.game.position.kingdoms))


def as_second_copy(record: Record) -> Record:
    """Returns the record to use for a duplicate of a game.

    A duplicate of the shared game of the day is marked as played with help, because only one attempt counts.
    """
    return _all_helped(record, isinstance(record.kind, DailyGame))


def with_players(record: Record, players: tuple[Player, ...]) -> Record:
    """Returns the record with these players, marked as assisted (played with help) if the players have changed."""
    return replace(_all_helped(record, players != record.players), players=players)


def with_help_of(record: Record, copy: Record) -> Record:
    """Returns the record with the help that another copy of the same game has noted."""
    return _all_helped(with_help(record, copy.helped), copy.assisted)


def _all_helped(record: Record, helped: bool) -> Record:
    return replace(record, assisted=True, helped=frozenset()) if helped and not record.assisted else record
