"""A kingdom's points as a list of sums."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.i18n import _, ngettext
from game.rules import Region, Score
from game.rules.bonuses import BONUSES
from game.table import tiles
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, columns, inset
from game.ui.theme import Skin

_LINE = 25
_PADDING = 8
_NARROWEST = 200


class Entry(NamedTuple):
    """A region, or points that have a name."""

    points: int
    region: Region | None = None
    name: str = ""
    icon: str = "plus"


def entries_of(regions: Iterable[Region], score: Score | None = None) -> tuple[Entry, ...]:
    entries = [Entry(region.points, region) for region in regions]
    if score:
        entries += [Entry(score.points_for(bonus), None, _(bonus.name), bonus.icon) for bonus in BONUSES]
        entries.append(Entry(score.head_start, name=_("Head start")))
    return tuple(entry for entry in entries if entry.points)


def _folded(entries: Sequence[Entry], lines: int) -> list[Entry]:
    """The smallest regions share a line when there are too many."""
    extra = len(entries) - lines
    if extra <= 0:
        return list(entries)
    end = sum(entry.region is not None for entry in entries)
    small = entries[end - extra - 1 : end]
    name = ngettext("{count} more region", "{count} more regions", len(small)).format(count=len(small))
    return [*entries[: end - extra - 1], Entry(sum(entry.points for entry in small), name=name), *entries[end:]]


def draw_ledger(
    canvas: Canvas,
    room: FRect,
    entries: Sequence[Entry],
    shown: int,
    skin: Skin = theme.CARD,
    *,
    lit: bool = False,
    top: bool = False,
) -> None:
    """The first `shown` entries, at the foot of the room unless `top`; `lit` marks the last of them."""
    count, depth = (2 if room.width >= 2 * _NARROWEST else 1), int((room.height - 2 * _PADDING) / _LINE)
    lines = _folded(entries[:shown], count * depth)
    if not lines:
        return
    depth = math.ceil(min(len(entries), count * depth) / 2) if count == 2 else len(lines)
    height = depth * _LINE + 2 * _PADDING
    card = FRect(room.x, room.y if top else room.bottom - height, room.width, height)
    canvas.box(card, skin)
    for index, entry in enumerate(lines):
        column = columns(card, count, 0)[index // depth]
        line = FRect(column.x + 5, card.y + _PADDING - 1 + index % depth * _LINE, column.width - 10, _LINE)
        if lit and index == len(lines) - 1:
            canvas.box(line, Skin(theme.GOLD_LIGHT, radius=7))
        words, points = across(inset(line, 5, 0), 0, 36, gap=2)
        canvas.text(str(entry.points), points, theme.FIGURE.sized(18), "right")
        if region := entry.region:
            canvas.stamp(tiles.patch_image(region.terrain, canvas.px(21)), (words.x + 10, words.centery))
            canvas.text(
                f"{len(region.squares)} × {region.crowns}",
                FRect(words.x + 22, words.y, 62, _LINE),
                theme.STRONG,
                "right",
            )
            canvas.sprite("crown", centred((words.x + 98, words.centery), 20))
            canvas.text("=", FRect(words.x + 110, words.y, words.width - 110, _LINE), theme.NOTE, "centre")
        else:
            canvas.text(entry.name, words, theme.BODY.sized(16))
