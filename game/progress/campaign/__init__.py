"""The single-player campaign: a series of set games, called challenges, in which a player earns stars for goals."""

from game.progress.campaign.campaign_progress import CampaignProgress
from game.progress.campaign.challenge import MOST_STARS, PROVINCES, Challenge, Province
from game.progress.campaign.challenge_files import Campaign, load
from game.progress.campaign.goals import SEAT, Goal, GoalKind, GoalProgress
from game.progress.campaign.star_store import StarStore
from game.progress.campaign.start_and_grade_attempts import (
    HINT_COST,
    MOST_WITH_HELP,
    challenge_of,
    is_attempt,
    stars,
    start,
)

__all__ = [
    "HINT_COST",
    "MOST_STARS",
    "MOST_WITH_HELP",
    "PROVINCES",
    "SEAT",
    "Campaign",
    "CampaignProgress",
    "Challenge",
    "Goal",
    "GoalKind",
    "GoalProgress",
    "Province",
    "StarStore",
    "challenge_of",
    "is_attempt",
    "load",
    "stars",
    "start",
]
