"""The base class of screens that show the game table: the kingdoms and the rows of dominoes."""

from game.rules import Position, Record
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Scene
from game.system.input_intents import Action, Intent
from game.table.animation.steps import TableSnapshot
from game.table.layout.seat_arrangement import Arrangement
from game.table.modes import Mode
from game.table.player_views import cast_of_game
from game.table.table_painter import TableHints
from game.table.table_view import Table
from game.ui.canvas import Canvas


class TableScene(Scene):
    """A screen that draws the game table, with its own controls around it."""

    def __init__(self, context: Context, mode: Mode, record: Record, position: Position) -> None:
        super().__init__(context)
        people = [seat for seat, player in enumerate(record.players) if player.is_here]
        seats = len(record.players)
        arrangement = Arrangement.of(seats, people)
        if mode.has_panel:
            arrangement = Arrangement.beside_panel(None if mode.has_equal_frames else position.seat or 0, seats)
        start = TableSnapshot.of(position, arrangement)
        cast = cast_of_game(record, self.data.castle_of)
        self.table = Table(mode, cast, start, self.devices, self.settings, self.form, self.go)

    def cues(self) -> TableHints:
        """Returns the heading, message and highlights that tell the player what is happening at the table."""
        raise NotImplementedError

    def draw_marks(self, canvas: Canvas) -> None:
        """Draws the screen's own markers on top of the kingdoms and the rows of dominoes. By default there are none."""

    def handle(self, intent: Intent) -> None:
        if self.table.quests.handle(intent) or self.handle_move(intent):
            return
        if intent is Action.KINGDOMS and self.table.aids.enlarge_rivals:
            self.table.enlarge()
        else:
            super().handle(intent)

    def handle_move(self, intent: Intent) -> bool:
        """Handles input that is part of making a move, and returns whether it used the input.

        The quest cards on the table get each input before this method, and the screen's buttons get it afterwards.
        """
        return False

    def update(self, seconds: float) -> bool:
        return self.table.update(seconds)

    def idle(self, seconds: float) -> bool:
        return self.table.idle(seconds)

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self.cues())
        self.draw_marks(canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_over(canvas)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)
