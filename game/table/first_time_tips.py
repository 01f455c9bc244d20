"""Tips that explain the Age of Giants expansion to a new player. Each is shown once, on a turn where it matters."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.rules import Phase, Position
from game.system.input_intents import Device
from game.table.drawing.placement_preview import draw_highlight_ring
from game.table.layout.table_layout import Layout
from game.table.table_view import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset


class FirstTimeTip(NamedTuple):
    """One tip for a new player: its text, when it applies, and which rectangles on the table it highlights."""

    key: str  # Stored for each person once the tip has been seen.
    words: str
    is_due: Callable[[Position], object]
    subjects: Callable[[Position, Layout], list[FRect]] = lambda _position, _layout: []


_QUESTS = N_("These quests give everyone extra points at the end. Point at one, or press Q, to read it.")

# The first that is due is shown, so those whose moment is rare come first.
LESSONS = (
    FirstTimeTip(
        "cover",
        N_("A giant must sit on one of your crowns, which no longer counts. Choose one that you will not miss."),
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
    FirstTimeTip(
        "quest-points",
        N_("Your points include the quests so far. Later dominoes can still win or lose you quest points."),
        lambda position: position.rules.quests and position.phase is Phase.PLACE and position.round > 1,
        lambda position, layout: [inset(layout.seats[position.mover].plate, 2)],
    ),
)


class TipMemory(NamedTuple):
    """How the table looks up and stores which tips the person in a seat has seen."""

    seen: Callable[[int], Collection[str]]
    note: Callable[[int, str], object]


class FirstTimeTips:
    """Chooses and shows at most one tip per turn, to explain an expansion rule that the player has not met before.

    A tip never restricts the player's moves. It counts as seen once its turn has been played.
    """

    def __init__(self, table: Table, memory: TipMemory) -> None:
        self._table, self._memory = table, memory
        self._shown: tuple[FirstTimeTip, Position] | None = None

    def begin(self, position: Position | None) -> None:
        """Chooses the tip, if any, for a person's turn in `position`. With None, no tip is shown."""
        self._shown = None
        if position and position.rules.has_age_of_giants and self._table.mode.teaches and position.offers_a_choice:
            seen = self._memory.seen(position.mover)
            due = ((tip, position) for tip in LESSONS if tip.key not in seen and tip.is_due(position))
            self._shown = next(due, None)

    def note_move(self) -> None:
        if self._shown:
            tip, position = self._shown
            self._memory.note(position.mover, tip.key)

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
            tip, position = self._shown
            for rect in tip.subjects(position, self._table.layout):
                draw_highlight_ring(canvas, rect, theme.SKY)
