"""Describes a move in a sentence, for the message box below the domino rows."""

from typing import assert_never

from game.i18n import _, ngettext
from game.play.move_points import stake_of
from game.play.player_names import addressed
from game.rules import Cover, Discard, Keep, Mark, Move, Pick, Place, Position, Send, SetGem
from game.rules.piece_names import domino_name
from game.table.player_views import Cast
from game.table.treasures.gem_words import describe_gem


def describe_move(cast: Cast, before: Position, move: Move, *, points: bool = True) -> str:
    stake = stake_of(before, move) if points else None
    name, rival, domino = cast[before.mover].name, "", domino_name(before.in_hand) if before.in_hand else ""
    match move:
        case Pick():
            domino = domino_name(before.rules.dominoes[move.number])
            words, yours = _("{name} picks {domino}."), _("You pick {domino}.")
        case Place():
            words, yours = _placement_words(stake)
        case Discard() if before.rules.sudden_end and not before.ended_suddenly:
            words = _("{name} discards {domino}, so this round is the last.")
            yours = _("You discard {domino}, so this round is the last.")
        case Discard():
            words = _("{name} discards {domino}: it fits nowhere.")
            yours = _("You discard {domino}: it fits nowhere.")
        case Cover():
            words, yours = _cover_words(stake)
        case Send():
            rival = cast[move.seat].name
            words = addressed(rival, _("{name} sends a giant to {rival}."), _("{name} sends you a giant."))
            yours = _("You send a giant to {rival}.")
        case SetGem():
            return describe_gem(name, move.gem, stake)
        case Keep():
            words, yours = _("{name} sends no giant away."), _("You send no giant away.")
        case _:
            assert_never(move)
    return addressed(name, words, yours).format(name=name, rival=rival, domino=domino, count=abs(stake or 0))


def no_effect_message(before: Position, move: Move, after: Position) -> str:
    """Returns a message that explains why the symbol on a domino just placed had no effect, or "" if none is needed.

    A giant symbol normally puts a giant on one of the player's crowns, and a footprints symbol lets them send a giant
    to a rival. Either needs an uncovered crown for the giant to sit on.
    """
    mark = before.in_hand.mark if before.in_hand and isinstance(move, Place) else None
    if mark is None or after.is_extra_step:
        return ""
    if mark is Mark.GIANT:
        return _("You have no free crown, so the giant walks on by.")
    if after.kingdoms[before.mover].giants:
        return _("No rival has a free crown, so no giant can be sent.")
    return ""


def _placement_words(gain: int | None) -> tuple[str, str]:
    if gain is None:
        return _("{name} places {domino}."), _("You place {domino}.")
    if gain < 0:
        return ngettext(
            "{name} places {domino}, and loses {count} point.",
            "{name} places {domino}, and loses {count} points.",
            -gain,
        ), ngettext(
            "You place {domino}, and lose {count} point.",
            "You place {domino}, and lose {count} points.",
            -gain,
        )
    return ngettext(
        "{name} places {domino} for {count} point.", "{name} places {domino} for {count} points.", gain
    ), ngettext("You place {domino} for {count} point.", "You place {domino} for {count} points.", gain)


def _cover_words(gain: int | None) -> tuple[str, str]:
    if not gain:
        return _("{name} gives the giant a crown."), _("You give the giant a crown.")
    if gain < 0:
        return ngettext(
            "{name} gives the giant a crown, and loses {count} point.",
            "{name} gives the giant a crown, and loses {count} points.",
            -gain,
        ), ngettext(
            "You give the giant a crown, and lose {count} point.",
            "You give the giant a crown, and lose {count} points.",
            -gain,
        )
    return ngettext(
        "{name} gives the giant a crown, and gains {count} point.",
        "{name} gives the giant a crown, and gains {count} points.",
        gain,
    ), ngettext(
        "You give the giant a crown, and gain {count} point.",
        "You give the giant a crown, and gain {count} points.",
        gain,
    )
