"""Getting a game ready to be played. Every function but `autosaving_host` waits for the disk."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.play import assistance
from game.player_data import PlayerData
from game.rules import Player, Record, Rules
from game.rules.game_kind import ChallengeGame, DailyGame, Owner
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

if TYPE_CHECKING:
    from game.play.local_host import Host


_ENOUGH_TO_RATE = 60  # While the index is being rebuilt, this many of the latest games give a Minstrel its rating.


def ready_to_play(data: PlayerData, record: Record, progress: ProgressCallback = ignore_progress) -> Record:
    """Locks a game against other running copies of the program, and returns the record to play.

    In a new game, computer opponents of adaptive strength are also set to the human players' skill rating.
    """
    record = claim_game(data, record)
    if record.game.moves or isinstance(record.kind, ChallengeGame):
        return record
    return replace(record, players=with_minstrel_ratings(data, record.players, record.game.rules, progress))


def claim_game(data: PlayerData, record: Record) -> Record:
    """Locks a game against other running copies of the program, and returns the record to play, maybe with a new id."""
    from game.progress.profiles.household import one_seat_each  # The menu opens sooner without it.

    if record.id and record.id.isprintable() and data.game_queries.owner(record.id) is Owner.FRIEND:
        record = assistance.after_import(record)
    record, household = data.game_store.claim(record), data.profiles.stored()
    players = one_seat_each([household.linked(household.up_to_date(each)) for each in record.players])
    record = replace(record, players=players, rated=bool(record.rated))  # An older version's game goes on as friendly.
    data.profiles.change(lambda household: household.with_players(record.players))
    return assistance.on_deal(record, seen_before=data.daily.is_repeat_attempt(record))


def with_minstrel_ratings(
    data: PlayerData, players: tuple[Player, ...], rules: Rules, progress: ProgressCallback = ignore_progress
) -> tuple[Player, ...]:
    """Returns the players with each Minstrel (adaptive opponent) set to the current rating of the people playing."""
    if not any(player.is_matched for player in players):
        return players
    from game.play.setup.minstrel import with_minstrels_at
    from game.progress.rating.ratings import Ratings
    from game.progress.rating.scale_by_rules import League
    from game.progress.which_games_count import Counted

    latest = -1 if data.game_queries.is_indexed() else _ENOUGH_TO_RATE
    ratings = Ratings(data.profiles.stored(), data.game_queries.results(progress, latest), Counted.MINSTREL)
    return with_minstrels_at(players, ratings.of_table(players, League.of(rules)))


def on_chosen_deal(data: PlayerData, record: Record, progress: ProgressCallback = ignore_progress) -> Record:
    """Returns a new game, marked as played with help if a saved game has already revealed its order of dominoes.

    Use it when the player chose the shuffle, for example by entering a shared code.
    """
    if not isinstance(record.kind, DailyGame):
        return assistance.on_deal(record, seen_before=data.game_queries.has_seen(record.game.deal, progress))
    # Everybody plays the daily deal, so another person's try does not spoil this one.
    household, earlier = data.profiles.stored(), data.game_queries.games_on(record.game.deal, progress)
    people = set(filter(None, household.owners(record.players)))
    is_seen = any(each.owner is Owner.FRIEND or people.intersection(household.owners(each.players)) for each in earlier)
    return assistance.on_deal(record, seen_before=is_seen)


def autosaving_host(data: PlayerData, claimed: Record) -> "Host":
    """Returns a `Host`, which runs a game, set to save after every move. `claimed` is a game locked by `claim_game`."""
    from game.play.local_host import Host  # The menu opens sooner without these.
    from game.storage.games.autosave import Autosave

    host = Host(claimed)
    host.add_listener(Autosave(host, data.game_store))
    return host
