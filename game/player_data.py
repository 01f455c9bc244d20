"""Creates the stores that hold the games, profiles and progress of the people at this computer."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.net.client.saved_seat_list import SavedSeatList
from game.rules import Player, Record
from game.rules.game_kind import DailyGame
from game.storage.fact_store import FactStore
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_store import GameStore
from game.storage.user_notices import Notices

if TYPE_CHECKING:
    from game.progress.campaign import StarStore
    from game.progress.daily.daily_store import DailyStore
    from game.progress.lesson_store import LessonStore
    from game.progress.profiles.profile_store import ProfileStore
    from game.progress.puzzle_store import PuzzleStore
    from game.progress.stats.stats_cache import StatsCache
    from game.progress.trophies import TrophyStore


class PlayerData:
    """Holds one of each store. Those that the main menu does not need are created on first use, so it opens sooner."""

    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.facts = FactStore(notices, self._import_old_progress)
        self.game_store = GameStore(notices, self.facts, self._after_saving)
        self.game_queries = GameQueries(self.game_store)
        self.saved_seats = SavedSeatList(self.game_store, notices)

    @cached_property
    def profiles(self) -> "ProfileStore":
        from game.progress.profiles.profile_store import ProfileStore

        return ProfileStore(self.facts, self.game_store, self.game_queries)

    @cached_property
    def campaign(self) -> "StarStore":
        from game.progress.campaign import StarStore

        return StarStore(self.facts, self.game_store, self.profiles)

    @cached_property
    def trophies(self) -> "TrophyStore":
        from game.progress.trophies import TrophyStore

        return TrophyStore(self.facts, self.game_queries, self.profiles, self.campaign)

    @cached_property
    def daily(self) -> "DailyStore":
        from game.progress.daily.daily_store import DailyStore

        return DailyStore(self.facts, self.profiles)

    @cached_property
    def puzzles(self) -> "PuzzleStore":
        from game.progress.puzzle_store import PuzzleStore

        return PuzzleStore(self.facts, self.profiles)

    @cached_property
    def lessons(self) -> "LessonStore":
        from game.progress.lesson_store import LessonStore

        return LessonStore(self.facts, self.profiles)

    @cached_property
    def stats_cache(self) -> "StatsCache":
        from game.progress.stats.stats_cache import StatsCache

        return StatsCache(self.game_queries, self.profiles)

    def castle_of(self, player: Player) -> str | None:
        """Returns at once the prize castle that a player has chosen, according to the profiles as last read."""
        return self.profiles.known.castle_of(player)

    def _after_saving(self, record: Record) -> None:
        if isinstance(record.kind, DailyGame):
            self.daily.enter(record)

    def _import_old_progress(self) -> None:
        from game.progress.upgrade.old_files import OldFiles

        if (files := OldFiles(self.notices)).exist:
            from game.progress.upgrade.importer import import_old_progress

            import_old_progress(files, self.facts, self.game_store, self.profiles)
