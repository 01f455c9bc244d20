"""Name plates: who a kingdom belongs to, its points, and how its bonuses stand."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.rules import Position
from game.rules.bonuses import Bonus, BonusState
from game.storage.settings import Settings
from game.table.cast import Mood, SeatView, portrait_of
from game.table.layout import SeatArea
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.theme import Skin
from game.words import level_name

_STATES = {BonusState.POSSIBLE: N_("possible"), BonusState.WON: N_("won"), BonusState.LOST: N_("lost")}
_WON = Skin("#3F8545", theme.GREEN, 9)
_LOST = Skin("#D9C8A2", radius=9)
_PLATE = Skin(theme.PARCHMENT_LIGHT, "#EDDDB9", 10)
_LIT_PLATE = Skin("#FFF0B8", "#FFDC72", 10)
_CHIP = 54  # With its sign and its points alone.
_NOTE = theme.SMALL.coloured(theme.INK_SOFT)


class PlateInfo(NamedTuple):
    points: int | None  # None when live scores are off.
    head_start: int
    bonuses: tuple[tuple[Bonus, BonusState], ...]
    to_move: bool = False
    mood: Mood = Mood.CALM

    @classmethod
    def of(cls, position: Position, seat: int, aids: Settings, bonuses: Iterable[Bonus]) -> "PlateInfo":
        """The points are all that the plate shows to be won, so that the largest figure is the leader's."""
        states = tuple((bonus, position.bonus_state(bonus, seat)) for bonus in bonuses if aids.bonus_warnings)
        head_start, won = position.head_starts[seat], (bonus for bonus, state in states if state is BonusState.WON)
        points = position.scores[seat].regions + head_start + sum(bonus.points for bonus in won)
        return cls(points if aids.live_scores else None, head_start, states)


def _notes(player: SeatView, info: PlateInfo) -> list[str]:
    """The points that count for a player, and are not in their kingdom."""
    notes = [_("Head start {points:+}").format(points=info.head_start)] if info.head_start else []
    if player.carried is not None:
        notes.append(_("Dynasty: {points}").format(points=player.carried + (info.points or 0)))
    return notes


def summary(player: SeatView, info: PlateInfo) -> str:
    """A plate in words, for a tip."""
    lines = [player.name if player.is_human else f"{player.name} · {level_name(player.level)}"]
    for bonus, state in info.bonuses:
        lines += [f"{_(bonus.name)}: {_(_STATES[state])}", *([_(bonus.rule)] if state is BonusState.POSSIBLE else [])]
    return "\n".join([*lines, *_notes(player, info)])


def draw_plate(canvas: Canvas, area: SeatArea, player: SeatView, info: PlateInfo) -> None:
    skin = _LIT_PLATE if info.to_move else _PLATE
    canvas.box(area.plate, skin)
    if area.header:
        canvas.box(FRect(area.header.topleft, (area.header.width, area.header.height - 2)), skin)
        _draw_name(canvas, inset(area.header, 7, 1).move(0, -1), player, 20, with_level=True)
        _draw_column(canvas, inset(area.plate, 2, 4), player, info)
    elif area.plate.height > 90:
        _draw_block(canvas, inset(area.plate, 7, 5), player, info)
    else:
        _draw_strip(canvas, inset(area.plate, 4, 1), player, info)


def _draw_column(canvas: Canvas, room: FRect, player: SeatView, info: PlateInfo) -> None:
    notes = _notes(player, info)
    face, points, *lines, chips = down(room, 0, 32, *[16] * len(notes), 24, gap=2)
    face = centred((face.centerx, face.bottom - min(face.height, face.width) / 2), min(face.height, face.width - 6))
    canvas.sprite(portrait_of(player.character, info.mood), face)
    _draw_points(canvas, points, player, info, 30)
    for line, note in zip(lines, notes, strict=True):
        canvas.text(note, line, _NOTE, "centre")
    _draw_chips(canvas, centred(chips.center, min(chips.width, (_CHIP + 4) * len(info.bonuses)), 24), info)


def _draw_block(canvas: Canvas, room: FRect, player: SeatView, info: PlateInfo) -> None:
    wide = room.width > 400
    if wide:
        face, rest = across(room, room.height, 0)
        top, chips = down(rest, 0, 40, gap=3)
        words, points = across(top, 0, 64, gap=2)
        name, notes = down(words, 0, 16, gap=0) if _notes(player, info) else (words, None)
    else:
        name, middle, chips = down(room, 28, 0, 40, gap=3)
        face, points, notes = across(middle, middle.height, 70, 0, gap=4)
    canvas.sprite(portrait_of(player.character, info.mood), face)
    _draw_name(canvas, name, player, 28 if wide else 22, with_level=True)
    _draw_points(canvas, points, player, info, 40)
    if notes:
        canvas.text((" · " if wide else "\n").join(_notes(player, info)), notes, _NOTE, wrap=not wide)
    _draw_chips(canvas, chips, info)


def _draw_strip(canvas: Canvas, room: FRect, player: SeatView, info: PlateInfo) -> None:
    notes = " · ".join(_notes(player, info))
    worded = room.width - 150 * len(info.bonuses) - room.height - 110 > max(
        canvas.measure(player.name, theme.HEADING), canvas.measure(notes, _NOTE)
    )
    chips_width = max(1, (150 if worded else _CHIP + 2) * len(info.bonuses))
    spare = room.width - 61 - chips_width - canvas.measure(player.name, theme.HEADING.sized(theme.SMALLEST_TEXT))
    face, words, points, chips = across(room, max(20, min(room.height, spare)), 0, 52, chips_width, gap=3)
    name, below = down(words, 0, 16, gap=0) if notes else (words, None)
    canvas.sprite(portrait_of(player.character, info.mood), face)
    _draw_name(canvas, name, player, 21 if notes else 26, with_level=True)
    _draw_points(canvas, points, player, info, 32)
    if below:
        canvas.text(notes, below, _NOTE)
    _draw_chips(canvas, centred(chips.center, chips.width, 40 if worded else 26), info)


def _draw_name(canvas: Canvas, room: FRect, player: SeatView, size: float, *, with_level: bool = False) -> None:
    style = theme.HEADING.sized(size)
    if (
        canvas.measure(player.name, style.sized(theme.SMALLEST_TEXT)) < room.width - size - 6
    ):  # Else the name comes first.
        shield, room = across(room, size * 0.9, 0, gap=5)
        canvas.sprite(player.colours.shield, shield)
    used, level = canvas.text(player.name, room, style), level_name(player.level)
    rest = FRect(used.right + 8, room.y + 2, room.right - used.right - 8, room.height)
    if with_level and not player.is_human and canvas.measure(level, theme.NOTE) < rest.width:
        canvas.text(level, rest, theme.NOTE)


def _draw_points(canvas: Canvas, rect: FRect, player: SeatView, info: PlateInfo, size: float) -> None:
    if info.points is not None:
        canvas.text(str(info.points), rect, theme.FIGURE.sized(size).coloured(player.colours.ink), "centre")


def _draw_chips(canvas: Canvas, room: FRect, info: PlateInfo) -> None:
    """A bonus that may yet come is an empty outline, so that it never looks won."""
    width = min(room.width, 190 * len(info.bonuses))
    room = FRect(room.right - width, room.y, width, room.height)
    for chip, (bonus, state) in zip(columns(room, max(1, len(info.bonuses)), 3), info.bonuses, strict=False):
        if state is BonusState.POSSIBLE:
            canvas.dashes(chip, theme.INK_SOFT, 1.3, 9, 4)
        else:
            canvas.box(chip, _WON if state is BonusState.WON else _LOST)
        ink = {BonusState.POSSIBLE: theme.INK, BonusState.WON: "#FFFFFF", BonusState.LOST: "#8A2522"}[state]
        sign = {BonusState.POSSIBLE: bonus.icon, BonusState.WON: "check", BonusState.LOST: "cross"}[state]
        style = theme.SMALL.coloured(ink)
        if chip.height > 36:
            title, chip = rows(inset(chip, 4, 3), 2, 0)
            canvas.text(_(bonus.name), title, style, "centre")
            words = f"+{bonus.points} {_(_STATES[state])}"
        else:
            words = f"+{bonus.points}"
        used = canvas.text(words, FRect(chip.x + 18, chip.y, chip.width - 20, chip.height), style, "centre")
        canvas.icon(sign, centred((used.x - 9, chip.centery), 15), ink)
