"""The puzzle screen, on which the player looks for the best move in one position of a game."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game import ai
from game.coach import Grade
from game.coach.puzzles.endgame_puzzles import COUNT, EndgamePuzzle
from game.coach.puzzles.puzzle import Puzzle, Solution
from game.display_text import verdict_line
from game.i18n import _, ngettext
from game.play.local_host import Host
from game.play.seat_controllers import ComputerController, HumanController
from game.rules import Move
from game.rules.plural_phrases import points
from game.scenes.framework.context import Context
from game.scenes.framework.local_game_scene import LocalGameScene
from game.scenes.learning.parts import explanation, move_markers
from game.scenes.learning.parts.move_thumbnails import draw_grade
from game.system.input_intents import Action, Device, Intent
from game.table import modes
from game.table.player_views import COACH
from game.table.table_painter import TableHints
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset, rows
from game.ui.widgets import Button, Label, Painting, Panel, Sprite, Widget


class PuzzleScene(LocalGameScene):
    """Lets the player make one move, and grades it. The best move stays hidden until the player asks for it."""

    def __init__(self, context: Context, puzzle: Puzzle, later: Sequence[Callable[[], Puzzle]] = ()) -> None:
        self.puzzle, self._later = puzzle, later
        self._answer: Move | None = None
        self.grade: Grade | None = None
        self._has_asked = False  # Whether the player has asked for the solution.
        self.solution: Solution | None = None
        self._is_given_away = False
        super().__init__(context, modes.PUZZLE, self._host())

    def _host(self) -> Host:
        """Returns a new object to run the game from the puzzle's position, with the solver as a human player.

        The other players are computers that never move, because the game is paused after one move.
        """
        start = self.puzzle.start()
        return Host(
            start,
            [
                HumanController() if seat == self.puzzle.seat else ComputerController(ai.LADDER[0])
                for seat in range(len(start.players))
            ],
        )

    @property
    def is_held(self) -> bool:
        return self._answer is not None or self._has_asked

    @property
    def _is_right(self) -> bool:
        return self.grade is not None and not self.grade.verdict.is_fault

    def objection(self, move: Move) -> None:
        if not self.live.view.position.refusal(move):
            self._answer = move
            self._think()

    def shown(self) -> None:
        super().shown()
        self._think()

    def back(self) -> None:
        self.go.back()

    @property
    def _skips_by_start(self) -> bool:
        """Whether the gamepad's Start button skips to the next puzzle.

        It does until the player has answered, because the other buttons are needed for making the move.
        """
        return bool(self._later) and not self.is_held and self.devices.in_use is Device.GAMEPAD

    def handle_move(self, intent: Intent) -> bool:
        if intent is Action.MENU and self._skips_by_start:
            self._go_on()
            return True
        return super().handle_move(intent)

    def _think(self) -> None:
        if self._answer and not self.grade:
            self.work.start(partial(self.puzzle.grade, self._answer), self._show_grade)
        elif self._has_asked and not self.solution:
            self.work.start(self.puzzle.solution, self._show_solution)

    def _record_attempt(self, *, right: bool) -> None:
        if not self._is_given_away:
            self.data.puzzles.note(self.settings.player, self.puzzle, datetime.date.today(), right=right)

    def _show_grade(self, grade: Grade) -> None:
        self.grade = grade
        self._record_attempt(right=self._is_right)
        self.devices.play_sound("bonus" if self._is_right else "refuse")
        self.form.focus = ("next" if self._later else "answer") if self._is_right else "again"

    def _ask_for_solution(self) -> None:
        if not self.grade:
            self._record_attempt(right=False)
        self._has_asked = self._is_given_away = True
        self.attach_host(self._host())
        if self.grade and self.grade.explanation:
            self._show_solution(Solution(self.grade.best, self.grade.explanation))
        self._think()

    def _show_solution(self, solution: Solution) -> None:
        self.solution, self.form.focus = solution, "next" if self._later else "again"

    def _again(self) -> None:
        self.work.cancel()
        self._answer = self.grade = self.solution = None
        self._has_asked = False
        self.attach_host(self._host())

    def _go_on(self) -> None:
        self.go.back()
        self.go.learn.solve(self._later)

    def cues(self) -> TableHints:
        note, seat = _("Find the best move"), self.puzzle.seat
        if self.solution:
            return TableHints(_("The best move"), seat, move_markers.legend(self.solution), note=note)
        if self.grade and not self._has_asked:
            return TableHints(verdict_line(self.grade), seat, note=note)
        if self.is_held:
            return TableHints(_("Let me think"), seat, note=note)
        return super().cues()._replace(note=note)

    def draw_marks(self, canvas: Canvas) -> None:
        super().draw_marks(canvas)
        if self.solution:
            move_markers.draw_solution(canvas, self.table, self.puzzle.position, self.solution)

    def tools(self) -> Iterator[Widget]:
        layout = self.table.layout
        title, face, words, buttons = down(inset(layout.panel, 14), 40, 150, 0, 4 * 54, gap=8)
        yield Panel(layout.panel)
        yield Label(title, self._title(), theme.TITLE.sized(28), "centre")
        yield Sprite(centred(face.center, face.height), COACH)
        if self.grade:
            verdict, corner = self.grade.verdict, centred((face.centerx + 62, face.bottom - 32), 64)
            yield Painting(corner, lambda canvas, rect: draw_grade(canvas, rect, verdict))
        if self.solution and self.solution.explanation:
            yield from explanation.explanation_widgets(words, self.solution.explanation, self.table.cast, hinted=True)
        else:
            yield Label(words, self._words(), theme.STRONG.sized(19), "centre", wrap=True)
        yield from self._buttons(buttons)
        _spare, back = across(layout.tools, 0, 108)
        yield Button(back, "back", _("Back"), self.back, theme.QUIET, focusable=self.is_held)
        yield from self.table.close_up_controls()

    def _title(self) -> str:
        if isinstance(self.puzzle, EndgamePuzzle):
            return _("Ending {number} of {count}").format(number=self.puzzle.number, count=COUNT)
        return _("From your games") if self.puzzle.key else _("Try again")

    def _words(self) -> str:
        puzzle = self.puzzle
        if self.solution:
            return _("No other move is much worse.")
        if self._has_asked or (self._answer and not self.grade):
            return _("Let me think")
        if not self.grade:
            if isinstance(puzzle, EndgamePuzzle):
                return _("Nothing is hidden any more. One move ends better for you than any other. Which is it?")
            return _("Find the move that leaves you furthest ahead of your rivals.")
        if not self._is_right:
            return _("There is a better move. Look again, or see the answer.")
        if isinstance(puzzle, EndgamePuzzle):
            return _("Well found!") + "\n" + _outcome(puzzle.margins[puzzle.best])
        left = ngettext("{count} more is waiting.", "{count} more are waiting.", len(self._later))
        return _("Well found!") + ("\n" + left.format(count=len(self._later)) if self._later else "")

    def _buttons(self, room: FRect) -> Iterator[Widget]:
        """Yields the side panel's buttons. Each has a fixed position, so none moves when others appear."""
        puzzle, is_done = self.puzzle, self._is_right or self.solution is not None
        onward, again, answer, following = rows(room, 4, 6)
        if self.is_held and isinstance(puzzle, EndgamePuzzle) and is_done:
            analyse = partial(self.go.learn.study, puzzle.source, puzzle.index)
            yield Button(onward, "analyse", _("Analyse"), analyse, icon="branch")
        elif self.is_held and not isinstance(puzzle, EndgamePuzzle):
            yield Button(onward, "play-on", _("Play on"), self._play_on, icon="play")
        if self.is_held:
            yield Button(again, "again", _("Try again"), self._again, theme.PLAIN if is_done else theme.PRIMARY, "undo")
        if not self._has_asked and (self.grade or not self._answer):
            label = _("Why?") if self._is_right else _("See the answer")
            ask, is_stop = self._ask_for_solution, self.is_held
            yield Button(answer, "answer", label, ask, icon="eye", focusable=is_stop, shortcut=Action.HINT)
        if self._later:
            label, look = (_("Next puzzle"), theme.PRIMARY) if is_done else (_("Skip this one"), theme.PLAIN)
            label = _("Skip this one (Start)") if self._skips_by_start else label
            yield Button(
                following, "next", label, self._go_on, look, "right", focusable=self.is_held, shortcut=Action.PAGE_DOWN
            )

    def _play_on(self) -> None:
        self.go.branch(self.puzzle.source, self.host.record)


def _outcome(lead: int) -> str:
    if not lead:
        return _("With best play, you end level on points.")
    words = _("With best play, you end {points} ahead.") if lead > 0 else _("With best play, you end {points} behind.")
    return words.format(points=points(abs(lead)))
