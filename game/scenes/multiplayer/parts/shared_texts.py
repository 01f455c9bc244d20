"""Translated text for network games: chat phrases, refusals, times and the summary of a table's rules."""

from game.display_text import edition_name, setup_name
from game.i18n import N_, _
from game.net.protocol.errors import Problem
from game.net.protocol.limits import MINUTE
from game.net.protocol.table_state import Phrase, TableState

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


def rules_line(table: TableState) -> str:
    rules = table.rules
    has_quests = table.draws_quests or bool(rules.quests)
    notes = (
        setup_name(rules),
        edition_name(rules.giants, has_quests, rules.treasures),
        *(() if has_quests else (_(bonus.name) for bonus in rules.bonuses)),
        _("Sudden end") if rules.sudden_end else "",
        _("Dynasty") if table.dynasty else "",
        _("{time} for a move").format(time=duration(table.clock)) if table.clock else "",
    )
    return " · ".join(filter(None, notes))
