"""Name plates: who a kingdom belongs to, its points, and how its bonuses stand."""

from typing import NamedTuple

from pygame import FRect

from game.i18n import _, ngettext
from game.rules import Position
from game.rules.bonuses import Bonus
from game.storage.settings import Settings
from game.table.cast import SeatView
from game.table.layout import SeatArea
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset
from game.ui.shapes import Art
from game.ui.theme import Skin
from game.words import level_name

_LOST = Skin("#D9C8A2", radius=9)


class Message(NamedTuple):
    words: str
    portrait: Art | None = None
    urgent: bool = False


class PlateInfo(NamedTuple):
    points: int | None  # None when live scores are off.
    head_start: int
    bonuses: tuple[tuple[Bonus, bool], ...]
    to_move: bool

    @classmethod
    def of(cls, position: Position, seat: int, aids: Settings, *, to_move: bool = False) -> "PlateInfo":
        shown = position.rules.bonuses if aids.bonus_warnings else ()
        chances = tuple((bonus, position.may_earn(bonus, seat)) for bonus in shown)
        return cls(
            position.scores[seat].regions if aids.live_scores else None, position.head_starts[seat], chances, to_move
        )


def summary(seat_view: SeatView, info: PlateInfo) -> str:
    """A plate in words, for a tip."""
    lines = [seat_view.name if seat_view.is_human else f"{seat_view.name} · {level_name(seat_view.level)}"]
    for bonus, possible in info.bonuses:
        lines += [f"{_(bonus.name)}: {_chance(possible)}", *([_(bonus.rule)] if possible else [])]
    if info.head_start:
        lines.append(_("Head start: {points}").format(points=info.head_start))
    return "\n".join(lines)


def _chance(possible: bool) -> str:
    return _("still possible") if possible else _("lost")


def _draw_points(canvas: Canvas, rect: FRect, seat_view: SeatView, info: PlateInfo) -> None:
    if info.points is None:
        return
    if info.head_start:
        rect, extra = down(rect, 0, 16, gap=0) if rect.height > 40 else across(rect, 0, 30, gap=0)
        canvas.text(f"{info.head_start:+}", extra, theme.SMALL, "centre")
    canvas.text(str(info.points), rect, theme.FIGURE.coloured(seat_view.colours.ink), "centre")


def _draw_chip(canvas: Canvas, rect: FRect, possible: bool) -> None:
    """A bonus that may yet come is an empty outline, so that it never looks won."""
    if possible:
        canvas.dashes(rect, theme.INK_SOFT, 1.3, 9, 4)
    else:
        canvas.box(rect, _LOST)


def _draw_small_bonus(canvas: Canvas, rect: FRect, bonus: Bonus, possible: bool) -> None:
    _draw_chip(canvas, rect, possible)
    mark, figure = across(inset(rect, 5, 2), 16, 0, gap=1)
    colour = theme.INK if possible else theme.RED_DARK
    canvas.icon(bonus.icon if possible else "cross", mark, colour)
    used = canvas.text(f"+{bonus.points}", figure, theme.SMALL, "centre")
    if not possible:
        canvas.fill(FRect(used.x - 1, used.centery - 0.5, used.width + 2, 1.5), colour)


def draw_large_plate(canvas: Canvas, rect: FRect, seat_view: SeatView, info: PlateInfo) -> None:
    canvas.box(rect, theme.CARD)
    rect = FRect(rect.x + 10, rect.y + 4, rect.width - 18, rect.height - 11)
    for bonus, possible in reversed(info.bonuses):
        name = f"{_(bonus.name)} +{bonus.points}"
        width = min(152, 14 + max(canvas.measure(words, theme.SMALL) for words in (name, _chance(True))))
        rect, chip = across(rect, 0, width, gap=5)
        _draw_chip(canvas, chip, possible)
        title, state = down(inset(chip, 5, 4), 0, 0, gap=0)
        canvas.text(name, title, theme.SMALL, "centre")
        colour = theme.INK_SOFT if possible else "#8A2522"
        canvas.text(_chance(possible), state, theme.NOTE.sized(14).coloured(colour), "centre")
    shield, rest = across(rect, 36, 0, gap=6)
    canvas.sprite(seat_view.colours.shield, shield)
    style = theme.TITLE.sized(28)
    name_room, points, unit = across(rest, min(canvas.measure(seat_view.name, style), rest.width - 60), 56, 0, gap=2)
    canvas.text(seat_view.name, name_room, style)
    _draw_points(canvas, points, seat_view, info)
    word = ngettext("point", "points", info.points or 0)
    if info.points is not None and canvas.measure(word, theme.NOTE) < unit.width:
        canvas.text(word, unit.move(0, 4), theme.NOTE)


def draw_rival_card(canvas: Canvas, seat_area: SeatArea, seat_view: SeatView, info: PlateInfo) -> None:
    """Everything but the mat."""
    skin = theme.GOLD_CARD if info.to_move else theme.CARD
    if seat_area.side:
        canvas.box(seat_area.card, skin)
        name = inset(seat_area.plate, 8, 2)
        face, points, *chips = down(inset(seat_area.side, 8, 0), 0, 44, 24, 24, 4, gap=4)
        chips = [centred(chip.center, 66, 24) for chip in chips]
    else:
        canvas.box(seat_area.plate, skin)
        face, words = across(inset(seat_area.plate, 7, 5).move(0, -1), 52, 0, gap=4)
        name, rest = down(words, 24, 0, gap=0)
        if canvas.measure(seat_view.name, theme.HEADING.sized(16)) > name.width - 25:  # The portrait gives way.
            name, face = name.union(FRect(face.topleft, (1, 1))), FRect(face.x, rest.y, face.width, rest.height)
        points, *chips = across(rest, 0, 62, 62, gap=3)
        chips = [centred(chip.center, 62, 24) for chip in chips]
    shield, name = across(name, 20, 0, gap=5)
    canvas.sprite(seat_view.colours.shield, shield)
    canvas.text(seat_view.name, name, theme.HEADING.sized(20))
    canvas.sprite(seat_view.portrait, face)
    _draw_points(canvas, points, seat_view, info)
    for chip, (bonus, possible) in zip(chips, info.bonuses, strict=False):
        _draw_small_bonus(canvas, chip, bonus, possible)


def draw_message(canvas: Canvas, card: FRect, message: Message) -> None:
    canvas.box(card, theme.GOLD_CARD if message.urgent else theme.CARD)
    room = FRect(card.x + 12, card.y + 5, card.width - 24, card.height - 13)
    if message.portrait:
        face, room = across(room.move(-4, 0), 54, 0)
        canvas.sprite(message.portrait, face)
    canvas.text(message.words, room, theme.BODY, wrap=True)


def draw_rounds(canvas: Canvas, rect: FRect, round_: int, total: int, note: str) -> None:
    words = _("Round {round} of {total}").format(round=round_, total=total)
    heading, pips, aside = down(rect, 26, 10, 18, gap=3)
    canvas.text(words if round_ else _("Opening"), heading, theme.HEADING.coloured(theme.PARCHMENT))
    for index in range(total):
        colour = theme.GOLD if index + 1 < round_ else "#87653F"
        colour = theme.PARCHMENT_LIGHT if index + 1 == round_ else colour
        canvas.box(FRect(pips.x + 16 * index, pips.y, 13, pips.height), Skin(colour, radius=4))
    canvas.text(note, aside, theme.SMALL.coloured(theme.SAND))
