"""Finding, opening and deleting saved games. Every function waits for the disk."""

import errno
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from game.i18n import _
from game.play import assistance
from game.play.rated_play import is_rated_in_play
from game.player_data import PlayerData
from game.rules import Record, Unreadable
from game.rules.game_kind import Owner
from game.services.resigning import resign
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

if TYPE_CHECKING:
    from game.net.client.saved_seat_file import SavedSeat


def read_ahead(data: PlayerData, progress: ProgressCallback = ignore_progress) -> None:
    """Indexes the games and computes the statistics in advance, so that the Records screen opens at once."""
    from game.services.deleting_players import apply_deletions

    apply_deletions(data, progress)
    data.game_queries.read_ahead(progress)
    data.stats_cache.snapshot(progress)


def game_to_continue(
    data: PlayerData, progress: ProgressCallback = ignore_progress, *, quickly: bool = False
) -> "Record | SavedSeat | None":
    """Returns what the menu's Continue button resumes: a saved game, the player's place in a network game, or None.

    `quickly` skips the full scan of the games folder, so it may miss a file that was copied in.
    """
    record = data.game_queries.latest_unfinished(progress, quickly=quickly)
    return data.saved_seats.played_after(record) or record


def open_game(data: PlayerData, id: str) -> Record:
    """Reads a saved game. Unless it is a friend's game, its players get their profiles' current names."""
    record = data.game_store.open(id)
    if not (id.isprintable() and data.game_queries.owner(id) is Owner.HOUSEHOLD):
        return record
    return replace(record, players=tuple(map(data.profiles.stored().up_to_date, record.players)))


def with_current_names(data: PlayerData, games: Iterable[GameSummary]) -> list[GameSummary]:
    """Returns the games with their players' current profile names. Friends' games are left unchanged."""
    rename = data.profiles.stored().up_to_date
    return [
        replace(game, players=tuple(map(rename, game.players))) if game.owner is Owner.HOUSEHOLD else game
        for game in games
    ]


def delete_game(data: PlayerData, id: str) -> None:
    """Deletes a game and its copies, after storing the stars, trophies and daily result that it earned.

    A rated game's result is stored too, and an unfinished one is a loss for all its people. Raises OSError, and deletes
    nothing, if those cannot be stored.
    """
    from game.coach.analysis.variation_store import VariationStore

    record = None
    with suppress(OSError, Unreadable):
        record = data.game_store.open(id)
    if record and data.game_queries.owner(id) is Owner.HOUSEHOLD:
        household = data.profiles.adopt([(id, record.players)])
        if is_rated_in_play(record) and id not in data.game_store.rated_results.by_id():
            record = resign(data, record, record.playing_people)
        data.daily.enter(record)
        record = data.game_store.identified(record)
        game = GameSummary.of(replace(record, players=tuple(map(household.linked, record.players))))
        data.trophies.award_game(game)  # This stores the stars too.
        data.game_store.rated_results.note(game)
    if not data.facts.flush():
        raise OSError(errno.EIO, _("the game has been kept, because its stars and trophies cannot be saved for now"))
    if record:
        VariationStore(record.game, data.facts).delete_all()
    for file in data.game_queries.files_of(id):
        data.game_store.delete(file)


def note_looking_ahead(data: PlayerData, record: Record) -> Record:
    """Marks an unfinished game as played with help, because the player is about to see its analysis or its deck."""
    if record.id and assistance.after_looking_ahead(record) != record:
        data.game_store.save(record := assistance.after_looking_ahead(data.game_store.claim(record)))
    return record


def abandon_challenge(data: PlayerData, record: Record) -> None:
    """Deletes an unfinished attempt at a challenge, which the Continue button would otherwise offer for ever."""
    from game.progress import campaign

    with suppress(OSError, Unreadable):  # Another running copy may have finished it, or deleted it.
        if record.id and campaign.is_attempt(record) and not data.game_store.open(record.id).is_over:
            delete_game(data, record.id)
