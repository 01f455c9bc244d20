"""Calculates and caches the statistics and ratings that the Records screen shows."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from game.progress.profiles.household import Household, Profile
from game.progress.profiles.profile_store import ProfileStore
from game.progress.rating.ratings import RatingStep, ratings
from game.progress.rating.scale_by_rules import League
from game.progress.stats.player_stats import PlayerStats, people
from game.progress.stats.scoreboard import GamesPlayed, Standing, games_played, scoreboard
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress


@dataclass(frozen=True)
class StatsSnapshot:
    """The finished games and the profiles at one moment, with the statistics and ratings calculated from them."""

    games: Sequence[GameSummary]  # The finished games that were played here, the oldest first. Challenges too.
    household: Household
    people: dict[str, PlayerStats]
    ratings: dict[tuple[str, League | None], list[RatingStep]]
    played: dict[League | None, GamesPlayed]
    saved: frozenset[str]  # The ids of the games that can be opened. A deleted rated game leaves only its result.

    @classmethod
    def of(cls, games: Sequence[GameSummary], household: Household) -> "StatsSnapshot":
        steps: dict[tuple[str, League | None], list[RatingStep]] = {}
        for profile, history in ratings(games, household).items():
            for step in history:
                steps.setdefault((profile, step.league), []).append(step)
            steps[profile, None] = steps[profile, history[-1].league]
        saved = frozenset(game.id for game in games if game.is_saved)
        played = games_played(games, household)
        return cls(games, household, people(games, household), steps, played, saved)

    def person(self, profile: str) -> PlayerStats:
        return self.people.get(profile) or PlayerStats()

    @property
    def leagues(self) -> list[League]:
        """The kinds of game that have been played here, the simplest first."""
        return sorted(filter(None, self.played), key=lambda each: (each.treasures, each.giants, each.quests, each.size))

    def steps(self, profile: str, league: League | None) -> list[RatingStep]:
        """Returns the history of a profile's rating in a kind of game, which is empty if they have no rating there.

        Each kind has its own rating, so for None it is the kind of their latest rated game.
        """
        return self.ratings.get((profile, league), [])

    def household_games(self, league: League | None) -> GamesPlayed:
        return self.played.get(league, GamesPlayed())

    def scoreboard(self, league: League | None, viewer: Profile) -> list[Standing]:
        """Ranks the visible profiles by their wins. `viewer` is included even if their profile is not stored yet."""
        profiles = {each.id: each for each in (*self.household.profiles, viewer)}
        return scoreboard(profiles.values(), {id: self.person(id).tally(league) for id in profiles})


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
