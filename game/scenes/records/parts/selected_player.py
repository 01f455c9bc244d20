"""Which player and which kind of game the Records screen is showing."""

from typing import NamedTuple

from game.progress.profiles.household import Profile
from game.progress.rating.ratings import RatingStep
from game.progress.stats.player_stats import Category, ResultTotals
from game.progress.stats.stats_cache import StatsSnapshot


class RecordsSelection(NamedTuple):
    """The player and the kind of game selected on the Records screen, with the statistics to read from.

    A kind of game (`category`) is a set of rules, played either with or without help.
    """

    stats: StatsSnapshot
    profile: Profile
    category: Category

    @property
    def tally(self) -> ResultTotals:
        """The selected player's statistics over the games that match the Records screen's filter."""
        return self.stats.person(self.profile.id).tally(self.category)

    @property
    def standing(self) -> RatingStep | None:
        """The selected player's skill rating for the rules chosen on the Records screen, or None if they have none."""
        return self.stats.standing(self.profile.id, self.category.league)
