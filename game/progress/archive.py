"""All that the hall is worked out from."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from game.progress.profiles import Household
from game.progress.profiles_file import Profiles
from game.progress.rating import Step, ratings
from game.progress.rating_scale import League
from game.progress.stats import Person, people
from game.storage.catalogue import Catalogue
from game.storage.index import Progress, unwatched
from game.storage.summary import GameSummary


@dataclass(frozen=True)
class Archive:
    games: Sequence[GameSummary]  # The finished games that were played here, the oldest first. Challenges too.
    household: Household
    people: dict[str, Person]
    ratings: dict[tuple[str, League], list[Step]]

    @classmethod
    def of(cls, games: Sequence[GameSummary], household: Household) -> "Archive":
        steps: dict[tuple[str, League], list[Step]] = {}
        for profile, history in ratings(games, household).items():
            for step in history:
                steps.setdefault((profile, step.league), []).append(step)
        return cls(games, household, people(games, household), steps)

    def person(self, profile: str) -> Person:
        return self.people.get(profile) or Person()

    def steps(self, profile: str, league: League) -> list[Step]:
        return self.ratings.get((profile, league), [])

    def standing(self, profile: str, league: League) -> Step | None:
        """The latest step, which holds today's rating."""
        return steps[-1] if (steps := self.steps(profile, league)) else None

    def ranking(self, league: League) -> list[str]:
        """The house by rating. Those who have none come last, the keenest first."""

        def merit(profile: str) -> tuple[int, int]:
            step = self.standing(profile, league)
            return step.rating if step else 0, self.person(profile).games

        return sorted((each.id for each in self.household.profiles), key=merit, reverse=True)


class Archivist:
    """Keeps the archive for as long as the games and the profiles stay the same. It waits for the disk."""

    def __init__(self, catalogue: Catalogue, profiles: Profiles) -> None:
        self._catalogue, self._profiles = catalogue, profiles
        self._last: Archive | None = None
        self._working = threading.Lock()  # Whoever asks meanwhile gets the same answer, and sooner.

    def archive(self, progress: Progress = unwatched) -> Archive:
        with self._working:
            household = self._profiles.household(progress)
            games = self._catalogue.results(progress, rescan=False)
            if not (self._last and self._last.games == games and self._last.household == household):
                self._last = Archive.of(games, household)
            return self._last
