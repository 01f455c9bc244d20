"""The study screen, on which a game is watched, stepped through with the coach's grades, and tried in other ways."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.background_job import Job
from game.coach import Grade
from game.coach.analysis.position_analysis import CANDIDATES
from game.coach.analysis.study_session import Study
from game.coach.analysis.variation_tree import DealtRow, VariationNode
from game.coach.puzzles.puzzle import Solution, solve
from game.coach.review.deciding_move import deciding_move, losers_to_study
from game.display_text import verdict_line
from game.i18n import _
from game.play.events import Event, Moved, RowShown
from game.play.local_host import Host
from game.play.seat_controllers import HumanController
from game.play.setup.game_copies import branch_from
from game.progress.campaign import challenge_of
from game.rules import Move, Phase, Record
from game.rules.record import first_person
from game.scenes.campaign.parts.goal_list import draw_star, lines_at
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.listed_action import ListedAction
from game.scenes.framework.local_game_scene import LocalGameScene
from game.scenes.learning.parts import analysis_markers, best_moves, explanation, move_markers, study_words
from game.scenes.learning.parts.game_charts import GameCharts
from game.scenes.learning.parts.move_list import MoveList
from game.scenes.widgets.short_names import draw_name
from game.system.input_intents import Action, Intent, Point, Release, Signal, Wheel
from game.table import modes
from game.table.coaching.explanation_highlight import draw_explanation_highlight
from game.table.describe_move import describe_move
from game.table.drawing.captions import Caption
from game.table.table_painter import TableHints
from game.table.turns.place_turn import PlaceTurn
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import Button, Control, Hotspot, Label, Painting, Panel, Sprite, Widget

_SEARCH_DELAY = 0.05  # Seconds to wait, so that the screen is drawn before the search slows drawing.
_WATCHING_PAUSE = 0.4
_HEIGHTS = 30, 172, 162, 38, 34, 34  # Of the player, the charts, the coach's card and three rows of buttons.


class StudyScene(LocalGameScene):
    """Shows one position of a game, and highlights the move that was made in it.

    While `is_trying` is set, input goes to the table, where any move can be made for any player.
    """

    is_behind = False

    def __init__(self, context: Context, record: Record, study: Study, *, seeks: bool, watching: bool = False) -> None:
        """With `seeks`, the screen goes to the deciding move once it is known, unless the player has done anything."""
        self.record, self.study, self.seat = record, study, first_person(record.players)
        self.is_trying = not study.review.indices and not record.game.is_over
        self.is_watching, self.shows_better, self._seeks = watching, False, seeks
        self.deciding: Grade | None = None
        self.why: Solution | None = None
        self._losers = losers_to_study(record.ranks, [n for n, each in enumerate(record.players) if each.is_here])
        self._challenge = challenge_of(record)
        self._waited = 0.0
        self._until_search: float | None = None
        self._revision: Hashable = None
        self._charting: Job[None] | None = None  # Not part of `work`, because nothing waits for it.
        super().__init__(context, modes.STUDY, self._host())
        self._list = MoveList(self.form, self.go_to)

    def _host(self) -> Host:
        """Returns a new object to run the game from the position shown, with every player human. It saves nothing."""
        game = self.study.tree.game_at(self.study.node)
        host = Host(replace(self.record, game=game, resigned=()), [HumanController()] * len(self.record.players))
        host.add_listener(self)
        return host

    @property
    def is_held(self) -> bool:
        return not self.is_trying

    @property
    def is_busy(self) -> bool:
        return super().is_busy or self._until_search is not None

    @property
    def moment(self) -> Hashable:
        return super().moment if self.is_trying else None

    @property
    def _fault(self) -> Grade | None:
        return grade if (grade := self.study.grade_of(self.study.ahead)) and grade.verdict.is_fault else None

    def hear(self, event: Event) -> None:
        if isinstance(event, Moved | RowShown):
            self.study.take(event.move if isinstance(event, Moved) else DealtRow(frozenset(event.numbers)))
            if self.study.node.position.phase is not Phase.DEAL:
                self.is_trying &= self.study.node.position.phase is not Phase.OVER
                self._think()

    def go_to(self, node: VariationNode, ahead: VariationNode | None = None) -> None:
        """Shows the position at `node`, and highlights the move `ahead`, or else the one that continues the line."""
        self.study.go_to(node, ahead)
        self._show()

    def go_to_move(self, index: int) -> None:
        self.go_to(self.study.tree.moments[index])

    def _show(self) -> None:
        """Brings the table up to date with the study."""
        focus, was_analysing = self.form.focus, self.shows_better or self.live.turn is not None
        self.is_trying &= self.study.node.position.phase is not Phase.OVER
        self.is_watching = self.shows_better = self._seeks = False
        self.attach_host(self._host())
        self.form.focus = None if self.is_trying else focus
        if self.is_trying or was_analysing or not self.is_busy:  # Stepping alone must not interrupt the grading.
            self._think()

    def shown(self) -> None:
        super().shown()
        self._think()

    def hidden(self) -> None:
        super().hidden()
        self._stop_charting()

    def _stop_charting(self) -> None:
        if self._charting:
            self._charting.cancel()
            self._charting = None

    def _think(self) -> None:
        """Starts the background work afresh. It begins with the position's values, if they are on show."""

        def search_soon(_nothing: None = None) -> None:
            self._until_search = _SEARCH_DELAY

        self.work.cancel()
        self.why = self._until_search = None
        if self.is_on_top and (self.is_trying or self.shows_better):
            self.work.start(self.study.analysis.glance, search_soon, self._give_up)
        elif not self.study.is_graded:
            search_soon()

    def _give_up(self, error: Exception) -> None:
        self.go.back()
        self.go.show_error(_("The game cannot be reviewed"), error)

    def _step(self, way: int) -> None:
        self.study.step(way)
        self._show()

    def _watch(self) -> None:
        starts = not self.is_watching
        self.go_to(self.study.start if starts and not self.study.ahead else self.study.node, self.study.ahead)
        self.is_watching, self._waited = starts, 0.0

    def _show_better(self) -> None:
        self._show()
        self.shows_better, self.seat = True, self.study.node.position.mover
        self._think()

    def _try_moves(self, trying: bool) -> None:
        self.is_trying, self.form.focus = trying, None
        self._show()
        if isinstance(turn := self.live.turn, PlaceTurn) and (move := self._candidate):
            turn.suggest(move)
            turn.suggested = None  # The placement preview starts on that move, so it needs no marker.

    def _play(self, move: Move) -> None:
        self.study.play([move])
        self.devices.play_sound("lay")
        self._show()

    def _ask_why(self) -> None:
        def show(why: Solution) -> None:
            self.why, self._until_search = why, _SEARCH_DELAY

        self.work.cancel()  # The explanation is found sooner without the search running.
        self._until_search = None
        self.work.wait_for(partial(solve, self.study.node.position, self.study.next_move), show, self._give_up)

    def _take_over(self) -> None:
        game = self.study.tree.game_at(self.study.node)

        def take(seat: int) -> None:
            self.go.branch(self.record, branch_from(replace(self.record, game=game), len(game.moves), seat))

        if self.record.players[game.position.mover].is_here:
            take(game.position.mover)
        else:
            self.go.choose_seat(_("Whose kingdom will you play?"), self.table.cast, take)

    def _change(self, change: Callable[..., None], *arguments: object) -> None:
        change(*arguments)
        self._show()
        self._think()

    def _rarer_actions(self) -> Iterator[ListedAction]:
        study, position = self.study, self.study.node.position

        note = _("Go back to the first move.")
        yield ListedAction("first", _("To the start"), "first", note, partial(self.go_to, study.start))
        if self.deciding:
            note, there = _("The mistake that gave away the most chance to win."), self.deciding.index
            yield ListedAction("deciding", _("The deciding move"), "flag", note, partial(self.go_to_move, there))
        if position.next_row and position.unseen:
            note = _("What could still be dealt at this moment.")
            yield ListedAction("deck", _("Dominoes not yet seen"), "deck", note, partial(self.go.unseen, position))
            choose = partial(
                self.go.game_night.choose_row, study.node.last_row.before, partial(self._change, study.deal_again)
            )
            note = _("Go back to the start of this round, and deal other dominoes instead of the open row")
            yield ListedAction("row", _("Change the row"), "dice", note + ".", choose)
        if study.is_in_variation:
            note = _("Its moves will be gone, with every variation that sets off from them. The game stays as it is.")
            answer = DialogAnswer(_("Delete"), partial(self._change, study.delete_variation), safe=False)
            ask = partial(self.go.ask, _("Delete this variation?"), note, answer)
            yield ListedAction("trash", _("Delete this variation"), "trash", note, ask)
        if study.review.is_outdated and study.review.is_complete:
            note = _("An earlier coach made this review. Today's sees more.")
            yield ListedAction(
                "again", _("Work it out again"), "rotate", note, partial(self._change, study.grade_afresh)
            )

    def back(self) -> None:
        self._try_moves(False) if self.is_trying else self.go.back()

    def handle(self, intent: Intent) -> None:
        self._seeks &= isinstance(intent, Point | Release | Signal)
        super().handle(intent)

    def handle_move(self, intent: Intent) -> bool:
        if self._list.handle(intent):
            return True
        if intent in (Action.UNDO, Action.REDO, Action.PAGE_UP, Action.PAGE_DOWN):
            self._step(-1 if intent in (Action.UNDO, Action.PAGE_UP) else 1)
        elif intent in (Action.FIRST, Action.LAST):
            self.go_to(self.study.start if intent is Action.FIRST else (self.study.ahead or self.study.node).end)
        elif self.is_trying:
            return super().handle_move(intent)
        elif isinstance(intent, Wheel) and intent.fresh:
            self._step(1 if intent.steps > 0 else -1)
        else:
            return False
        return True

    def update(self, seconds: float) -> bool:
        study = self.study
        if self._until_search is not None:
            self._until_search -= seconds
            if self._until_search < 0:
                self._until_search = None
                self.work.start(study.thinking(analyses=self.is_trying or self.shows_better), failed=self._give_up)
        if not (self._charting or (self.is_busy and not study.review.is_complete)) and len(study.chances) < len(
            study.review.indices
        ):
            self._charting = Job(study.measure_chances)
        changed = super().update(seconds) | (self.is_watching and self._play_on(seconds))
        before, self._revision = self._revision, study.revision
        if before != self._revision and self.record.is_over and study.review.has_graded(self._losers):
            self.deciding = deciding_move(study.review, self._losers)
            if self._seeks:
                self.go_to_move(self.deciding.index if self.deciding else study.start.moves)
                if self.deciding and self.record.players[self.deciding.seat].is_here:
                    self.seat = self.deciding.seat
        return changed or before != self._revision

    def _play_on(self, seconds: float) -> bool:
        """Animates the highlighted move after a pause, and then highlights the next. Returns whether it did either."""
        ahead, move = self.study.ahead, self.study.next_move
        self._waited += 0 if self.table.is_moving else seconds
        if not (ahead and move):
            self._show()
        elif not self.table.is_moving and self.table.position is ahead.at_rest.position:
            self.study.step(1)
        elif self._waited >= _WATCHING_PAUSE * (1 if self.devices.animates else 2):
            self.table.animate(move, ahead.at_rest.position, self.table.arrangement)
            self._waited = 0.0
        else:
            return False
        return True

    @property
    def _candidate(self) -> Move | None:
        """The good move to mark on the table: the one that the mouse points at in the list, or else the best."""
        if not self.is_trying:
            return self._fault.best if self._fault else None
        key, values = self.form.hovered.key if self.form.hovered else "", self.study.analysis.candidates
        rank = next((rank for rank in range(CANDIDATES) if key == best_moves.key_of(rank)), 0)
        return values[rank].move if rank < len(values) else None

    def cues(self) -> TableHints:
        study, cast, position = self.study, self.table.cast, self.study.node.position
        note = _("Variation") if study.is_in_variation else ""
        if turn := self.live.turn:
            caption = study_words.trying_caption(study, cast, turn, self.devices.in_use)
            return super().cues()._replace(message=move_markers.legend(self.why) if self.why else caption, note=note)
        if move := study.next_move:
            heading = _("Move {move} of {moves}").format(move=study.node.moves + 1, moves=study.moves_in_line)
            caption = Caption(describe_move(cast, position, move), cast[position.mover].portrait)
            return TableHints(heading, position.seat, caption, note=note)
        heading = _("The kingdoms are finished") if position.seat is None else _("The last position")
        return TableHints(
            heading, position.seat, Caption(_("Step back to any moment, and try another move.")), note=note
        )

    def draw_marks(self, canvas: Canvas) -> None:
        study, table, position, turn = self.study, self.table, self.study.node.position, self.live.turn
        if table.is_moving or table.studied_quest or self.is_watching:
            return
        in_hand = table.pointer is None or (isinstance(turn, PlaceTurn) and turn.is_under_mouse)
        if turn and self.why and not (in_hand and table.pointer):
            move_markers.draw_solution(canvas, table, position, self.why)
        elif turn or self.shows_better:
            if not turn and self._fault and self._fault.explanation:
                draw_explanation_highlight(canvas, table, self._fault.explanation)
            analysis_markers.draw_valued_moves(canvas, table, study, turn, self._candidate, in_hand=in_hand)
        elif move := study.next_move:
            move_markers.draw_move(canvas, table, position, move, move_markers.PLAYED)
            move_markers.draw_trace(canvas, table, position, move, move_markers.PLAYED)

    def draw_over(self, canvas: Canvas) -> None:
        if (turn := self.live.turn) and not (self.table.is_moving or self.table.studied_quest):
            analysis_markers.draw_over_valued_turn(canvas, turn, self.study.analysis)
        super().draw_over(canvas)

    def tools(self) -> Iterator[Widget]:
        for widget in self._tools():
            if self.is_trying and isinstance(widget, Control):  # The arrows and Enter are needed for the move.
                widget.focusable = False
            yield widget

    def _tools(self) -> Iterator[Widget]:
        layout, cast, study = self.table.layout, self.table.cast, self.study
        who, charts, card, main, first, second, moves = down(inset(layout.panel, 10), *_HEIGHTS, 0, gap=5)
        yield Panel(layout.panel)
        if study.review.indices:
            yield from self._player(who)
            shown = (
                study.review,
                study.chances,
                self.seat,
                cast[self.seat].colours,
                study.tree.fork_of(study.node).moves,
            )
            yield GameCharts(charts, "chart", *shown, self.go_to_move, focusable=False, repeats=True, sound="")
        else:  # There is nothing to chart, so the list has that room.
            card, main, first, second, moves = down(inset(layout.panel, 10), *_HEIGHTS[2:], 0, gap=5)
        yield Panel(card, theme.WELL)
        yield from self._card(inset(card, 7, 5))
        yield from self._buttons(main, [*columns(first, 2, 5), *columns(second, 2, 5)])
        yield from self._list.widgets(moves, cast, study, self._step, partial(self._try_moves, True))
        yield from self._steps(layout.action.union(layout.deck.inflate(0, layout.action.height - layout.deck.height)))
        more, back = columns(layout.tools, 2)
        offer = partial(self.go.choose_action, _("More"), list(self._rarer_actions()))
        yield Button(more, "more", _("More"), offer, theme.QUIET, "menu")
        yield Button(back, "back", _("Back"), self.go.back, theme.QUIET, "left")

    def _player(self, room: FRect) -> Iterator[Widget]:
        """Yields the name of the player whom the charts are about, which changes to the next player when clicked."""
        name, figure = across(room, 0, 132, gap=4)
        accuracy, losses = study_words.accuracy_words(self.study.review, self.seat)
        player, (shield, words) = self.table.cast[self.seat], across(inset(name, 6, 2), 18, 0, gap=2)
        yield Button(name, "seat", " ", self._change_seat, theme.SLIM, tip=_("Another player"), repeats=True)
        yield Sprite(centred(shield.center, 17, 19), player.colours.shield)
        yield Painting(words, partial(draw_name, player.name, theme.STRONG.coloured(player.colours.ink), "centre"))
        yield Label(figure, accuracy, theme.STRONG.sized(16), "right")
        yield Hotspot(figure, "accuracy", lambda: None, tip=losses, enabled=bool(losses), sound="")

    def _change_seat(self) -> None:
        self.seat = (self.seat + 1) % len(self.table.cast)

    def _card(self, room: FRect) -> Iterator[Widget]:
        study, cast, grade = self.study, self.table.cast, self.study.grade_of(self.study.ahead)
        if self.why and self.why.explanation:
            yield from explanation.explanation_widgets(room, self.why.explanation, cast, hinted=True)
        elif self.is_trying and not self.why:
            yield from best_moves.best_moves(room, study.analysis, cast, self._play)
        elif self._challenge and (self.is_watching or not (study.ahead or self.is_trying or self._seeks)):
            goals = lines_at(self._challenge, self.table.position, assisted=self.record.assisted)
            for row, line in zip(rows(room, len(goals), 2), goals, strict=True):
                star, goal = across(row, 28, 0)
                yield Painting(centred(star.center, 28), partial(draw_star, earned=line.has_star))
                yield Label(goal, line.goal.words, theme.STRONG, wrap=True)
        elif self.is_trying or not study.ahead:
            words = _("Choose a move in the list, or on a chart.") if study.review.indices else ""
            words = _("The coach is looking for the move that decided the game…") if self._seeks else words
            yield Label(room, _("No other move is much worse.") if self.why else words, align="centre", wrap=True)
        else:
            head, body = down(room, 26, 0, gap=2)
            yield Label(head, verdict_line(grade) if grade else "", theme.HEADING.sized(20), "centre")
            if self.shows_better and grade and grade.explanation:
                yield from explanation.explanation_widgets(body, grade.explanation, cast)
                return
            words = _("The best move has a blue ring.") if self.shows_better else study_words.remark_on(grade)
            if grade and grade is self.deciding:
                words = _("This was the deciding move.") + "\n" + words
            yield Label(body, words, theme.STRONG, "centre", wrap=True)

    def _buttons(self, main: FRect, places: Sequence[FRect]) -> Iterator[Widget]:
        study, fault, position = self.study, self._fault, self.study.node.position
        big = partial(Button, main, look=theme.CHOSEN, shortcut=Action.HINT)
        if self.is_trying and self.why:
            yield big("why", _("Show the best moves"), self._think, icon="star")
        elif self.is_trying:
            yield big("why", _("Why is it the best?"), self._ask_why, icon="question", enabled=position.offers_a_choice)
        elif fault and self.shows_better:
            compare = partial(self.go.learn.futures, self.table.cast, study, fault)
            yield big("futures", _("Show the two futures"), compare, icon="branch")
        else:
            yield big("better", _("Show the better move"), self._show_better, icon="eye", enabled=fault is not None)
        mistake, in_game = study.next_fault(self.seat), not study.is_in_variation
        puzzle = partial(self.go.learn.puzzle, self.record, study.node.moves)
        onward = "mistake", _("Next mistake"), partial(self.go_to_move, mistake or 0), mistake is not None
        to_game = "game", _("Back to the game"), partial(self.go_to, study.tree.fork_of(study.node)), True
        trying = _("Stop trying") if self.is_trying else _("Try other moves")
        buttons: tuple[tuple[str, str, Callable[[], None], bool], ...] = (
            ("puzzle", _("Solve as a puzzle"), puzzle, fault is not None and in_game),
            onward if in_game else to_game,
            ("try", trying, partial(self._try_moves, not self.is_trying), position.seat is not None),
            ("take-over", _("Play from here"), self._take_over, position.seat is not None),
        )
        for rect, (key, label, action, enabled) in zip(places, buttons, strict=True):
            yield Button(rect, key, label, action, theme.SLIM, enabled=enabled, repeats=key == "mistake")

    def _steps(self, room: FRect) -> Iterator[Widget]:
        step = partial(Button, look=theme.SLIM, repeats=True)
        back, (earlier, watch, later) = partial(self._step, -1), across(room, 0, 100, 0, gap=4)
        if self.is_trying:  # The turn's own buttons have the other half.
            yield step(columns(room, 2)[1], "previous", _("One move back"), back, icon="undo")
            return
        label, icon = (_("Pause"), "pause") if self.is_watching else (_("Watch"), "play")
        yield step(earlier, "previous", _("Earlier"), back, icon="left")
        yield step(watch, "play", label, self._watch, icon=icon, enabled=bool(self.study.review.indices))
        yield step(later, "next", _("Later"), partial(self._step, 1), icon="right")
