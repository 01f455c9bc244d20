"""Stores who has earned which trophy, so that a trophy outlasts the game that earned it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from game.progress.profiles.household import Household
from game.progress.profiles.profile_store import ProfileStore
from game.progress.trophies.trophy import Trophy
from game.progress.trophies.trophy_collection import (
    EarnedTrophy,
    TrophyCollection,
    earned_by,
    merged,
    parts_by_profile,
    results_in,
)
from game.rules import Record
from game.storage.fact_store import Fact, FactStore
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_summary import GameSummary, started_at
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

if TYPE_CHECKING:
    from game.progress.campaign import StarStore

TROPHY = "trophy"


class _StoredTrophy(Struct, frozen=True):
    trophy: str
    started: str | None = None
    game: str | None = None


def trophy_fact(profile: str, trophy: str, started: datetime, game: str | None) -> Fact:
    """Returns the fact that a profile earned a trophy in a game that began at this time."""
    return Fact(TROPHY, profile, f"{trophy} {game}", {"trophy": trophy, "started": started.isoformat(), "game": game})


class TrophyWon(NamedTuple):
    """A trophy that one game earned."""

    trophy: Trophy
    profile: str
    seat: int
    is_new: bool  # False when an old game's score screen is opened again.


class TrophyStore:
    """Awards trophies and reads them. Every method waits for the disk."""

    def __init__(self, facts: FactStore, game_queries: GameQueries, profiles: ProfileStore, stars: "StarStore") -> None:
        self._facts, self._game_queries, self._profiles, self._stars = facts, game_queries, profiles, stars

    def award(self, games: Iterable[GameSummary], household: Household) -> dict[str, TrophyCollection]:
        """Stores the trophies that these games and the campaign have newly earned, and returns everyone's by profile.

        The games must be in the order in which they ended.
        """
        parts, standings = parts_by_profile(games, household), self._stars.standings(household)
        before, collections = self._stored(household), self._stored(household)
        for id, own in parts.items():
            collections[id].add_games(own)
        for id, standing in standings.items():
            bests = standing.bests.values()
            collections[id].add_stars((EarnedTrophy(started_at(b.started, None), b.game), b.stars) for b in bests)
        self._facts.add(
            trophy_fact(id, key, *earned)
            for id, collection in collections.items()
            for key, earned in collection.earned.items()
            if id in household and key not in before[id].earned
        )
        return merged(collections, household)

    def settle(self, progress: ProgressCallback = ignore_progress) -> dict[str, TrophyCollection]:
        """Awards the trophies of all the saved games, and returns everyone's by profile. This may take a while."""
        household = self._profiles.household(progress)
        return self.award(self._game_queries.results(progress), household)

    def award_game(
        self, game: GameSummary, progress: ProgressCallback = ignore_progress
    ) -> dict[str, TrophyCollection]:
        """Makes sure that one game's trophies are stored, and returns everyone's by profile.

        An earlier game gets the credit for a trophy that it earned too, unless that would mean waiting for the index.
        """
        household = self._profiles.adopt([(game.id, game.players)] if results_in(game) else [])
        held = merged(self._stored(household), household)
        results = [(household.owner(game.players[each.seat]), each) for each in results_in(game)]
        may_add = any(key not in held[owner].earned for owner, result in results for key in earned_by(result))
        return self.settle(progress) if may_add and self._game_queries.is_indexed() else self.award([game], household)

    def prizes(self, record: Record, progress: ProgressCallback = ignore_progress) -> list[TrophyWon]:
        """Awards a finished game's trophies, and returns those that it was the first game to earn."""
        household = self._profiles.stored()
        before = merged(self._stored(household), household)
        game = replace(GameSummary.of(record), owner=self._game_queries.owner(record.id or ""))
        after = self.award_game(game, progress)
        owners = self._profiles.stored().owners(game.players)
        seats = {id: seat for seat, id in sorted(enumerate(owners), key=lambda each: -game.ranks[each[0]]) if id}
        return [
            TrophyWon(trophy, id, seat, trophy.key not in before[id].earned)
            for id, seat in seats.items()
            for trophy in after[id].held
            if record.id and after[id].earned[trophy.key].game == record.id
        ]

    def _stored(self, household: Household) -> dict[str, TrophyCollection]:
        collections: dict[str, TrophyCollection] = defaultdict(TrophyCollection)
        for fact, stored in self._facts.read_as(TROPHY, _StoredTrophy):
            earned = EarnedTrophy(started_at(stored.started, 0), stored.game)
            collections[household.aliases.get(fact.profile, fact.profile)].absorb(
                TrophyCollection({stored.trophy: earned})
            )
        return collections
