"""What the window says as a game opens in a copy whose kernel is not compiled."""

from collections.abc import Callable

from game import ai
from game.display_text import weaker_opponents_advice
from game.i18n import _
from game.rules import Record
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.overlays.dialog import Dialog


def tell_once(context: Context, record: Record) -> None:
    """Warns the player in their first game against the computer, and again only if the kernel comes and goes."""
    if all(player.is_human for player in record.players):
        return
    settings, is_weaker = context.settings, not ai.is_compiled()
    if is_weaker and not settings.told_of_weaker_opponents:
        context.toasts.tell(weaker_opponents_advice())
    settings.told_of_weaker_opponents = is_weaker
    settings.save()


def question_before_playing_on(context: Context, play_on: Callable[[], object]) -> Dialog:
    """Returns the dialog that offers to go on with a rated game as a friendly one."""
    words = _("If you play on now, it becomes a friendly game for good.")
    answer = DialogAnswer(_("Play on"), play_on, safe=False, refusal=_("Keep it for later"))
    return Dialog(context, _("This game cannot be rated here"), f"{words} {weaker_opponents_advice()}", answer)
