"""Which player and which kind of game the Records screen is showing."""

from typing import NamedTuple

from game.progress.profiles.household import Profile
from game.progress.rating.ratings import RatingStep
from game.progress.stats.player_stats import Category, ResultTotals
from game.progress.stats.stats_cache import StatsSnapshot


class RecordsSelection(NamedTuple):
    """Whose games are on show, and which of them."""

    stats: StatsSnapshot
    profile: Profile
    category: Category

    @property
    def tally(self) -> ResultTotals:
        return self.stats.person(self.profile.id).tally(self.category)

    @property
    def standing(self) -> RatingStep | None:
        return self.stats.standing(self.profile.id, self.category.league)
