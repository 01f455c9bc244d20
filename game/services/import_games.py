"""Imports games that were played on another computer. Every function waits for the disk."""

from collections.abc import Mapping
from dataclasses import replace

from game.play import assistance
from game.play.rated_play import is_rated_in_play
from game.play.setup.game_copies import as_local_copy, branch_from
from game.player_data import PlayerData
from game.progress.profiles.household import NOBODY
from game.rules import Record
from game.rules.game_kind import Owner, claimed_id, friend_id, is_position_id, position_id
from game.services.shared_variations import take_variations
from game.services.start_game import on_chosen_deal
from game.storage.games.import_export import without_profiles
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress


def import_game(data: PlayerData, outside: Record, progress: ProgressCallback = ignore_progress) -> Record:
    """Imports `outside`, a game that was read from a file, and returns the record to show or to continue.

    A game that is already saved here is not added again. A finished game is saved as a friend's, so it does not affect
    the ratings or statistics of this computer's players. An unfinished one never goes to a profile of the same name.
    """
    outside = without_profiles(outside)
    if is_rated_in_play(outside):  # The file may be a copy of a game here, whose deck must stay secret.
        if own := [each for each in data.game_store.rated_in_play() if each.started == outside.started]:
            return own[0]
        outside = outside.without_secrets()
    outside = take_variations(data, outside)
    record, moves = as_local_copy(outside), outside.game.moves
    for known in data.game_queries.games_on(record.game.deal, progress):
        same_game = outside.started == known.started or (outside.started is None and record.is_over)
        players = without_profiles(known).players
        exported = without_profiles(
            replace(known, players=tuple(map(data.profiles.stored().up_to_date, known.players)))
        )
        same_players = outside.players in (players, exported.players)
        # Playing on here gives the seats this household's names and faces, so a dated game is known without those.
        same_players |= outside.started is not None and _seat_kinds(outside) == _seat_kinds(known)
        if same_game and same_players and known.game.moves[: len(moves)] == moves:
            is_branch = known.is_over and not record.is_over
            found = branch_from(replace(record, players=known.players), len(moves)) if is_branch else known
            is_ours = data.game_queries.owner(known.id or "") is Owner.HOUSEHOLD
            return found if is_ours or found.is_over else without_namesakes(data, found)
    if record.is_over:
        data.game_store.save(record := replace(record, id=friend_id(record.id)))
        return record
    if is_position_id(outside.id):  # It is kept like one that was set up here.
        record = replace(assistance.on_deal(with_owners(record, {}), seen_before=True), id=position_id(record.id))
        data.game_store.save(record)
        return record
    return on_chosen_deal(data, assistance.after_import(without_namesakes(data, record)), progress)


def _seat_kinds(record: Record) -> list[tuple[str, bool]]:
    return [(player.level, player.elsewhere) for player in record.players]


def without_namesakes(data: PlayerData, outside: Record) -> Record:
    """Returns a game from elsewhere with its seats counting for nobody, if anyone here has one of its players' names.

    Otherwise its players have no profiles, and get new ones when the game is played.
    """
    household = data.profiles.stored()
    has_namesake = any(player.is_here and household.named(player.name) for player in outside.players)
    return with_owners(outside, {}) if has_namesake else without_profiles(outside)


def counts_for_nobody(record: Record) -> bool:
    return {player.profile for player in record.players if player.is_here} == {NOBODY}


def with_owners(record: Record, owners: Mapping[int, str]) -> Record:
    """Returns the record with these profile ids, which are by seat. The other people's seats count for nobody."""
    players = (
        replace(player, profile=owners.get(seat, NOBODY) if player.is_here else None)
        for seat, player in enumerate(record.players)
    )
    return replace(record, players=tuple(players))


def count_as_own(data: PlayerData, id: str, owners: Mapping[int, str]) -> None:
    """Makes a friend's finished game count for these profiles, which are by seat. Raises OSError or Unreadable."""
    record = with_owners(as_local_copy(data.game_store.open(id)), owners)
    _replace_game(data, id, replace(record, id=claimed_id(record.id)))


def stop_counting(data: PlayerData, id: str) -> None:
    """Undoes `count_as_own`. Raises OSError or Unreadable."""
    record = without_profiles(as_local_copy(data.game_store.open(id)))
    _replace_game(data, id, replace(record, id=friend_id(record.id)))


def _replace_game(data: PlayerData, id: str, record: Record) -> None:
    files = data.game_queries.files_of(id)
    data.game_store.save(record)
    if data.game_store.flush():
        for file in files:
            data.game_store.delete(file)
