"""The editing operations on one line of text: moving the caret, selecting, inserting and deleting."""

import sys
from itertools import pairwise
from typing import NamedTuple

from game.system.input_intents import CaretStep
from game.ui.graphemes import boundaries_of, clipped

JUMPS_TO_NEXT_WORD = sys.platform == "win32"  # Elsewhere a jump forward stops at the end of the word.


class TextBuffer(NamedTuple):
    """An immutable line of text with a caret and a selection. Each edit returns a new buffer."""

    text: str
    anchor: int  # The end of the selection that stays put.
    caret: int

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def all_selected(self) -> "TextBuffer":
        return TextBuffer(self.text, 0, len(self.text))

    def caret_at(self, index: int, *, extends: bool = False) -> "TextBuffer":
        return TextBuffer(self.text, self.anchor if extends else index, index)

    def moved(self, reach: CaretStep, step: int, *, extends: bool) -> "TextBuffer":
        if reach is CaretStep.LETTER and self.selected and not extends:
            return self.caret_at(self.span[step > 0])
        return self.caret_at(self._stop(reach, step), extends=extends)

    def deleted(self, reach: CaretStep, step: int) -> "TextBuffer":
        to_delete = self if self.selected else self.moved(reach, step, extends=True)
        return to_delete.written("", len(self.text))

    def written(self, words: str, longest: int) -> "TextBuffer":
        """Returns the buffer with `words` in place of the selection.

        If the line would exceed `longest` characters, `words` is shortened, and never the existing text.
        """
        start, end = self.span
        head, tail = self.text[:start], self.text[end:]
        head += clipped(words, longest - len(head) - len(tail))
        caret = next(gap for gap in boundaries_of(head + tail) if gap >= len(head))
        return TextBuffer(head + tail, caret, caret)

    def word_at(self, index: int) -> tuple[int, int]:
        """Returns the start and end of the word, or of the gap between two words, that contains this index."""
        edges, index = self._word_edges(), max(0, min(index, len(self.text) - 1))
        return max(edge for edge in edges if edge <= index), next((edge for edge in edges if edge > index), 0)

    def _word_edges(self) -> list[int]:
        gaps = boundaries_of(self.text)
        inner = pairwise(gaps[:-1])
        return [0, *(gap for last, gap in inner if self._in_word(last) != self._in_word(gap)), len(self.text)]

    def _in_word(self, index: int) -> bool:
        return index < len(self.text) and (self.text[index].isalnum() or self.text[index] in "_'’")

    def _stop(self, reach: CaretStep, step: int) -> int:
        stops = boundaries_of(self.text) if reach is CaretStep.LETTER else []
        if reach is CaretStep.WORD:
            at_starts = step < 0 or JUMPS_TO_NEXT_WORD
            stops = [edge for edge in self._word_edges() if self._in_word(edge) == at_starts]
        if step < 0:
            return max((stop for stop in stops if stop < self.caret), default=0)
        return min((stop for stop in stops if stop > self.caret), default=len(self.text))
