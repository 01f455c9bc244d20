"""Counts the wins among the people of a network game, over all the games that they have played together."""

from collections.abc import Iterable, Sequence

from game.play.player_names import is_nameless
from game.player_data import PlayerData
from game.rules import Player, Record
from game.services.saved_games import with_current_names
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback

Person = tuple[bool, str]


def wins_together(data: PlayerData, records: Iterable[Record], progress: ProgressCallback) -> list[list[int]]:
    """Returns, for each of these games, every seat's wins in the finished games between exactly the same people.

    The game itself counts if it is over, even before it has been saved.
    """
    games = with_current_names(data, map(GameSummary.of, records))
    saved = with_current_names(data, data.game_queries.results(progress)) if games else []
    return [_wins(game, saved) for game in games]


def _wins(game: GameSummary, saved: Sequence[GameSummary]) -> list[int]:
    people = _people(game.players)
    is_known = not any(player.is_elsewhere and is_nameless(player.name) for player in game.players)
    earlier = [
        each for each in saved if each.id != game.id and set(_people(each.players).values()) == {*people.values()}
    ]
    wins = [0] * len(game.players)
    for each in [*(earlier if is_known else ()), *[game] * game.finished]:
        winners = {person for seat, person in _people(each.players).items() if each.ranks[seat] == 1}
        for seat, person in people.items():
            wins[seat] += each.ranks[seat] == 1 if each is game else person in winners
    return wins


def _people(players: Sequence[Player]) -> dict[int, Person]:
    """A friend is known by name, since no profile's id ever leaves its computer."""
    return {seat: (each.is_here, each.name.casefold()) for seat, each in enumerate(players) if each.is_human}
