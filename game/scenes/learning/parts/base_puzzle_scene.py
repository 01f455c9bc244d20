"""What the two puzzle screens share: the coach's panel, showing the answer, and going on to the next puzzle."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from game.coach.puzzles.puzzle import Puzzle, Solution
from game.i18n import _
from game.play.local_host import Host
from game.scenes.framework.context import Context
from game.scenes.framework.local_game_scene import LocalGameScene
from game.scenes.learning.parts import explanation, move_markers
from game.system.input_intents import Action, Device, Intent
from game.table.modes import Mode
from game.table.player_views import COACH
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset, rows
from game.ui.widgets import Button, Label, Panel, Sprite, Widget


class BasePuzzleScene(LocalGameScene):
    """A table beside the coach's panel. The best move stays hidden until the player asks for it."""

    def __init__(self, context: Context, mode: Mode, host: Host, later: Sequence[Callable[[], Puzzle]]) -> None:
        self.later = later
        self.has_asked = False  # Whether the player has asked for the solution.
        self.solution: Solution | None = None
        super().__init__(context, mode, host)

    def title(self) -> str:
        raise NotImplementedError

    def words(self) -> str:
        """Returns what the coach says, unless the solution is on show."""
        raise NotImplementedError

    def badge(self, room: FRect) -> Iterator[Widget]:
        """Yields the picture beside the coach's face, which says how the player is doing."""
        raise NotImplementedError

    def buttons(self, onward: FRect, again: FRect, answer: FRect) -> Iterator[Widget]:
        """Yields the panel's buttons. Each has a fixed position, so none moves when others appear."""
        raise NotImplementedError

    @property
    def is_done(self) -> bool:
        """Whether going on to the next puzzle is the natural thing to do."""
        raise NotImplementedError

    def back(self) -> None:
        self.go.back()

    @property
    def _skips_by_start(self) -> bool:
        """Whether the gamepad's Start button skips to the next puzzle.

        It does while play goes on, because the other buttons are needed for making moves.
        """
        return bool(self.later) and not self.is_held and self.devices.in_use is Device.GAMEPAD

    def handle_move(self, intent: Intent) -> bool:
        if intent is Action.MENU and self._skips_by_start:
            self._go_on()
            return True
        return super().handle_move(intent)

    def show_solution(self, solution: Solution) -> None:
        self.solution = solution
        self.form.focus = "next" if self.later and self.is_done else "again"

    def _go_on(self) -> None:
        self.go.back()
        self.go.learn.solve(self.later)

    def draw_marks(self, canvas: Canvas) -> None:
        super().draw_marks(canvas)
        if self.solution:
            move_markers.draw_solution(canvas, self.table, self.live.view.position, self.solution)

    def tools(self) -> Iterator[Widget]:
        layout = self.table.layout
        title, face, words, buttons = down(inset(layout.panel, 14), 40, 130, 0, 4 * 54, gap=8)
        yield Panel(layout.panel)
        yield Label(title, self.title(), theme.TITLE.sized(28), "centre")
        yield Sprite(centred(face.center, face.height), COACH)
        yield from self.badge(centred((face.centerx + 62, face.bottom - 32), 64))
        if self.solution and self.solution.explanation:
            yield from explanation.explanation_widgets(words, self.solution.explanation, self.table.cast, hinted=True)
        else:
            said = _("No other move is much worse.") if self.solution else self.words()
            yield Label(words, said, theme.STRONG.sized(19), "centre", wrap=True)
        onward, again, answer, following = rows(buttons, 4, 6)
        yield from self.buttons(onward, again, answer)
        if self.later:
            label, look = (_("Next puzzle"), theme.PRIMARY) if self.is_done else (_("Skip this one"), theme.PLAIN)
            label = _("Skip this one (Start)") if self._skips_by_start else label
            yield Button(
                following, "next", label, self._go_on, look, "right", focusable=self.is_held, shortcut=Action.PAGE_DOWN
            )
        _spare, back = across(layout.tools, 0, 108)
        yield Button(back, "back", _("Back"), self.back, theme.QUIET, focusable=self.is_held)
        yield from self.table.close_up_controls()
