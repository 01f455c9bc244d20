"""The dialog for entering which dominoes were drawn for a row, by typing their numbers or clicking their pictures."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _, ngettext
from game.play.game_night.followed_game import read_row
from game.rules import Domino, Position
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.game_night.parts.row_question import RowQuestion
from game.system.input_intents import Device
from game.table.drawing.dominoes_and_kings import draw_domino
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import Button, ControlState, Hotspot, Label, Painting, TextField, Widget

_CELL, _LINES = 48, 6
_LONGEST = 40


class RowChoiceScene(Sheet):
    """A dialog that asks which dominoes make up the next row."""

    size = (1240, 720)

    def __init__(
        self,
        context: Context,
        due: Position,
        chosen: Callable[[tuple[int, ...]], object],
        row: Collection[int],
        question: RowQuestion | None = None,
    ) -> None:
        """Sets up the dialog for `due`, the position that is waiting for a row.

        `row` holds the domino numbers that are selected at first, and `chosen` is called with the final choice.
        """
        super().__init__(context)
        self._due, self._chosen, self._question = due, chosen, question
        self._lengths = question.lengths if question else (due.rules.row,)
        self._write(sorted(row))
        if self.devices.in_use is not Device.GAMEPAD:
            self.form.focus = "numbers"
        elif row:
            self.form.focus = "deal"

    def title(self) -> str:
        return self._question.title if self._question else _("Which dominoes were dealt?")

    def content(self, body: FRect) -> Iterator[Widget]:
        box, foot = down(body, 0, 56, gap=14)
        field, note, done = across(foot, 280, 0, 220, gap=16)
        row, problem = self._read()
        dominoes = self._due.rules.dominoes.values()
        cells = (cell for line in rows(box, _LINES, 4) for cell in columns(line, len(dominoes) // _LINES, 4))
        for cell, domino in zip(cells, dominoes, strict=True):
            if domino.number in self._due.seen:
                yield Painting(cell, partial(_paint_gone, domino))
            else:
                paint = partial(_paint_domino, domino, domino.number in row)
                yield Hotspot(cell, f"domino-{domino.label}", partial(self._toggle, domino), paint)
        prompt = _("Or type the numbers on their backs")
        yield TextField(inset(field, 0, 5), "numbers", self._text, self._type, _LONGEST, prompt, self._deal)
        style = theme.STRONG.coloured(theme.RED_DARK) if problem else theme.BODY
        yield Label(note, problem or self._advice(row), style, wrap=True)
        label = _("Done") if self._question else _("Deal")
        yield Button(done, "deal", label, self._deal, theme.PRIMARY, "check", enabled=self._is_whole)

    def _advice(self, row: tuple[int, ...]) -> str:
        if self._question:
            return self._question.advice
        if self._is_whole:
            return _("The row is complete.")
        count = self._due.rules.row - len(row)
        words = ngettext(
            "Click {count} domino, or type its number.", "Click {count} dominoes, or type their numbers.", count
        )
        if row:
            words = ngettext("Choose {count} more domino.", "Choose {count} more dominoes.", count)
        aside = _("Those that were set aside count too.") if self._due.rules.set_aside else ""
        return f"{words.format(count=count)} {aside}"

    @property
    def _is_whole(self) -> bool:
        row, problem = self._read()
        return len(row) in self._lengths and not problem

    def _read(self) -> tuple[tuple[int, ...], str]:
        return read_row(self._text, self._due, max(self._lengths))

    def _type(self, text: str) -> None:
        self._text = text

    def _write(self, row: list[int]) -> None:
        """Writes the labels of the dominoes in `row` into the dialog's text field, which selects those dominoes.

        The field is the only record of the selection, so typing and clicking cannot disagree.
        """
        self._text = " ".join(self._due.rules.dominoes[number].label for number in row)

    def _toggle(self, domino: Domino) -> None:
        """Selects or deselects a domino. If the row is already full, it replaces the last one selected."""
        most, (row, _problem) = max(self._lengths), self._read()
        others = [number for number in row if number != domino.number]
        self._write(others if domino.number in row else [*others[: most - 1], domino.number])
        if len(self._read()[0]) == most:
            self.form.focus = "deal"

    def _deal(self) -> None:
        if self._is_whole:
            self.go.back()
            self._chosen(tuple(sorted(self._read()[0])))
        else:
            self.devices.play_sound("refuse")


def _paint_domino(domino: Domino, chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if chosen or state.lit:
        canvas.box(rect, theme.CHOSEN.rest if chosen else theme.WELL)
    picture, number = down(inset(rect, 0, 4), _CELL + 12, 20, gap=0)
    draw_domino(canvas, domino, picture.center, _CELL)
    canvas.text(domino.label, number, theme.STRONG, "centre")


def _paint_gone(domino: Domino, canvas: Canvas, rect: FRect) -> None:
    picture, number = down(inset(rect, 0, 4), _CELL + 12, 20, gap=0)
    canvas.box(centred(picture.center, 2 * _CELL, _CELL), theme.WELL._replace(radius=5))
    canvas.text(domino.label, number, theme.NOTE, "centre")
