"""A kingdom's score breakdown: a line for each region, bonus or quest, and the card that lists them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.display_text import terrain_name
from game.i18n import _, ngettext
from game.play.quest_status import Goal, goals_of, picture_of, scoring_squares_of
from game.rules import Position, Region
from game.rules.bonuses import BONUSES, BonusState
from game.rules.piece_names import quest_name
from game.rules.quests import Feat
from game.rules.regions import regions
from game.table.drawing import tile_images
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset
from game.ui.theme import Skin

_LINE, _LARGER_LINE = 25, 29
_PADDING = 7
_NARROW = 180
_PICTURE, _CROWN, _CROWN_GAP, _EQUALS = 20, 17, 3, 14
_NAME, _POINTS = theme.BODY.sized(16), theme.FIGURE.sized(18)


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

    In a game with quests, the bonuses are shown as quest tiles too. If the game ended early, a bonus that could still
    have been lost is left out, as it was on the table.
    """
    score, goals = position.scores[seat], goals_of(position.rules)
    unsure = [
        each for each in BONUSES if position.seat is not None and position.bonus_state(each, seat) != BonusState.WON
    ]
    bonuses = (
        ScoreLine(score.points_for(each), None, _(each.name), each.icon) for each in BONUSES if each not in unsure
    )
    entries = (
        *entries_of(regions(position.kingdoms[seat])),
        *(goal_entries((goal for goal in goals if goal not in unsure), position, seat) if goals else bonuses),
        ScoreLine(score.head_start, name=_("Head start"), icon="flag"),
    )
    return tuple(entry for entry in entries if entry.points or entry.region)


def entries_of(found: Iterable[Region]) -> tuple[ScoreLine, ...]:
    """Returns a score line for each region that is worth any points, or would be without its skull."""
    return tuple(ScoreLine(region.points, region) for region in found if region.crowns)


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
    width = room.width - 16

    def rows_of(entry: ScoreLine) -> int:
        """A long name, such as a quest's, takes two rows."""
        free = width - _PICTURE * bool(entry.goal) - canvas.measure(str(entry.points), _POINTS) - 8
        return 1 + (canvas.measure(entry.name, _NAME.sized(theme.SMALLEST_TEXT)) > free)

    lines = list(entries[:shown])
    for fold in (_with_quests_folded, _folded):
        lines = fold(lines, most - sum(rows_of(entry) - 1 for entry in lines))
    if not (lines or whole):
        return
    height = room.height if whole else sum(map(rows_of, lines)) * pitch + 2 * _PADDING
    card = FRect(room.x, room.y if top else room.bottom - height, room.width, height)
    canvas.box(card, skin)
    y = card.y + _PADDING - 1
    for index, entry in enumerate(lines):
        line = FRect(card.x + 4, y, card.width - 8, pitch * rows_of(entry))
        y = line.bottom
        if lit and index == len(lines) - 1:
            canvas.box(line, Skin(theme.GOLD_LIGHT, radius=7))
        elif index % 2:  # Stripes lead the eye from a sum to its points.
            canvas.box(line, Skin(theme.SAND, radius=7, opacity=0.45))
        _draw_line(canvas, inset(line, 4, 0), entry, wrap=line.height > pitch)


def _draw_line(canvas: Canvas, line: FRect, entry: ScoreLine, *, wrap: bool) -> None:
    figure = canvas.measure(str(entry.points), _POINTS)
    words, points = across(line, 0, figure, gap=4)
    canvas.text(str(entry.points), points, _POINTS, "right")
    if entry.region:
        _draw_region(canvas, across(line, 0, max(figure, canvas.measure("00", _POINTS)), gap=4)[0], entry.region)
        return
    if entry.goal:
        picture, words = across(words, _PICTURE, 0, gap=4)
        canvas.sprite(picture_of(entry.goal), centred(picture.center, _PICTURE + 2))
    canvas.text(entry.name, words, _NAME, wrap=wrap)


def _draw_region(canvas: Canvas, room: FRect, region: Region) -> None:
    """Draws a region's terrain, its name and its sum. The name matters most, so the sum's crown may be left out."""
    is_narrow, name = room.width < _NARROW, terrain_name(region.terrain)
    if region.has_skull:
        patch, words, skull, equals = across(room, _PICTURE, 0, _PICTURE, 1 if is_narrow else _EQUALS, gap=3)
        canvas.stamp(tile_images.patch_image(region.terrain, canvas.px(_PICTURE)), patch.center)
        canvas.text(name, words, _NAME)
        canvas.sprite("skull", centred(skull.center, _PICTURE))
        canvas.text("" if is_narrow else "=", equals, theme.NOTE, "right")
        return
    product = f"{len(region.squares)}×{region.crowns}" if is_narrow else f"{len(region.squares)} × {region.crowns}"
    style = theme.SMALL if is_narrow else theme.STRONG.sized(16)
    patch, words, figures = across(room, _PICTURE, 0, canvas.measure(product, style), gap=3)
    canvas.stamp(tile_images.patch_image(region.terrain, canvas.px(_PICTURE)), patch.center)
    tail = _CROWN_GAP + _CROWN + (0 if is_narrow else _EQUALS)
    if words.width - tail > canvas.measure(name, _NAME.sized(theme.SMALLEST_TEXT)):
        words.width, figures.x = words.width - tail, figures.x - tail
        canvas.sprite("crown", centred((figures.right + _CROWN_GAP + _CROWN / 2, room.centery), _CROWN))
        if not is_narrow:
            canvas.text("=", across(room, 0, _EQUALS)[1], theme.NOTE, "right")
    canvas.text(name, words, _NAME)
    canvas.text(product, figures, style, "right")
