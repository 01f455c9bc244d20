"""The analysis screen, which shows how the computer rates every move in a position, and lets the player try any."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.background_job import Job
from game.coach.analysis.position_analysis import CANDIDATES
from game.coach.analysis.study_session import Study
from game.coach.analysis.variation_tree import DealtRow, VariationNode
from game.coach.puzzles.puzzle import Solution, solve
from game.i18n import _
from game.play.events import Event, Moved, RowShown
from game.play.local_host import Host
from game.play.seat_controllers import HumanController
from game.rules import Move, Phase, Record
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.local_game_scene import LocalGameScene
from game.scenes.learning.parts import analysis_markers, evaluation_panel, explanation, move_markers
from game.scenes.learning.parts.analysis_caption import message_for
from game.scenes.learning.parts.move_list import MoveList, MoveListEntry
from game.system.input_intents import ARROWS, TABS, Action, Intent
from game.table import modes
from game.table.table_painter import TableHints
from game.table.turns.base_turn import Turn
from game.table.turns.place_turn import PlaceTurn
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, columns, down, inset
from game.ui.widgets import Button, Control, Label, Panel, Widget

_Tool = tuple[str, Callable[[], object], Action | None, str, bool]  # Icon, action, shortcut, tooltip, enabled.

_SEARCH_DELAY = 0.04  # Seconds to wait, so that the first values are drawn before the long search slows drawing.
_STEERING = (*ARROWS, *TABS, Action.CONFIRM)


class AnalysisScene(LocalGameScene):
    """The screen on which the player steps through a game, sees the best moves and tries other moves.

    The arrows and Enter control the side panel's move lists or, while `is_trying` is set, make a move on the table. The
    mouse works on the panel and the table at any time.
    """

    is_behind = False

    def __init__(self, context: Context, record: Record, study: Study) -> None:
        self.record, self.study = record, study
        self.is_trying = False
        self.why: Solution | None = None
        self._asking: Job[Solution] | None = None
        self._tried: VariationNode | None = None  # The move that was just taken back.
        self._chosen = 0  # The index of the highlighted candidate move.
        self._until_search: float | None = None
        self._revision: tuple[object, ...] = ()
        super().__init__(context, modes.ANALYSIS, self._host())
        self._list = MoveList(self.form, self.go_to)

    def _host(self) -> Host:
        """Returns a new object to run the game from the position shown, with every player human. It saves nothing."""
        record = replace(self.record, game=self.study.tree.game_at(self.study.node))
        host = Host(record, [HumanController()] * len(record.players))
        host.add_listener(self)
        return host

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved | RowShown):
            self.study.take(event.move if isinstance(event, Moved) else DealtRow(frozenset(event.numbers)))
            if self.study.node.position.phase is not Phase.DEAL:
                self._arrive()

    def go_to(self, node: VariationNode) -> None:
        left, self.study.node = self.study.node.last_move, node.at_rest
        self._jump()
        self._tried = left if left in self.study.node.children else None

    def _jump(self) -> None:
        focus = self.form.focus
        self.attach_host(self._host())
        self.form.focus = None if self.is_trying else focus
        self._arrive()

    def _arrive(self) -> None:
        self._chosen, self._tried = 0, None
        self.is_trying &= self.study.node.position.phase is not Phase.OVER
        self._think()

    def shown(self) -> None:
        super().shown()
        self._think()

    def _think(self) -> None:
        self.work.cancel()
        self.why = self._asking = self._until_search = None
        if self.is_on_top:
            self.work.start(self.study.analysis.glance, lambda _none: self._schedule_search(), self._give_up)

    def _schedule_search(self) -> None:
        self._until_search = _SEARCH_DELAY

    def _step(self, way: int) -> None:
        node = self.study.node
        if there := node.earlier if way < 0 else self._tried or node.later:
            self.go_to(there)

    def _play(self, moves: Sequence[Move]) -> None:
        self.study.play(moves)
        self.devices.play_sound("lay")
        self._jump()

    def _choose_row(self) -> None:
        def deal(numbers: Sequence[int]) -> None:
            self.study.deal_again(numbers)
            self._jump()

        row = self.study.node.last_row
        choose = partial(self.go.game_night.choose_row, row.before, deal)
        if row is self.study.node:
            choose()
        else:
            words = _("The open row was dealt then. Other dominoes take its place in a variation, and no move is lost.")
            self.go.ask(_("Go back to the start of the round?"), words, DialogAnswer(_("Change the row"), choose))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.study.delete_variation()
            self._jump()

        words = _("Its moves will be gone, with every variation that sets off from them. The game stays as it is.")
        self.go.ask(_("Delete this variation?"), words, DialogAnswer(_("Delete"), delete, safe=False))

    @property
    def _next_move(self) -> Move | None:
        """The move that followed the position shown, in the real game or in an alternative being explored, or None."""
        node = self._tried or next(iter(self.study.node.children), None)
        return None if node is None or isinstance(node.step, DealtRow) else node.step

    def _ask_why(self) -> None:
        if self._asking:
            self._think()
            return
        self.work.cancel()  # The explanation is found sooner without the search running.
        self._until_search = None
        work = partial(solve, self.study.node.position, self._next_move)
        self._asking = self.work.start(work, self._show_why, self._give_up)

    def _show_why(self, why: Solution) -> None:
        self.why = why
        self._schedule_search()

    def _try_moves(self, trying: bool) -> None:
        self.is_trying, self.form.focus = trying and self.live.turn is not None, None
        if self.is_trying and isinstance(turn := self.live.turn, PlaceTurn) and (move := self._candidate):
            turn.suggest(move)
            turn.suggested = None  # The placement preview starts on that move, so it needs no marker.

    def back(self) -> None:
        self._try_moves(False) if self.is_trying else self.go.back()

    def handle_move(self, intent: Intent) -> bool:
        if self._list.handle(intent):
            return True
        if intent in (Action.UNDO, Action.REDO):
            self._step(-1 if intent is Action.UNDO else 1)
            return True
        if intent in _STEERING and not self.is_trying:
            self.table.finish_motion()
            return False
        return super().handle_move(intent)

    def update(self, seconds: float) -> bool:
        if self._until_search is not None:
            self._until_search -= seconds
            if self._until_search < 0:
                self._until_search = None
                self.work.start(self.study.thinking(), failed=self._give_up)
        before, self._revision = self._revision, self.study.revision
        return super().update(seconds) or before != self._revision

    def refresh(self) -> None:
        lit = self.form.hovered if self.table.pointer else self.form.focused
        self._chosen = next(
            (n for n in range(CANDIDATES) if lit and lit.key == evaluation_panel.key_of(n)), self._chosen
        )
        super().refresh()

    @property
    def _candidate(self) -> Move | None:
        candidates = self.study.analysis.candidates
        return candidates[self._chosen].move if self._chosen < len(candidates) else None

    @property
    def _valued_turn(self) -> Turn | None:
        turn = self.live.turn
        return turn if turn and not (self.table.is_moving or self.table.studied_quest) else None

    def cues(self) -> TableHints:
        cues, grade = super().cues(), self.study.grade_of(self.study.node.last_move)
        message = message_for(self.table, self.study.node, grade, self.live.turn, is_trying=self.is_trying)
        message = move_markers.legend(self.why) if self.why else message
        return cues._replace(message=message, note=_("Analysis") if self.study.node.is_played else _("Variation"))

    def draw_marks(self, canvas: Canvas) -> None:
        if not (turn := self._valued_turn):
            return
        in_hand = turn.is_under_mouse if isinstance(turn, PlaceTurn) else False
        in_hand |= self.is_trying and self.table.pointer is None
        if self.why and not in_hand:
            move_markers.draw_solution(canvas, self.table, turn.position, self.why)
        else:
            losses = self.study.losses
            analysis_markers.draw_valued_turn(canvas, turn, losses, self._candidate, self._next_move, in_hand=in_hand)
            analysis_markers.draw_letters(canvas, turn, self.study.analysis)

    def draw_over(self, canvas: Canvas) -> None:
        if turn := self._valued_turn:
            analysis_markers.draw_over_valued_turn(canvas, turn, self.study.analysis)
        super().draw_over(canvas)

    def widgets(self) -> Iterator[Widget]:
        turns = {widget.key for widget in self.live.widgets() if isinstance(widget, Control)}
        for widget in super().widgets():
            if isinstance(widget, Control) and (widget.key in turns) != self.is_trying:
                widget.focusable = widget.follows_mouse = False
            yield widget

    def tools(self) -> Iterator[Widget]:
        layout, cast, study = self.table.layout, self.table.cast, self.study
        chances, engine, steps, moves = down(inset(layout.panel, 10), 58, 204, 38, 0, gap=6)
        yield Panel(layout.panel)
        yield from evaluation_panel.chances(chances, study.analysis, cast)
        yield from self._why(engine) if self._asking else self._engine(engine)
        yield from self._steps(steps)
        entries = [MoveListEntry(node, depth, study.grade_of(node)) for node, depth in study.tree.listed()]
        current = study.node if study.node.opens_variation else study.node.last_move or study.node
        yield from self._list.widgets(moves, cast, entries, current, self._step, partial(self._try_moves, True))
        row, back = across(layout.tools, 0, 108)
        may_choose = bool(study.node.position.next_row and study.node.position.unseen)
        tip = _("Go back to the start of this round, and deal other dominoes instead of the open row")
        yield Button(
            row, "row", _("Change the row"), self._choose_row, theme.QUIET, "deck", enabled=may_choose, tip=tip
        )
        yield Button(back, "back", _("Back"), self.go.back, theme.QUIET)
        yield from self.table.close_up_controls()

    def _engine(self, room: FRect) -> Iterator[Widget]:
        analysis, cast = self.study.analysis, self.table.cast
        if analysis.position.phase is Phase.OVER:
            yield from evaluation_panel.result(room, analysis.position, cast)
            return
        candidates, line = down(room, 0, 74, gap=5)
        yield from evaluation_panel.candidates(candidates, analysis, cast, self._chosen, self._play)
        yield from evaluation_panel.line_after(line, analysis, cast, self._chosen, self._play)

    def _why(self, room: FRect) -> Iterator[Widget]:
        yield Panel(room, theme.WELL)
        if self.why and self.why.explanation:
            yield from explanation.explanation_widgets(
                inset(room, 8), self.why.explanation, self.table.cast, hinted=True
            )
        else:
            words = _("No other move is much worse.") if self.why else _("Let me think")
            yield Label(inset(room, 8), words, theme.STRONG, "centre", wrap=True)

    def _steps(self, room: FRect) -> Iterator[Widget]:
        node, tree = self.study.node, self.study.tree
        steps: tuple[_Tool, ...] = (
            ("first", partial(self.go_to, tree.moments[0]), Action.FIRST, _("To the start"), True),
            ("previous", partial(self._step, -1), Action.PAGE_UP, _("Back one move"), True),
            ("next", partial(self._step, 1), Action.PAGE_DOWN, _("Forward one move"), True),
            ("last", partial(self.go_to, node.end), Action.LAST, _("To the end of this line"), True),
            ("undo", partial(self.go_to, tree.fork_of(node)), None, _("Back to the game"), not node.is_played),
            ("trash", self._ask_to_delete, None, _("Delete this variation"), not node.is_played),
            ("question", self._ask_why, Action.HINT, _("Why is the best move best?"), node.position.offers_a_choice),
        )
        for rect, (key, action, shortcut, tip, enabled) in zip(columns(room, len(steps), 4), steps, strict=True):
            look, repeats = (
                theme.CHOSEN if key == "question" and self._asking else theme.SLIM,
                key in ("previous", "next"),
            )
            yield Button(rect, key, "", action, look, key, enabled=enabled, shortcut=shortcut, tip=tip, repeats=repeats)
