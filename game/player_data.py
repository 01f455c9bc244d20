"""Creates the stores that hold the games, profiles and progress of the people at this computer."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.net.client.saved_seat_list import SavedSeatList
from game.progress.daily.daily_store import DailyStore
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_store import GameStore
from game.storage.user_notices import Notices

if TYPE_CHECKING:
    from game.progress import trophies
    from game.progress.campaign import StarStore
    from game.progress.profiles.profile_store import ProfileStore
    from game.progress.stats.stats_cache import StatsCache


class PlayerData:
    """Gives access to the saved games, player profiles, trophies and other progress kept on this computer.

    The parts that the main menu does not need are created on first use.
    """

    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.daily = DailyStore(notices)
        self.game_store = GameStore(notices, self.daily.enter)
        self.game_queries = GameQueries(self.game_store)
        self.saved_seats = SavedSeatList(self.game_store)

    @cached_property
    def profiles(self) -> "ProfileStore":
        from game.progress.profiles.profile_store import ProfileStore

        return ProfileStore(self.notices, self.game_queries.people)

    @cached_property
    def campaign(self) -> "StarStore":
        from game.progress.campaign import StarStore

        return StarStore(self.game_store, self.profiles, self.notices)

    @cached_property
    def trophies(self) -> "trophies.TrophyStore":
        from game.progress import trophies

        return trophies.TrophyStore(self.game_queries, self.profiles, self.campaign, self.notices)

    @cached_property
    def stats_cache(self) -> "StatsCache":
        from game.progress.stats.stats_cache import StatsCache

        return StatsCache(self.game_queries, self.profiles)
