"""Resigning from a saved game, and finding the rated games that a new one would end. Everything waits for the disk."""

from collections.abc import Iterable
from typing import NamedTuple

from game.play.rated_play import after_resigning, is_rated_in_play
from game.player_data import PlayerData
from game.rules import Record


class OpenRatedGame(NamedTuple):
    """An unfinished rated game, and the seats in it of the people who want to begin another."""

    record: Record
    seats: tuple[int, ...]


def resign(data: PlayerData, record: Record, seats: Iterable[int]) -> Record:
    """Resigns these seats, saves the game and returns it. Raises GameInUse if another window has a rated game."""
    resigned = after_resigning(data.game_store.claim(record), seats)
    data.game_store.save(resigned)
    data.game_store.flush()
    return resigned


def rated_games_in_the_way(data: PlayerData, new: Record) -> list[OpenRatedGame]:
    """Returns the rated games that the people in `new` must resign first. A person plays only one at a time."""
    if not is_rated_in_play(new):
        return []
    in_play = data.game_store.rated_in_play()
    if any(record.id == new.id for record in in_play):
        return []
    household, found = data.profiles.stored(), []
    starting = set(filter(None, household.owners(new.players)))
    for record in in_play:
        owners = household.owners(record.players)
        if seats := tuple(seat for seat in record.playing_people if owners[seat] in starting):
            found.append(OpenRatedGame(record, seats))
    return found
