"""Which player and which kind of game the Records screen is showing."""

from collections.abc import Callable
from typing import NamedTuple

from game.progress.profiles.household import Profile
from game.progress.rating.ratings import RatingStep
from game.progress.rating.scale_by_rules import League
from game.progress.stats.player_stats import ResultTotals
from game.progress.stats.stats_cache import StatsSnapshot


class RecordsSelection(NamedTuple):
    """The player and the kind of game selected on the Records screen, with the statistics to read from."""

    stats: StatsSnapshot
    profile: Profile
    league: League | None  # None for all games.
    choose: Callable[[Profile], object]  # Selects another player.

    @property
    def tally(self) -> ResultTotals:
        """The selected player's statistics over the games that match the Records screen's filter."""
        return self.stats.person(self.profile.id).tally(self.league)

    @property
    def rating_steps(self) -> list[RatingStep]:
        """The history of the selected player's rating, which is empty unless they have played a rated game."""
        return self.stats.steps(self.profile.id, self.league)
