"""Sums up what each player has played and earned. It waits for the disk."""

from typing import NamedTuple

from game.player_data import PlayerData
from game.progress.daily.daily_results import calendars
from game.progress.stats.player_stats import PlayerStats, people
from game.services.deleting_players import apply_deletions
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress


class PlayerRecord(NamedTuple):
    """One profile's totals, including those of the profiles merged into it. The fields are the keys of the JSON."""

    name: str
    games: int  # The finished games of every kind but challenges.
    wins: int
    stars: int
    trophies: list[str]
    endings_solved: int
    daily: dict[str, int]  # By date: the score of the day's first attempt.
    gem_wins: int = 0  # Those of the wins that came from five different gems.


def player_records(data: PlayerData, progress: ProgressCallback = ignore_progress) -> list[PlayerRecord]:
    """Returns the totals of every profile, with the hidden ones last."""
    apply_deletions(data, progress)
    household, games = data.profiles.household(progress), data.game_queries.results(progress)
    trophies, standings = data.trophies.award(games, household), data.campaign.standings(household)
    days = calendars(games, household, data.daily)
    stats = people(games, household)
    records = []
    for profile in (*household.profiles, *household.hidden):
        id = profile.id
        totals = stats.get(id, PlayerStats()).overall
        records.append(
            PlayerRecord(
                name=profile.name,
                games=totals.games,
                wins=totals.wins,
                gem_wins=totals.gem_wins,
                stars=sum(best.stars for best in standings[id].bests.values()) if id in standings else 0,
                trophies=[trophy.key for trophy in trophies[id].held],
                endings_solved=len(data.puzzles.load(profile.player()).solved),
                daily={str(date): day.total for date, day in sorted(days.get(id, {}).items()) if day.total is not None},
            )
        )
    return records
