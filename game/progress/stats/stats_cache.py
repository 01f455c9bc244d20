"""All that the hall is worked out from."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from game.progress.profiles.household import Household
from game.progress.profiles.profile_store import ProfileStore
from game.progress.rating.ratings import RatingStep, ratings
from game.progress.rating.scale import League
from game.progress.stats.player_stats import PlayerStats, people
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress


@dataclass(frozen=True)
class StatsSnapshot:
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
        """The latest step, which holds today's rating."""
        return steps[-1] if (steps := self.steps(profile, league)) else None

    def ranking(self, league: League) -> list[str]:
        """The house by rating. Those who have none come last, the keenest first."""

        def merit(profile: str) -> tuple[int, int]:
            step = self.standing(profile, league)
            return step.rating if step else 0, self.person(profile).games

        return sorted((each.id for each in self.household.profiles), key=merit, reverse=True)


class StatsCache:
    """Keeps the archive for as long as the games and the profiles stay the same. It waits for the disk."""

    def __init__(self, game_queries: GameQueries, profiles: ProfileStore) -> None:
        self._game_queries, self._profiles = game_queries, profiles
        self._last: StatsSnapshot | None = None
        self._working = threading.Lock()  # Whoever asks meanwhile gets the same answer, and sooner.

    def snapshot(self, progress: ProgressCallback = ignore_progress) -> StatsSnapshot:
        with self._working:
            household = self._profiles.household(progress)
            games = self._game_queries.results(progress, rescan=False)
            if not (self._last and self._last.games == games and self._last.household == household):
                self._last = StatsSnapshot.of(games, household)
            return self._last
