"""The frame of a screen that is a table with something around it."""

from game.rules import Position, Record
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Scene
from game.system.input_intents import Action, Intent
from game.table.animation.steps import TableSnapshot
from game.table.layout.seat_arrangement import Arrangement
from game.table.modes import Mode
from game.table.painter import TableHints
from game.table.player_views import cast_of_game
from game.table.table import Table
from game.ui.canvas import Canvas


class TableScene(Scene):
    def __init__(self, context: Context, mode: Mode, record: Record, position: Position) -> None:
        super().__init__(context)
        people = [seat for seat, player in enumerate(record.players) if player.is_here]
        seats = len(record.players)
        arrangement = (
            Arrangement.beside_panel(position.seat or 0, seats) if mode.has_panel else Arrangement.of(seats, people)
        )
        start = TableSnapshot.of(position, arrangement)
        self.table = Table(mode, cast_of_game(record), start, self.devices, self.settings, self.form, self.go)

    def cues(self) -> TableHints:
        raise NotImplementedError

    def draw_marks(self, canvas: Canvas) -> None:
        """Whatever lies on the kingdoms and the rows."""

    def handle(self, intent: Intent) -> None:
        if self.table.quests.handle(intent) or self.handle_move(intent):
            return
        if intent is Action.KINGDOMS and self.table.aids.enlarge_rivals:
            self.table.enlarge()
        else:
            super().handle(intent)

    def handle_move(self, intent: Intent) -> bool:
        """Whether it was meant for a move, which comes after a quest's card and before the controls."""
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
