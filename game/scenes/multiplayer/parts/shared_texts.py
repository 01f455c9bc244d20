"""Translated text for network games: chat phrases, refusals, times and the summary of a table's rules."""

from game.display_text import edition_name, setup_name
from game.i18n import N_, _, ngettext
from game.net.protocol.errors import Problem
from game.net.protocol.limits import MINUTE
from game.net.protocol.table_state import Phrase, TableState
from game.table.player_views import cast_of

_HOUR = 60 * MINUTE
_PHRASES = {
    Phrase.HELLO: N_("Hello!"),
    Phrase.GOOD_LUCK: N_("Good luck!"),
    Phrase.NICE_MOVE: N_("Nice move!"),
    Phrase.OOPS: N_("Oops!"),
    Phrase.ONE_MOMENT: N_("One moment!"),
    Phrase.YOUR_TURN: N_("Your turn!"),
    Phrase.THANKS: N_("Thank you!"),
    Phrase.GOOD_GAME: N_("Good game!"),
}
_REFUSALS = {
    Problem.TOO_FAST: N_("Not so fast. Try again in a moment."),
    Problem.NOT_SAVED: N_("The host's computer cannot save the game, so nothing has changed."),
    Problem.CONNECTION_LOST: N_("Wait until the connection is back."),
    Problem.NOT_READY: N_("Not everyone is here yet."),
    Problem.NOT_ALLOWED: N_("That cannot be done just now."),
    Problem.TABLE_FULL: N_("There are not enough free seats."),
    Problem.SERVER_FULL: N_("The server is too busy for that now."),
}


def phrase_words(phrase: Phrase) -> str:
    return _(_PHRASES[phrase])


def refusal_words(problem: Problem) -> str:
    """Returns the message for a request that a network game's host refused, or "" if the problem needs none.

    A move that came too late needs none, since the screen shows what happened instead.
    """
    return _(_REFUSALS[problem]) if problem in _REFUSALS else ""


def duration(seconds: int) -> str:
    if seconds >= _HOUR:
        return _("{hours} h").format(hours=round(seconds / _HOUR))
    if seconds % MINUTE:
        return _("{seconds} s").format(seconds=seconds)
    return _("{minutes} min").format(minutes=seconds // MINUTE)


def clock_face(seconds: int) -> str:
    return duration(seconds) if seconds >= _HOUR else f"{seconds // MINUTE}:{seconds % MINUTE:02}"


def played_for_words(moves: int) -> str:
    return ngettext(
        "While you were away, the computer made {count} move for you.",
        "While you were away, the computer made {count} moves for you.",
        moves,
    ).format(count=moves)


def wins_line(table: TableState | None) -> str:
    """Returns the score between the people at a table, or "" until there is more to it than one game's result."""
    if not table or sum(seat.wins for seat in table.seats) < 2:
        return ""
    people = (each for each in zip(cast_of(table.players), table.seats, strict=True) if each[0].is_human)
    return _("Games won: {scores}").format(scores=", ".join(f"{player.name} {seat.wins}" for player, seat in people))


def rules_line(table: TableState) -> str:
    rules = table.rules
    has_quests = table.draws_quests or bool(rules.quests)
    notes = (
        setup_name(rules),
        edition_name(rules.giants, has_quests, rules.treasures),
        *(() if has_quests else (_(bonus.name) for bonus in rules.bonuses)),
        _("Sudden end") if rules.sudden_end else "",
        _("Dynasty") if table.dynasty else "",
        _("Rated game") if table.rated else _("Rated only if everyone agrees") if table.offers_rated else "",
        _("{time} for a move").format(time=duration(table.clock)) if table.clock else "",
    )
    return " · ".join(filter(None, notes))
