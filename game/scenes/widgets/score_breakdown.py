"""A kingdom's score breakdown: a line for each region, bonus or quest, and the card that lists them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.i18n import _, ngettext
from game.rules import Position, Region
from game.rules.bonuses import BONUSES
from game.rules.piece_names import quest_name
from game.rules.quests import Feat
from game.rules.regions import regions
from game.table.drawing import tile_images
from game.table.quest_status import Goal, goals_of, picture_of, scoring_squares_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset
from game.ui.theme import Skin

_LINE, _LARGER_LINE = 25, 29
_PADDING = 7
_NARROW = 180


class ScoreLine(NamedTuple):
    """One line of a score breakdown: the points for a region, or for a named item such as a bonus or a quest."""

    points: int
    region: Region | None = None
    name: str = ""
    icon: str = "plus"
    goal: Goal | None = None  # The quest or bonus, if the line is shown with its tile.
    feats: tuple[Feat, ...] = ()  # One set of squares for each time that the goal is met.


def goal_entries(goals: Iterable[Goal], position: Position, seat: int) -> tuple[ScoreLine, ...]:
    """Returns a score line for each of these quests or bonuses that the player in `seat` has achieved."""
    earned = ((goal, scoring_squares_of(goal, position, seat)) for goal in goals)
    return tuple(
        ScoreLine(goal.points * len(feats), name=quest_name(goal), goal=goal, feats=feats)
        for goal, feats in earned
        if feats
    )


def final_score_lines(position: Position, seat: int) -> tuple[ScoreLine, ...]:
    """Returns the score lines of a finished kingdom: its regions, its bonuses or quests, and any head start.

    In a game with quests, the bonuses are shown as quest tiles too.
    """
    score, goals = position.scores[seat], goals_of(position.rules)
    bonuses = (ScoreLine(score.points_for(bonus), None, _(bonus.name), bonus.icon) for bonus in BONUSES)
    entries = (
        *entries_of(regions(position.kingdoms[seat])),
        *(goal_entries(goals, position, seat) if goals else bonuses),
        ScoreLine(score.head_start, name=_("Head start"), icon="flag"),
    )
    return tuple(entry for entry in entries if entry.points)


def entries_of(found: Iterable[Region]) -> tuple[ScoreLine, ...]:
    """Returns a score line for each region that is worth any points."""
    return tuple(ScoreLine(region.points, region) for region in found if region.points)


def _folded(entries: Sequence[ScoreLine], lines: int) -> list[ScoreLine]:
    """Returns the lines of a score breakdown (`entries`), shortened if there are more than `lines` of them.

    The smallest regions are merged into one line.
    """
    extra = min(len(entries) - lines, sum(entry.region is not None for entry in entries) - 1)
    if extra <= 0:
        return list(entries)
    end = 1 + max(index for index, entry in enumerate(entries) if entry.region)
    small = entries[end - extra - 1 : end]
    name = ngettext("{count} more region", "{count} more regions", len(small)).format(count=len(small))
    return [*entries[: end - extra - 1], ScoreLine(sum(entry.points for entry in small), name=name), *entries[end:]]


def _with_quests_folded(entries: Sequence[ScoreLine], lines: int) -> list[ScoreLine]:
    """Returns a score breakdown's lines (`entries`), with those for quests merged into one if space is short.

    That happens only if merging all the regions would still leave more than `lines` lines.
    """
    quests = [index for index, entry in enumerate(entries) if entry.goal]
    if len(quests) < 2 or sum(entry.region is None for entry in entries) < lines:
        return list(entries)
    together = ScoreLine(sum(entries[index].points for index in quests), name=_("Quests"))
    return [*entries[: quests[0]], together, *entries[quests[-1] + 1 :]]


def breakdown_height(lines: int) -> float:
    """Returns the height of a score breakdown card that fits this many lines, even with larger text."""
    return lines * _LARGER_LINE + 2 * _PADDING


def draw_breakdown(
    canvas: Canvas,
    room: FRect,
    entries: Sequence[ScoreLine],
    shown: int,
    skin: Skin = theme.CARD,
    *,
    lit: bool = False,
    top: bool = False,
    whole: bool = False,
) -> None:
    """Draws a card that lists where a kingdom's points come from, showing the first `shown` lines of `entries`.

    `lit` highlights the last line shown. The card is at the bottom of `room` unless `top` is set, and is only as tall
    as its lines unless `whole` is set.
    """
    pitch = _LARGER_LINE if canvas.large_text or whole else _LINE
    most = int((room.height - 2 * _PADDING + 0.5) / pitch)
    lines = _folded(_with_quests_folded(entries[:shown], most), most)
    if not (lines or whole):
        return
    height = room.height if whole else len(lines) * pitch + 2 * _PADDING
    card = FRect(room.x, room.y if top else room.bottom - height, room.width, height)
    canvas.box(card, skin)
    for index, entry in enumerate(lines):
        line = FRect(card.x + 5, card.y + _PADDING - 1 + index * pitch, card.width - 10, pitch)
        if lit and index == len(lines) - 1:
            canvas.box(line, Skin(theme.GOLD_LIGHT, radius=7))
        elif index % 2:  # Stripes lead the eye from a sum to its points.
            canvas.box(line, Skin(theme.SAND, radius=7, opacity=0.45))
        _draw_line(canvas, inset(line, 5, 0), entry)


def _draw_line(canvas: Canvas, line: FRect, entry: ScoreLine) -> None:
    narrow = line.width < _NARROW
    words, points = across(line, 0, 33 if narrow else 40, gap=2)
    canvas.text(str(entry.points), points, theme.FIGURE.sized(18), "right")
    if region := entry.region:
        patch, product, crown, equals = across(words, 21, 62 if narrow else 72, 20, 0, gap=3)
        canvas.stamp(tile_images.patch_image(region.terrain, canvas.px(21)), patch.center)
        canvas.text(f"{len(region.squares)} × {region.crowns}", product, theme.STRONG, "right")
        canvas.sprite("crown", centred(crown.center, 20))
        canvas.text("=", equals, theme.NOTE, "centre")
    elif entry.goal:
        picture, name = across(words, 23, 0, gap=3)
        canvas.sprite(picture_of(entry.goal), centred(picture.center, 23))
        if canvas.measure(entry.name, theme.BODY.sized(theme.SMALLEST_TEXT)) < name.width and not canvas.large_text:
            canvas.text(entry.name, name, theme.BODY.sized(16))
        else:
            canvas.text(f"{len(entry.feats)} × {entry.goal.points}", name.move(8, 0), theme.STRONG)
    else:
        canvas.text(entry.name, words, theme.BODY.sized(16))
