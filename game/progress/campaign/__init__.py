"""The campaign: challenges read from files, tries at them, and each profile's stars."""

from game.progress.campaign.challenge import MOST_STARS, PROVINCES, Challenge, Province
from game.progress.campaign.files import Campaign, load
from game.progress.campaign.goals import SEAT, Goal, Kind, Progress
from game.progress.campaign.ledger import Ledger
from game.progress.campaign.standing import Standing
from game.progress.campaign.tries import HINT_COST, MOST_WITH_HELP, challenge_of, is_try, stars, start

__all__ = [
    "HINT_COST",
    "MOST_STARS",
    "MOST_WITH_HELP",
    "PROVINCES",
    "SEAT",
    "Campaign",
    "Challenge",
    "Goal",
    "Kind",
    "Ledger",
    "Progress",
    "Province",
    "Standing",
    "challenge_of",
    "is_try",
    "load",
    "stars",
    "start",
]
