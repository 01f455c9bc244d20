"""The first game with giants, or with quests, explains each thing once, on a turn where it matters."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.rules import Mark, Phase, Position
from game.system.input_intents import Device
from game.table.drawing.placement_preview import draw_pointer
from game.table.layout.table_layout import Layout
from game.table.table import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset


class FirstTimeTip(NamedTuple):
    key: str  # As the settings remember it.
    words: str
    is_due: Callable[[Position], object]
    subjects: Callable[[Position, Layout], list[FRect]] = lambda _position, _layout: []


def _marked(mark: Mark, position: Position) -> list[int]:
    """The places of the dominoes with this mark that can be picked now."""
    row = position.next_row if position.phase is Phase.PICK else ()
    return [index for index, (domino, seat) in enumerate(row) if seat is None and domino.mark is mark]


def _mark_lesson(mark: Mark, words: str) -> FirstTimeTip:
    return FirstTimeTip(
        f"mark-{mark.value}",
        words,
        lambda position: _marked(mark, position),
        lambda position, layout: [inset(layout.slots[1][index], -3) for index in _marked(mark, position)],
    )


_QUESTS = N_("These quests give everyone extra points at the end. Point at one, or press Q, to read it.")

# The first that is due is shown, so those whose moment is rare come first.
LESSONS = (
    FirstTimeTip(
        "cover",
        N_("A giant must sit on one of your crowns, which then counts for nothing. Choose one that you will not miss."),
        lambda position: position.phase is Phase.GIANT and position.receiver is None,
    ),
    FirstTimeTip(
        "send",
        N_("Footprints! Choose a giant of yours, and then a rival: your crown counts again, and they give up one."),
        lambda position: position.phase is Phase.SEND,
    ),
    FirstTimeTip(
        "quests",
        _QUESTS,
        lambda position: position.rules.quests and position.phase is Phase.PICK,
        lambda _position, layout: [layout.quests[0].unionall(layout.quests)],
    ),
    _mark_lesson(
        Mark.GIANT, N_("A domino with a letter brings a giant. Once you lay it, the giant sits on one of your crowns.")
    ),
    _mark_lesson(
        Mark.FOOTPRINTS,
        N_("A domino with footprints is rich in crowns. Once you lay it, you may send a giant to a rival."),
    ),
    FirstTimeTip(
        "aside",
        N_("With giants, five dominoes are dealt for each row. Any more than there are kings are set aside."),
        lambda position: position.set_aside and position.phase is Phase.PICK,
        lambda _position, layout: [layout.aside] if layout.aside else [],
    ),
    FirstTimeTip(
        "quest-points",
        N_("Your points include the quests as they stand now. A later domino can still add to them, or undo them."),
        lambda position: position.rules.quests and position.phase is Phase.PLACE and position.round > 1,
        lambda position, layout: [inset(layout.seats[position.mover].plate, 2)],
    ),
)


class FirstTimeTips:
    """A lesson takes no choice away. It counts as seen once its turn has been played."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._shown: tuple[FirstTimeTip, Position] | None = None

    def begin(self, position: Position | None) -> None:
        """A person is to move in `position`, or with none, nobody is."""
        self._shown = None
        if position and position.rules.has_expansion and self._table.mode.teaches and position.offers_a_choice:
            seen = self._table.aids.lessons_seen.split(";")
            due = ((lesson, position) for lesson in LESSONS if lesson.key not in seen and lesson.is_due(position))
            self._shown = next(due, None)

    def note_move(self) -> None:
        if self._shown:
            settings = self._table.aids
            settings.lessons_seen = f"{settings.lessons_seen};{self._shown[0].key}".lstrip(";")
            settings.save()

    def words(self) -> str:
        if not self._shown:
            return ""
        words, devices = self._shown[0].words, self._table.devices
        if words == _QUESTS and devices.in_use is Device.GAMEPAD:
            return _("These quests give everyone extra points at the end. Push the right stick down to read them.")
        if words == _QUESTS and devices.in_use is Device.MOUSE and devices.input.by_touch:
            return _("These quests give everyone extra points at the end. Tap one to read it.")
        return _(words)

    def draw(self, canvas: Canvas) -> None:
        if self._shown and not self._table.is_moving:
            lesson, position = self._shown
            for rect in lesson.subjects(position, self._table.layout):
                draw_pointer(canvas, rect, theme.SKY)
