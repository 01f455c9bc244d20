"""Deletes a player, and removes their name from every file in the data folder. Every function waits for the disk.

A deletion is stored as a fact with no name in it. When another folder brings the player's files back, that fact has
them removed again.
"""

import errno
import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from game.i18n import _
from game.play.player_names import NAMELESS, name_key
from game.player_data import PlayerData
from game.rules import Player, Record, Unreadable
from game.rules.json_fields import parse_json
from game.services.resigning import resign
from game.storage import settings, writer_thread
from game.storage.data_folder import home
from game.storage.fact_store import Fact
from game.storage.files import read_bytes, sweep_scratch, write_atomically
from game.storage.games.seat_claims import FIRST_SEATS, SEATS
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress
from game.storage.json_file import JsonFile

if TYPE_CHECKING:
    from game.progress.profiles.household import Household


class DeletionPreview(NamedTuple):
    """What deleting a player would remove, and what would stay."""

    own_games: int  # The games that nobody else at this computer took part in. They are deleted.
    shared_games: int  # These stay for the other players, without the name.
    stars: int
    trophies: int
    is_at_table: bool  # They have a seat in a network game, which must be finished or left first.


def preview_deletion(data: PlayerData, id: str, progress: ProgressCallback = ignore_progress) -> DeletionPreview:
    """Returns what deleting a profile would do."""
    household = data.profiles.household(progress)
    owners = [set(household.owners(players)) for _game, players in data.game_queries.people(progress)]
    shared = sum(id in each and any(other in household for other in each - {id}) for each in owners)
    games = data.game_queries.results(progress) if data.game_queries.is_indexed() else []
    standing, trophies = data.campaign.standings(household).get(id), data.trophies.award(games, household)[id]
    seats = data.saved_seats.refresh()
    seated = [player for seat in seats if seat.record for player in data.game_store.identified(seat.record).players]
    seated += [player for seat in seats for player in seat.counted_people]
    stars = sum(best.stars for best in standing.bests.values()) if standing else 0
    return DeletionPreview(
        sum(id in each for each in owners) - shared, shared, stars, len(trophies.held), id in household.owners(seated)
    )


def delete_player(data: PlayerData, id: str, progress: ProgressCallback = ignore_progress) -> None:
    """Deletes a profile and those merged into it. Raises OSError if that could not be finished."""
    from game.progress.profiles.profile_store import DELETED

    data.game_store.flush()
    household = data.profiles.household(progress)
    leaving = [household.profile(id), *household.merged_into(id)]
    for record in data.game_store.rated_in_play():  # Otherwise deleting and restoring a player would cancel a loss.
        if seats := [seat for seat, owner in enumerate(household.owners(record.players)) if owner == id]:
            resign(data, record, seats)
    for seat in data.saved_seats.all_seats():  # A table that only waits for a rematch holds their name too.
        if seat.is_between_games and id in household.owners(seat.counted_people):
            data.saved_seats.give_up(seat)
    if not data.facts.flush():
        raise _not_saved()
    data.facts.add([data.facts.new_fact(DELETED, profile.id, "", True) for profile in leaving])
    if not (data.facts.flush() and apply_deletions(data, also_named=[profile.name for profile in leaving])):
        raise _not_saved()


def apply_deletions(
    data: PlayerData, progress: ProgressCallback = ignore_progress, also_named: Collection[str] = ()
) -> bool:
    """Removes whatever is left of deleted players, and returns whether that succeeded."""
    from game.progress.profiles.profile_store import DELETED, PROFILE

    if not (household := data.profiles.stored()).deleted:
        return True

    def is_theirs(fact: Fact) -> bool:
        is_deleted = household.aliases.get(fact.profile, fact.profile) in household.deleted
        return is_deleted and fact.kind not in (DELETED, SEATS, FIRST_SEATS)

    facts = list(filter(is_theirs, data.facts.read_all()))
    names = {*also_named, *(str(fact.value) for fact in facts if (fact.kind, fact.key) == (PROFILE, "name"))}
    try:
        names |= set(_remove_from_games(data, household, progress))
        _remove_from_settings(data, household)
        if names := {name for name in names if name_key(name)}:
            unused = {name for name in names if not household.named(name)}
            _remove_from_friends_games(data, unused)
            _remove_from_other_files(unused)
            data.game_queries.clear_index()
    except OSError as error:
        data.notices.cannot_save(error)
        return False
    return not facts or data.facts.erase(is_theirs)


def without_deleted(player: Player, household: "Household") -> Player:
    """Returns an unnamed player with no profile in place of a deleted one, for the settings."""
    return Player(NAMELESS, colour=player.colour) if household.is_deleted(player) else player


def _remove_from_games(data: PlayerData, household: "Household", progress: ProgressCallback) -> Iterator[str]:
    """Deletes the games that only deleted players played, unnames them in the rest, and yields the names removed."""
    for id, people in data.game_queries.people(progress):
        if not (gone := [player for player in people if household.is_deleted(player)]):
            continue
        if all(player in gone or household.owner(player) not in household for player in people):
            data.game_store.versions.drop(id)
            data.game_store.folder.path(id).unlink(missing_ok=True)
        elif any(player.name != NAMELESS for player in gone):
            with suppress(Unreadable):
                record = data.game_store.open(id)
                players = (
                    replace(each, name=NAMELESS) if household.is_deleted(each) else each for each in record.players
                )
                data.game_store.versions.drop(id)
                data.game_store.rewrite(id, replace(record, players=tuple(players)))
        yield from (player.name for player in gone)


def _remove_from_friends_games(data: PlayerData, names: Collection[str]) -> None:
    """A game that came from a file has no profile ids, so there the person is known only by name."""
    keys = set(map(name_key, names))
    for id in data.game_queries.friends_games() if keys else ():
        with suppress(Unreadable):
            raw = parse_json(read_bytes(path := data.game_store.folder.path(id)))
            record = Record.from_json(raw)
            players = tuple(
                replace(each, name=NAMELESS) if each.is_human and name_key(each.name) in keys else each
                for each in record.players
            )
            if players != record.players:
                data.game_store.versions.drop(id)
                write_atomically(path, replace(record, players=players).to_bytes())


def _remove_from_settings(data: PlayerData, household: "Household") -> None:
    def cleaned(stored: settings.Settings) -> settings.Settings:
        players = tuple(without_deleted(player, household) for player in stored.last_setup.players)
        last = None if stored.last_player and household.is_deleted(stored.last_player) else stored.last_player
        earlier = stored.earlier_setup
        earlier = None if earlier and any(map(household.is_deleted, earlier.players)) else earlier
        return replace(
            stored, last_setup=replace(stored.last_setup, players=players), earlier_setup=earlier, last_player=last
        )

    writer_thread.wait()
    JsonFile(home() / "settings.conf", settings.FORMAT, data.notices).update(cleaned)


def _remove_from_other_files(names: Collection[str]) -> None:
    """Replaces the names in the files that cannot be parsed: damaged files, logs, and stray copies of the settings."""
    sweep_scratch(older_than=10)  # A file that is being written is younger than that.
    for pattern in ("damaged/*", "logs/*", "*settings*.conf*"):
        for path in filter(lambda path: path.is_file(), home().glob(pattern)):
            before = raw = path.read_bytes()
            for spelling in {each for name in names for each in (name, json.dumps(name)[1:-1])}:
                edge = rb"(?<!\w)%s(?!\w)" if path.parent.name == "logs" else rb'(?<=")%s(?="|\Z)'
                raw = re.sub(edge % re.escape(spelling.encode("utf-8", "replace")), NAMELESS.encode(), raw)
            if raw != before:
                write_atomically(path, raw)


def _not_saved() -> OSError:
    return OSError(errno.EIO, _("nothing can be saved for now"))
