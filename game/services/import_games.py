"""Imports games that were played on another computer. Every function waits for the disk."""

from dataclasses import replace

from game.play import assistance
from game.play.rated_play import is_rated_in_play
from game.play.setup.game_copies import as_local_copy, branch_from
from game.player_data import PlayerData
from game.rules import Record
from game.rules.game_kind import friend_id
from game.services.start_game import on_chosen_deal
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress


def import_game(data: PlayerData, outside: Record, progress: ProgressCallback = ignore_progress) -> Record:
    """Imports `outside`, a game that was read from a file, and returns the record to show or to continue.

    A game that is already saved here is not added again. A finished game is saved as a friend's, so it does not affect
    the ratings or statistics of this computer's players.
    """
    from game.storage.games.import_export import without_profiles

    outside = without_profiles(outside)
    if is_rated_in_play(outside):  # The file may be a copy of a game here, whose deck must stay secret.
        if own := [each for each in data.game_queries.rated_in_play(progress) if each.started == outside.started]:
            return own[0]
        outside = outside.without_secrets()
    record, moves = as_local_copy(outside), outside.game.moves
    for known in data.game_queries.games_on(record.game.deal, progress):
        same_game = outside.started == known.started or (outside.started is None and record.is_over)
        if same_game and known.game.moves[: len(moves)] == moves and without_profiles(known).players == outside.players:
            return known if record.is_over or not known.is_over else branch_from(record, len(moves))
    if record.is_over:
        data.game_store.save(record := replace(record, id=friend_id(record.id)))
        return record
    return on_chosen_deal(data, assistance.after_import(_with_known_profiles(data, record)), progress)


def count_as_own(data: PlayerData, id: str) -> None:
    """Converts a saved game imported from a friend into one that counts in the results of this computer's players.

    Raises OSError or Unreadable.
    """
    files = data.game_queries.files_of(id)
    data.game_store.save(_with_known_profiles(data, as_local_copy(data.game_store.open(id))))
    if data.game_store.flush():
        for file in files:
            data.game_store.delete(file)


def _with_known_profiles(data: PlayerData, outside: Record) -> Record:
    return replace(outside, players=tuple(map(data.profiles.stored().matched_by_name, outside.players)))
