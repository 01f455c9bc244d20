"""Handles typing, selection, the clipboard and undo in a text field."""

from game.system.input_intents import Action, Composing, Edit, EditCommand, Intent, Press, Spot, Typed
from game.system.window import copy_text, pasted_text
from game.ui.graphemes import is_right_to_left
from game.ui.text_buffer import TextBuffer
from game.ui.text_field_view import FieldView
from game.ui.widgets import TextField

_DRAG_THRESHOLD = 4  # A mouse that moves less than this while it is down has clicked, and not dragged.


class Editor:
    """The editing state of one text field: its text cursor, selection and undo history.

    It is separate from the field's widget, which is rebuilt whenever the screen changes.
    """

    def __init__(self, field: TextField) -> None:
        self.field = field
        self.line = TextBuffer(field.value, 0, 0).all_selected()
        self.view = FieldView()
        self._composing = Composing("", 0)
        self._undone: list[TextBuffer] = []
        self._done: list[TextBuffer] = []
        # The current run of typing or deleting, which one undo takes back as a whole.
        self._run: tuple[EditCommand | None, TextBuffer] | None = None
        self._click: tuple[Press, tuple[int, int]] | None = None  # The click, and what it selected.
        self._is_dragging = False
        self._is_new = True

    def follow(self, field: TextField) -> None:
        """Attaches the editor to a new widget for the same text field, and adopts that widget's text if it differs."""
        self.field = field
        if field.value != self.line.text:
            self.line, self._click = TextBuffer(field.value, len(field.value), len(field.value)), None
        self.show()

    def arrive(self) -> None:
        """Selects all of the field's text, and drops any half-composed characters.

        Call it when the field gains the focus.
        """
        self.line, self._composing, self._click = self.line.all_selected(), Composing("", 0), None

    def show(self) -> None:
        text, caret = self._composing.text, self._composing.caret
        if not text:
            self.view.show(self.field.rect, self.line)
            return
        start, line = self.line.span[0], self.line.written(text, len(self.line.text) + len(text))
        self.view.show(self.field.rect, line.caret_at(start + min(caret, len(text))), (start, start + len(text)))

    def handle(self, intent: Intent) -> bool:
        match intent:
            case Typed(words):
                self._composing = Composing("", 0)
                self._write(words, joins=True)
            case Composing(words, caret):
                self._composing = Composing(_one_line(words), max(0, caret))
            case Edit():
                self._edit(intent)
            case Action.PASTE:
                self._write(pasted_text().strip(), joins=False)
            case Action.UNDO:
                self._step_history(self._done, self._undone)
            case Action.REDO:
                self._step_history(self._undone, self._done)
            case _:
                return False
        self._is_new = False
        return True

    def press(self, press: Press) -> None:
        self.show()
        index = self.view.gap_at(press.at)
        if press.clicks == 1:
            start = self.line.anchor if press.extends else index
            span, line = (start, start), TextBuffer(self.line.text, start, index)
        else:
            span = self.line.word_at(self.view.letter_at(press.at)) if press.clicks == 2 else (0, len(self.line.text))
            line = TextBuffer(self.line.text, *span)
        # Text that the player has not touched yet is most often there to be typed over.
        self.line = line.all_selected() if self._is_new else line
        self._click, self._is_new, self._is_dragging = (press, span), False, False

    def drag(self, at: Spot) -> None:
        if not self._click:
            return
        press, (start, end) = self._click
        self._is_dragging |= abs(at[0] - press.at[0]) >= _DRAG_THRESHOLD
        if not self._is_dragging:
            return
        low = high = self.view.gap_at(at)
        if press.clicks > 1:
            low, high = self.line.word_at(self.view.letter_at(at))
        self.line = TextBuffer(self.line.text, *((end, low) if low < start else (start, max(end, high))))

    def _edit(self, edit: Edit) -> None:
        line = self.line
        match edit.verb:
            case EditCommand.MOVE | EditCommand.ARROW:
                mirrored = edit.verb is EditCommand.ARROW and set(map(is_right_to_left, line.text)) - {None} == {True}
                self.line = line.moved(edit.reach, -edit.step if mirrored else edit.step, extends=edit.extends)
            case EditCommand.DELETE:
                self._change(line.deleted(edit.reach, edit.step), EditCommand.DELETE, joins=True)
            case EditCommand.SELECT_ALL:
                self.line = line.all_selected()
            case EditCommand.COPY | EditCommand.CUT:
                if line.selected and copy_text(line.selected) and edit.verb is EditCommand.CUT:
                    self._change(line.written("", len(line.text)), EditCommand.CUT, joins=False)

    def _write(self, words: str, *, joins: bool) -> None:
        if words := _one_line(words):
            self._change(self.line.written(words, self.field.longest), None, joins=joins)

    def _change(self, line: TextBuffer, verb: EditCommand | None, *, joins: bool) -> None:
        before, self.line = self.line, line
        if line.text == before.text:
            return
        if not (joins and self._run == (verb, before)):
            self._done.append(before)
        self._run = (verb, line) if joins else None
        self._undone.clear()
        self.field.change(line.text)

    def _step_history(self, source: list[TextBuffer], target: list[TextBuffer]) -> None:
        if source:
            target.append(self.line)
            self.line, self._run = source.pop(), None
            self.field.change(self.line.text)


def _one_line(words: str) -> str:
    spaced = (" " if letter.isspace() else letter for letter in words.replace("\r\n", "\n"))
    return "".join(letter for letter in spaced if letter.isprintable())
