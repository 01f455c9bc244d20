"""Helpers for opening a screen: loading its data in the background, and asking before it spoils an unfinished game."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from game import ai
from game.i18n import _
from game.play import assistance
from game.play.rated_play import is_deck_secret
from game.rules import Record
from game.rules.game_kind import ChallengeGame
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.scene_stack import SceneStack
from game.services.saved_games import note_looking_ahead
from game.services.unsaved_screen_state import Sessions

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SceneLoader:
    """Loads a screen's data in the background, and asks before showing anything that would spoil an unfinished game."""

    context: Context
    stack: SceneStack
    sessions: Sessions

    def wait(self, work: Callable[[ai.Stop], T], then: Callable[[T], object], title: str = "") -> None:
        """Runs `work` in the background and passes its result to `then`, or shows an error dialog headed `title`.

        The current screen stays responsive meanwhile, and leaving it cancels the work.
        """
        show_error = partial(self.context.go.show_error, title or _("This game cannot be opened"))
        if len(self.stack.scenes) == 1:  # The main menu reads ahead, and the index would make this wait for that.
            self.stack.top.work.cancel()
        self.stack.top.work.wait_for(work, then, show_error)

    def confirm_look_ahead(self, record: Record, then: Callable[[Record], object]) -> None:
        """Calls `then` with a game whose analysis or undealt dominoes the player wants to see.

        An unfinished game is first marked as played with help. That is refused if its deck must stay secret, and a
        challenge asks first, because it costs a star.
        """
        go_on = partial(self.wait, lambda _stop: note_looking_ahead(self.context.data, record), then)
        if is_deck_secret(record):
            self.context.go.tell(_("This game is not over"), _("You can look back at it once it has ended."))
        elif not record.id or assistance.after_looking_ahead(record) == record:
            then(record)
        elif isinstance(record.kind, ChallengeGame):
            words = _("This challenge is not finished. If you look into it now, it can earn two stars at most.")
            self.context.go.ask(_("Look ahead?"), words, DialogAnswer(_("Yes, look"), go_on, safe=False))
        else:
            go_on()
