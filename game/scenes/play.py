"""A game being played: people's turns, opponents' turns, and the table's buttons."""

from collections.abc import Iterator

from pygame import FRect

from game import ai
from game.i18n import _
from game.rules import Discard, IllegalMove, Move, Phase
from game.rules.record import first_person
from game.scenes.dialog import Dialog, Offer
from game.scenes.director import Director
from game.scenes.draft import Drafting
from game.scenes.pause import PauseScene
from game.scenes.placement import Discarding, Placing
from game.scenes.scoring import ScoringScene
from game.scenes.table import TableScene, told, tool
from game.scenes.turn import Turn
from game.session import coach
from game.session.job import Job
from game.session.match import Match, opponent_seed
from game.session.settings import Settings
from game.shell.intents import Action, Intent, Point, Press, Release, Signal
from game.table.beats import Hop
from game.table.cast import COACH, cast_of
from game.table.painter import Slots, Trim
from game.table.plates import Message
from game.table.words import game_note
from game.ui.canvas import Canvas
from game.ui.geometry import across
from game.ui.widgets import Widget

OPPONENT_PAUSE = 0.25  # Even an instant decision waits, so that moves can be told apart.
LAST_LOOK = 1.0
AFTER_MOTION, AFTER_SKIP = 0.1, 0.3  # A click this soon was meant for the motion, and lays nothing.
HURRY = 0.5
DOT_SECONDS = 0.3


class PlayScene(TableScene):
    def __init__(self, director: Director, match: Match, aids: Settings | None = None) -> None:
        self.match = match
        super().__init__(
            director, cast_of(match.players), match.position, self._large(first_person(match.players)), aids
        )
        self.turn: Turn | None = None
        self.hint: coach.Hint | None = None
        self._hinting: Job[coach.Hint] | None = None
        self._commentary: Message | None = None  # On the move that is being shown.
        self._remark: Message | None = None  # What a person must not miss; it stays until they move.
        self._hurry = self._guard = self._waited = 0.0
        self.begin_turn()
        if not match.game.moves and director.animates:
            self.view.deal()

    def _large(self, so_far: int) -> int:
        """The large kingdom is that of the person to move, and stays as it was in a computer's turn."""
        return self.match.position.mover if self.match.person_to_move else so_far

    def begin_turn(self) -> None:
        position = self.match.position
        self._drop_hint()
        self.turn, self.refusal, self._waited, self.form.focus = None, None, 0.0, None
        if self.match.person_to_move and not self.is_held:
            placing = Discarding if Discard() in position.legal_moves else Placing
            self.turn = (Drafting if position.phase is Phase.PICK else placing)(self, position, self.offer)

    @property
    def is_held(self) -> bool:
        """Whether play has stopped, as it does at the end of a lesson or a puzzle."""
        return False

    def offer(self, move: Move, near: FRect) -> None:
        try:
            self.play(move)
        except IllegalMove as error:
            self.refuse(str(error.refusal), near)

    def play(self, move: Move) -> None:
        before, by_hand = self.match.position, self.match.person_to_move
        self.match.play(move)
        sitter = self.cast[before.mover]
        words = told(sitter.name, before, move, points=self.settings.live_scores)
        self._commentary = Message(words, sitter.livery.shield if by_hand else sitter.portrait)
        if by_hand:
            self._remark = None
        elif isinstance(move, Discard):
            self._remark = self._commentary
        self.animate(move, self.match.position, self._large(self.view.large), by_hand=by_hand)
        self.begin_turn()

    def finish(self) -> None:
        self.director.go(ScoringScene(self.director, self.match.record))

    def show_present(self) -> None:
        """After the game has jumped, as it does with an undo."""
        self._remark = None
        self.view.show(self.match.position, self._large(self.view.large))
        self.begin_turn()

    def shown(self) -> None:
        self.view.cast = cast_of(self.match.players)  # The language may have changed.
        self._remark = None

    def hidden(self) -> None:
        self.match.stop_thinking()
        self.view.finish()
        if self._hinting:
            self._drop_hint()

    def back(self) -> None:
        self.director.push(PauseScene(self.director, self, self.match.record))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Point | Release | Signal):
            if not (self.turn and self.turn.handle(intent)):
                self.form.handle(intent)
            return
        self.refusal = None
        if self._skips(intent):
            return
        if intent is Action.MENU:
            self.back()
        elif not (self.turn and self.turn.handle(intent)):
            super().handle(intent)

    def _skips(self, intent: Intent) -> bool:
        """Any input ends a motion. Says whether that is all that this one should do."""
        moving = self.view.beat is not None
        if isinstance(intent, Press):
            on_mat = self.layout.large.mat.collidepoint(intent.at)
            skips = (on_mat and (moving or self._guard > 0)) or bool(self.turn and self.turn.is_blind(intent.at))
            self._guard = AFTER_SKIP if moving else self._guard
        else:
            # Someone who taps Enter to hurry the computers does not mean the last tap as a move.
            skips = intent is Action.CONFIRM and moving and self._hurry > 0 and not self.is_held
            self._hurry = HURRY if intent is Action.CONFIRM and not self.turn else 0
        self.view.finish()
        if not self.turn:
            self._waited = max(self._waited, LAST_LOOK if self.match.game.is_over else OPPONENT_PAUSE)
        if moving:
            self.director.refresh()
        return skips

    def update(self, seconds: float) -> bool:
        was_moving, dots = self.view.beat is not None, self._dots
        changed = super().update(seconds)
        self._guard = AFTER_MOTION if was_moving else self._guard - seconds
        self._hurry -= seconds
        if not self.view.beat:
            self._waited += seconds
        try:
            changed |= self._update_turn(self.turn, seconds) if self.turn else self._update_others()
        except ai.WeightsError as error:
            self.director.home()
            self.director.complain(_("The computer cannot play"), error)
        if was_moving and not self.view.beat and self.turn and self._follows_another:
            self.director.play_sound("your-turn")
        return changed or dots != self._dots

    @property
    def _follows_another(self) -> bool:
        positions = self.match.game.positions
        return len(positions) < 2 or positions[-2].seat != positions[-1].seat

    def _update_turn(self, turn: Turn, seconds: float) -> bool:
        if self._hinting and self._hinting.done:
            self.hint, self._hinting = self._hinting.result(), None
            self.match.mark_assisted()
            turn.suggest(self.hint.move)
            return True
        return turn.update(self.director.paced(seconds))

    def _update_others(self) -> bool:
        if self.is_held:
            return False
        if self.match.game.is_over:
            if self._waited >= LAST_LOOK:
                self.finish()
            return False
        move = self.match.poll()  # It thinks while the last move is still being shown.
        if move is None or self.view.beat or self._waited < OPPONENT_PAUSE:
            return False
        self.play(move)
        return True

    @property
    def _dots(self) -> str:
        """A sign of thought, which moves unless motion is off."""
        if self.view.beat or not (self._hinting or not (self.turn or self.is_held or self.match.game.is_over)):
            return ""
        return " " + "•" * (1 + int(self._waited / DOT_SECONDS) % 3 if self.director.animates else 3)

    def widgets(self) -> Iterator[Widget]:
        if self.turn:
            yield from self.turn.widgets()
        yield from self.tools()

    def trim(self) -> Trim:
        return Trim(game_note(self.match.record))

    def tools(self) -> Iterator[Widget]:
        yield from self.aids()
        hint, undo, redo, menu = across(self.layout.tools, 0, 48, 48, 48)
        match = self.match
        if any(player.is_human for player in match.players):
            free = self.turn is not None and self._hinting is None
            yield tool(hint, "hint", self.ask_hint, Action.HINT, label=_("Hint"), enabled=free)
            yield tool(undo, "undo", self.ask_undo, Action.UNDO, tip=_("Undo (Ctrl+Z)"), enabled=match.can_undo)
            yield tool(redo, "redo", self.redo, Action.REDO, tip=_("Redo (Ctrl+Y)"), enabled=match.can_redo)
        yield tool(menu, "menu", self.back, Action.MENU, tip=_("Menu (Esc)"))

    def ask_hint(self) -> None:
        position, seed = self.match.position, opponent_seed(self.match.record)
        self._hinting = self._hinting or Job(lambda stop: coach.hint(position, seed, stop))

    def _drop_hint(self) -> None:
        if self._hinting:
            self._hinting.cancel()
        self.hint = self._hinting = None

    def ask_undo(self) -> None:
        if self.match.undo_reveals and not self.match.record.assisted:
            words = _("You have seen the next row since that move, so the game will count as assisted.")
            self.director.push(Dialog(self.director, _("Undo the move?"), words, Offer(_("Undo"), self._undo)))
        else:
            self._undo()

    def _undo(self) -> None:
        self.match.undo()
        self.show_present()

    def redo(self) -> None:
        self.match.redo()
        self.show_present()

    def heading(self) -> tuple[str, int | None]:
        beat, position = self.view.beat, self.match.position
        if self.turn and self.turn.is_shown():
            return self.turn.heading(), position.seat
        if beat and beat.actor is not None:
            words = _("{name} picks a domino") if isinstance(beat.motion, Hop) else _("{name} is playing")
            if not self.cast[beat.actor].is_human or beat.actor != position.seat:
                return words.format(name=self.cast[beat.actor].name), beat.actor
        elif not self.view.row_is_shown:
            return _("A new round") if position.round else _("The first row"), None
        if self.turn:
            return self.turn.heading(), position.seat
        if position.seat is None:
            return _("The kingdoms are finished"), None
        return _("{name} is playing").format(name=self.cast[position.seat].name), position.seat

    def glowing(self) -> Slots:
        return self.turn.glowing() if self.turn and not self.view.beat else ()

    @property
    def offers_click(self) -> bool:
        return super().offers_click or (isinstance(self.turn, Placing) and self.turn.is_over_ghost(self.pointer))

    def draw_marks(self, canvas: Canvas) -> None:
        if self.turn and self.turn.is_shown():
            self.turn.draw(canvas)

    def message(self) -> Message | None:
        beat, seat = self.view.beat, self.match.position.seat
        if self.hint:
            return Message(self.hint.reason.text(self.match.names), COACH, urgent=True)
        if self._hinting:
            return Message(_("Let me think") + self._dots, COACH)
        if self.turn and self.turn.is_urgent and self.turn.is_shown():
            return Message(self.turn.advice(), urgent=True)
        if beat and beat.actor is not None:
            return self._commentary
        if self._remark:
            return self._remark
        if self.turn:
            return Message(self.turn.advice())
        if seat is None:
            return Message(_("Now the points are counted."))
        sitter = self.cast[seat]
        return Message(_("{name} is thinking").format(name=sitter.name) + self._dots, sitter.portrait)
