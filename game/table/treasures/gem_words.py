"""The sentences that tell everybody at the table about gems."""

from game.i18n import N_, _, ngettext
from game.play.player_names import addressed
from game.rules import Gem, Position
from game.table.treasures.gem_collection import has_come_close

_GEMS = {
    Gem.YELLOW: N_("a yellow gem"),
    Gem.GREEN: N_("a green gem"),
    Gem.PINK: N_("a pink gem"),
    Gem.BLUE: N_("a blue gem"),
    Gem.RED: N_("a red gem"),
    Gem.JOKER: N_("the joker"),
}


def describe_gem(name: str, gem: Gem, gain: int | None) -> str:
    """Describes the setting of a gem. `gain` is None if the points are hidden."""
    if gain is None:
        words, yours = _("{name} sets {gem}."), _("You set {gem}.")
    elif gain < 0:
        words = ngettext(
            "{name} sets {gem}, and loses {count} point.", "{name} sets {gem}, and loses {count} points.", -gain
        )
        yours = ngettext("You set {gem}, and lose {count} point.", "You set {gem}, and lose {count} points.", -gain)
    else:
        words = ngettext("{name} sets {gem} for {count} point.", "{name} sets {gem} for {count} points.", gain)
        yours = ngettext("You set {gem} for {count} point.", "You set {gem} for {count} points.", gain)
    return addressed(name, words, yours).format(name=name, gem=_(_GEMS[gem]), count=abs(gain or 0))


def gem_news(name: str, before: Position, after: Position) -> str:
    """Returns the news that a move by the player called `name` has won by gems or nearly so, or else ""."""
    if after.outright_winner is not None:
        return _("Five different gems win at once, whatever the points.")
    if not has_come_close(before, after):
        return ""
    words = _("Watch out: {name} needs only one more different gem to win!")
    return addressed(name, words, _("You need only one more different gem to win!")).format(name=name)


def five_gems_verdict(name: str) -> str:
    return addressed(name, _("{name} wins with five gems!"), _("You win with five gems!")).format(name=name)
