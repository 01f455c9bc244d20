"""Formats skill ratings, win rates and the names of leagues (rule sets that are rated separately) for display."""

from game.display_text import edition_name
from game.i18n import _
from game.progress.rating.ratings import RatingStep
from game.progress.rating.scale_by_rules import League
from game.progress.stats.player_stats import Share


def league_name(league: League) -> str:
    return f"{edition_name(league.giants, league.quests)} · {league.size}×{league.size}"


def rating_words(step: RatingStep) -> str:
    return f"{step.rating}?" if step.provisional else str(step.rating)


def share_words(share: Share) -> str:
    return _("{wins} of {games}").format(wins=share.wins, games=share.games)


def won_of(share: Share) -> str:
    return _("Won {wins} of {games}").format(wins=share.wins, games=share.games)


def percent(rate: float) -> str:
    return f"{rate:.0%}"
