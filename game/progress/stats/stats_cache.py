"""Calculates and caches the statistics and ratings that the Records screen shows."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from game.progress.profiles.household import Household
from game.progress.profiles.profile_store import ProfileStore
from game.progress.rating.ratings import RatingStep, ratings
from game.progress.rating.scale_by_rules import League
from game.progress.stats.player_stats import PlayerStats, people
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress


@dataclass(frozen=True)
class StatsSnapshot:
    """The finished games and the profiles at one moment, with the statistics and ratings calculated from them."""

    games: Sequence[GameSummary]  # The finished games that were played here, the oldest first. Challenges too.
    household: Household
    people: dict[str, PlayerStats]
    ratings: dict[tuple[str, League], list[RatingStep]]

    @classmethod
    def of(cls, games: Sequence[GameSummary], household: Household) -> "StatsSnapshot":
        steps: dict[tuple[str, League], list[RatingStep]] = {}
        for profile, history in ratings(games, household).items():
            for step in history:
                steps.setdefault((profile, step.league), []).append(step)
        return cls(games, household, people(games, household), steps)

    def person(self, profile: str) -> PlayerStats:
        return self.people.get(profile) or PlayerStats()

    def steps(self, profile: str, league: League) -> list[RatingStep]:
        return self.ratings.get((profile, league), [])

    def standing(self, profile: str, league: League) -> RatingStep | None:
        """Returns a profile's latest rating change in a league (a kind of game), or None if it has no rating there.

        The change includes the current rating.
        """
        return steps[-1] if (steps := self.steps(profile, league)) else None

    def ranking(self, league: League) -> list[str]:
        """Returns the ids of the visible profiles, the highest rating first.

        Unrated profiles come last, and ties go to whoever has played more games.
        """

        def merit(profile: str) -> tuple[int, int]:
            step = self.standing(profile, league)
            return step.rating if step else 0, self.person(profile).games

        return sorted((each.id for each in self.household.profiles), key=merit, reverse=True)


class StatsCache:
    """Caches everyone's statistics and ratings until the games or the profiles change. It blocks on disk access."""

    def __init__(self, game_queries: GameQueries, profiles: ProfileStore) -> None:
        self._game_queries, self._profiles = game_queries, profiles
        self._last: StatsSnapshot | None = None
        self._working = threading.Lock()  # A second caller waits for the result instead of repeating the work.

    def snapshot(self, progress: ProgressCallback = ignore_progress) -> StatsSnapshot:
        """Returns everyone's current statistics and ratings, recalculating them if the games or profiles have changed.

        It also updates the index file of the saved games, and saves a profile for any player in them who has none.
        """
        with self._working:
            household = self._profiles.household(progress)
            games = self._game_queries.results(progress, rescan=False)
            if not (self._last and self._last.games == games and self._last.household == household):
                self._last = StatsSnapshot.of(games, household)
            return self._last
