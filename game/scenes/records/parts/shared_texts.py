"""The texts that several tabs of the Records screen show: ratings, counts of games and the kinds of game."""

from game.display_text import edition_name
from game.i18n import _, ngettext
from game.progress.rating.ratings import RatingStep
from game.progress.rating.scale_by_rules import League
from game.progress.stats.player_stats import Share
from game.rules.options import DUEL_SIZE


def league_name(league: League | None) -> str:
    if league is None:
        return _("All games")
    edition = edition_name(league.giants, league.quests, league.treasures)
    if league.size != DUEL_SIZE:
        return edition
    return " · ".join((_("Mighty Duel"), edition)) if league.has_expansion else _("Mighty Duel")


def rating_title(step: RatingStep) -> str:
    """Returns the rating as a heading. It names the kind of game, unless that is the base game."""
    title = _("Your rating: {rating}").format(rating=step.rating)
    return title if step.league == League() else f"{title} ({league_name(step.league)})"


def rating_explanation(step: RatingStep) -> str:
    words = _("A rating says how well you play. It goes up when you win a rated game, and down when you lose one.")
    return " ".join((words, _("Yours is still an early guess."))) if step.provisional else words


def games_words(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=count)


def won_of(share: Share) -> str:
    return _("Won {wins} of {games}").format(wins=share.wins, games=share.games)
