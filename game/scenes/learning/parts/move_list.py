"""The list of a game's moves, and of any alternatives that the player has tried, with a grade for each move."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach import Grade
from game.coach.analysis.study_session import Study
from game.coach.analysis.variation_tree import DealtRow, VariationNode
from game.scenes.learning.parts.move_thumbnails import VARIATION_INK, draw_grade, draw_in_line, draw_variation_number
from game.scenes.learning.parts.study_words import end_of_line
from game.system.input_intents import ARROWS, Action, Intent, Spot, Wheel
from game.table.coaching.move_value_labels import HEAT, figure
from game.table.player_views import Cast
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.form_focus import Form
from game.ui.geometry import across, inset, rows
from game.ui.theme import Skin
from game.ui.widgets import Control, ControlState, Widget

KEY = "moves"

_LINE, _BAR, _INDENT, _MOST_INDENTS = 30, 14, 9, 3
_WHEEL_LINES = 3
_GROUND = Skin("#FFFAEC", radius=8, border="#B89E68", border_width=1)
_CURRENT = Skin(theme.GOLD_LIGHT, radius=7, border=theme.INK, border_width=2)
_VARIATION = Skin("#E2F1F7", radius=0)


class _Entry(NamedTuple):
    """One line of the list: the position at `node`, and the move made in it. At the end of a line there is none."""

    node: VariationNode
    move: VariationNode | None
    depth: int  # How many variations deep the move is. The game itself is 0.
    variation: int = 0  # The number of the innermost one.
    is_first: bool = False  # Of that variation's lines.


def _entries_of(study: Study) -> Iterator[_Entry]:
    numbers, opened, is_first = {0: 0}, 0, False  # The number of the variation that is open at each depth.
    for node, depth in study.tree.listed():
        if node.opens_variation:
            numbers[depth] = opened = opened + 1
            is_first = True
        if node.parent and not isinstance(node.step, DealtRow) and (depth or node.moves > study.start.moves):
            yield _Entry(node.parent, node, depth, numbers[depth], is_first)
            is_first = False
        if not node.children:
            yield _Entry(node, None, depth, numbers[depth])
            is_first = False


class MoveList:
    """A scrolling list of a game's moves and variations, in which the player can select one.

    Widgets are rebuilt on every refresh, but this object is kept, because it remembers the scroll position.
    """

    def __init__(self, form: Form, choose: Callable[[VariationNode, VariationNode | None], object]) -> None:
        self._form, self._choose = form, choose
        self._entries: Sequence[_Entry] = ()
        self._place = -1  # Of the highlighted line.
        self._room = FRect()
        self._first = 0

    def widgets(
        self, room: FRect, cast: Cast, study: Study, step: Callable[[int], object], entered: Callable[[], object]
    ) -> Iterator[Widget]:
        """Yields the list and its scroll bar, scrolling to the highlighted move when that changes.

        The left and right arrows call `step` with -1 or 1, and Enter calls `entered`.
        """
        entries = list(_entries_of(study))
        place = next((n for n, entry in enumerate(entries) if entry[:2] == (study.node, study.ahead)), 0)
        has_moved = (place, room) != (self._place, self._room)
        self._entries, self._place, self._room = entries, place, room
        if has_moved and place - self._first not in range(self._count):
            near = -2 <= place - self._first <= self._count + 1
            self._first = min(place, max(self._first, place - self._count + 1)) if near else place - self._count // 2
        self._scroll_to(self._first)
        lines, bar = across(room, 0, _BAR, gap=2)
        paint = partial(self._draw, cast, study)
        yield _Lines(lines, KEY, paint, self._click, step, entered, default=True, sound="")
        share = min(1.0, self._count / max(1, len(entries)))
        reached = self._first / max(1, len(entries) - self._count)
        yield _Bar(bar, "scroll", share, reached, self._drag_to, focusable=False, repeats=True, sound="")

    def handle(self, intent: Intent) -> bool:
        at = self._form.pointer
        if isinstance(intent, Wheel) and at and self._room.collidepoint(at):
            self._scroll_to(self._first + intent.steps * (_WHEEL_LINES if intent.fresh else 1))
            return True
        return (
            intent in (Action.UP, Action.DOWN) and self._form.focus == KEY and self._select_neighbour(ARROWS[intent][1])
        )

    def _select_neighbour(self, way: int) -> bool:
        """Selects the previous (-1) or next (1) move, and returns whether there was one.

        At either end it returns False, so that the focus can go to another control.
        """
        if is_there := 0 <= self._place + way < len(self._entries):
            self._choose(*self._entries[self._place + way][:2])
        return is_there

    @property
    def _count(self) -> int:
        return max(1, int((self._room.height - 4) // _LINE))

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, len(self._entries) - self._count))

    def _drag_to(self, reached: float) -> None:
        self._scroll_to(round(reached * (len(self._entries) - self._count)))

    def _shown(self, rect: FRect) -> Iterator[tuple[FRect, _Entry]]:
        return zip(rows(inset(rect, 2), self._count, 0), self._entries[self._first :], strict=False)

    def _click(self, rect: FRect) -> None:
        at = self._form.pointer
        if entry := next((entry for line, entry in self._shown(rect) if at and line.collidepoint(at)), None):
            self._choose(entry.node, entry.move)

    def _draw(self, cast: Cast, study: Study, canvas: Canvas, rect: FRect, state: ControlState) -> None:
        canvas.box(rect, _GROUND)
        at = self._form.pointer
        for line, entry in self._shown(rect):
            is_lit = state.lit and at is not None and line.collidepoint(at)
            skin = _CURRENT if entry is self._entries[self._place] else theme.WELL if is_lit else None
            _draw_entry(canvas, line, cast, entry, study.grade_of(entry.move), skin)


def _draw_entry(canvas: Canvas, line: FRect, cast: Cast, entry: _Entry, grade: Grade | None, skin: Skin | None) -> None:
    node, made, depth, variation, is_first = entry
    if depth:
        canvas.box(line, _VARIATION)
        for level in range(min(depth, _MOST_INDENTS)):
            gap = 6 * (is_first and level + 1 == min(depth, _MOST_INDENTS))
            canvas.fill(FRect(line.x + 3 + level * _INDENT, line.y + gap, 3, line.height + 1 - gap), VARIATION_INK)
        _indent, line = across(line, _INDENT * min(depth, _MOST_INDENTS), 0, gap=0)
    if skin:
        canvas.box(inset(line, 0, 1), skin)
    number, move, lost, mark = across(inset(line, 5, 2), 28, 0, 40, 23, gap=3)
    if made is None or isinstance(made.step, DealtRow):
        canvas.text(end_of_line(node.position, variation), inset(line, 5, 2), theme.STRONG.sized(15), "centre")
        return
    if is_first:
        draw_variation_number(canvas, inset(number, 2, 3), variation)
    else:
        canvas.text(str(made.moves), number, theme.SMALL.coloured(theme.INK_SOFT), "right")
    draw_in_line(canvas, move, cast, node.position, made.step)
    if grade:
        draw_grade(canvas, mark, grade.verdict)
    if grade and grade.verdict.is_fault:
        canvas.box(inset(lost, 0, 3), Skin(HEAT[grade.verdict], radius=6))
        canvas.text(figure(-grade.lost), lost, theme.FIGURE.sized(15), "centre")


@dataclass
class _Lines(Control):
    paint: Callable[[Canvas, FRect, ControlState], object]
    click: Callable[[FRect], object]
    step: Callable[[int], object]
    entered: Callable[[], object]

    def activate(self) -> None:
        self.click(self.rect)

    def enter(self) -> None:
        self.entered()

    def nudge(self, step: int) -> bool:
        self.step(step)
        return True

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        self.paint(canvas, self.rect, state)


@dataclass
class _Bar(Control):
    share: float  # The fraction of the list that is in view.
    reached: float
    scroll: Callable[[float], object]

    @property
    def _length(self) -> float:
        return min(self.rect.height, max(28, self.rect.height * self.share))

    def drag(self, at: Spot) -> None:
        self.scroll((at[1] - self.rect.y - self._length / 2) / max(1, self.rect.height - self._length))

    def draw(self, canvas: Canvas, state: ControlState) -> None:
        rect = inset(self.rect, 2, 0)
        thumb = FRect(rect.x, rect.y + (rect.height - self._length) * self.reached, rect.width, self._length)
        canvas.box(rect, Skin(theme.PARCHMENT_DARK, radius=5))
        canvas.box(thumb, Skin(theme.INK_SOFT if state.lit else "#A8936B", radius=5))
