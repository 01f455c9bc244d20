"""Draws a challenge's goals as rows of stars, pictures and text, for the briefing, the game and the results."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import NamedTuple, assert_never

from pygame import FRect

from game.display_text import place_name
from game.i18n import N_, _
from game.play.quest_status import picture_of
from game.progress.campaign import MOST_STARS, MOST_WITH_HELP, SEAT, Challenge, Goal, GoalKind, GoalProgress
from game.progress.campaign.secured_goals import is_secured, secured_stars
from game.rules import Position, Terrain
from game.table.drawing import tile_images
from game.table.player_views import Cast, Mood, portrait_of
from game.table.table_view import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset, rows
from game.ui.theme import Skin
from game.ui.widgets import Painting, Widget
from game.ui.wood_ribbon_tooltips import draw_badge

STAR_ORDER_NOTE = N_("Earn the stars in order, from the top goal down.")

_SMALL = 40  # A row under this height is drawn in the compact style used during a game.
_UNDER_WAY, _MET, _MISSED = Skin("#D6C296", radius=8), Skin(theme.GREEN, radius=8), Skin("#F3CDBE", radius=8)
_FILLING = Skin("#A9D37E", radius=8)


class GoalLine(NamedTuple):
    """One row of the goal list: a goal, whether its star is earned, and the progress towards it."""

    goal: Goal
    has_star: bool
    progress: GoalProgress | None = None
    is_forfeit: bool = False  # Its star cannot be earned in an attempt with help.
    is_secured: bool = False  # The goal is met, and can no longer be lost.


def lines_at(challenge: Challenge, position: Position, *, assisted: bool) -> list[GoalLine]:
    """Returns a display row for each of the challenge's goals. A star is lit only once it cannot be lost.

    `assisted` means that the player had help, such as a hint, which limits the stars that can be earned.
    """
    most = MOST_WITH_HELP if assisted else MOST_STARS
    stars = min(most, secured_stars(challenge.goals, position))
    return [
        GoalLine(goal, index < stars, goal.progress(position), index >= most, is_secured(goal, position))
        for index, goal in enumerate(challenge.goals)
    ]


def goal_list(room: FRect, lines: list[GoalLine], cast: Cast, gap: float = 6) -> Iterator[Widget]:
    """Yields a widget for each goal, stacked from top to bottom in `room`."""
    for count, (row, line) in enumerate(zip(rows(room, MOST_STARS, gap), lines, strict=False), 1):
        yield Painting(row, partial(_draw_line, line, count, cast))


def goal_strip(table: Table, challenge: Challenge, *, assisted: bool) -> Iterator[Widget]:
    """Yields the compact list of goals that is shown during a challenge's game.

    It follows the position on screen, which lags behind the real game while a move is animated.
    """
    if strip := table.layout.strip:
        lines = lines_at(challenge, table.position, assisted=assisted)
        yield Painting(strip, lambda canvas, rect: canvas.box(rect, theme.CARD))
        yield from goal_list(inset(strip, 5, 4).move(0, -1.5), lines, table.cast, gap=0)


def draw_star(canvas: Canvas, rect: FRect, *, earned: bool) -> None:
    canvas.sprite("campaign/star" if earned else "campaign/star-empty", rect)


def _draw_line(line: GoalLine, count: int, cast: Cast, canvas: Canvas, row: FRect) -> None:
    """Draws one goal's row: `count` stars, a picture, the goal's text and a progress meter.

    The second goal shows two stars and the third three, because a goal counts only once those above it are met.
    """
    is_small = row.height < _SMALL
    star, side = (22, row.height - 3) if is_small else (34, row.height - 10)
    if not is_small:
        canvas.box(row, theme.Skin("#FFE9A8", radius=10) if line.has_star else theme.WELL)
        row = inset(row, 8, 0)
    stars, picture, words, meter = across(row, star * 2.2, side, 0, 96 if is_small else 140, gap=5 if is_small else 16)
    for index in range(count):
        spot = stars.centerx + (index - (count - 1) / 2) * star * 0.6, stars.centery
        draw_star(canvas, centred(spot, star), earned=line.has_star)
    if line.is_forfeit:
        badge = centred(stars.center, star)
        canvas.disc(badge, theme.INK_SOFT)
        canvas.icon("hint", inset(badge, 3), theme.PARCHMENT_LIGHT)
    draw_goal(canvas, centred(picture.center, side), line.goal, cast)
    if not is_small and (figure := _figure_of(line.goal)):
        draw_badge(canvas, figure, (picture.right - 6, picture.centery + side * 0.3), 14)
    if is_small:
        _draw_compact_words(canvas, words, line.goal)
    else:
        canvas.text(line.goal.words, words if line.progress else words.union(meter), theme.STRONG.sized(20), wrap=True)
    if line.progress:
        _draw_meter(canvas, centred(meter.center, meter.width, 26 if is_small else 36), line, line.progress)


def _draw_compact_words(canvas: Canvas, room: FRect, goal: Goal) -> None:
    """Draws a goal on one line, in its brief form if need be. Two lines would fill a compact row to its edges."""
    fits = canvas.measure(goal.words, theme.STRONG.sized(theme.SMALLEST_TEXT)) < room.width - 2
    canvas.text(goal.words if fits else goal.brief_words, room, theme.STRONG.sized(16))


def _figure_of(goal: Goal) -> str:
    """Returns a goal's target number as text, such as "+5", for children who cannot read the goal's sentence yet.

    Returns "" for a goal that needs no number.
    """
    if goal.kind.is_limit or goal.kind in (GoalKind.WIN, GoalKind.WITHIN, GoalKind.BONUS):
        return ""
    return f"+{goal.number}" if goal.kind is GoalKind.LEAD else str(goal.number)


def _draw_meter(canvas: Canvas, rect: FRect, line: GoalLine, progress: GoalProgress) -> None:
    """Draws the meter that shows the progress towards a challenge's goal.

    A goal is ticked only once it cannot be lost. Until then its meter is pale green while the goal is met.
    """
    kind = line.goal.kind
    is_counted_up = not (kind.is_limit or kind.is_margin)
    is_ticked = progress.met and line.is_secured
    if progress.met:
        canvas.box(rect, _MET if is_ticked else _FILLING)
    else:
        canvas.box(rect, _MISSED if progress.lost or kind.is_limit else _UNDER_WAY)
    if is_counted_up and not (progress.met or progress.lost) and progress.have > 0:
        with canvas.clipped(FRect(rect.topleft, (rect.width * progress.have / progress.need, rect.height))):
            canvas.box(rect, _FILLING)
    ink = theme.PARCHMENT_LIGHT if is_ticked else theme.RED_DARK if progress.lost else theme.INK
    words = place_name(progress.have) if kind is GoalKind.PLACE else progress.text
    if not (is_ticked or progress.lost or words):
        words = _("for now") if progress.met else _("not yet")
    room, icon = inset(rect, 3, 0), "check" if is_ticked else "cross" if progress.lost else None
    if icon:
        sign, rest = across(room, rect.height * 0.62, 0, gap=0)
        canvas.icon(icon, centred((sign if words else room).center, sign.width), ink)
        room = rest
    canvas.text(words, room, theme.FIGURE.sized(rect.height * 0.58).coloured(ink), "centre")


def draw_goal(canvas: Canvas, rect: FRect, goal: Goal, cast: Cast) -> None:
    """Draws an icon for a goal, such as a crown for winning. Some icons have a smaller symbol in one corner."""
    corner = centred((rect.right - rect.width * 0.2, rect.bottom - rect.height * 0.2), rect.width * 0.56)
    rival = cast[SEAT + 1].character
    match goal.kind:
        case GoalKind.WIN | GoalKind.LEAD:
            canvas.sprite("crown-grand", rect)
        case GoalKind.SCORE | GoalKind.PLACE:
            canvas.sprite("award", inset(rect, -2))
            canvas.sprite(cast[SEAT].colours.shield, centred(rect.move(0, -0.12 * rect.h).center, rect.width * 0.4))
        case GoalKind.WITHIN:
            canvas.sprite(portrait_of(rival), rect)
        case GoalKind.SIZE | GoalKind.REGIONS:
            _draw_squares(canvas, rect, [goal.terrain] * 4 if goal.terrain else list(Terrain)[:4])
        case GoalKind.WORTH:
            _draw_squares(canvas, rect, [goal.terrain or Terrain.WHEAT] * 4)
            canvas.sprite("crown", FRect(rect.topleft, corner.size))
        case GoalKind.CROWNS:
            canvas.sprite("crown", inset(rect, 2))
        case GoalKind.BONUS | GoalKind.QUEST:
            if tile := goal.bonus or goal.quest:
                canvas.sprite(picture_of(tile), rect)
        case GoalKind.DISCARDS:
            _draw_bin(canvas, rect)
        case GoalKind.GIANTS:
            canvas.sprite("mark-giant", rect)
        case GoalKind.GEMS:
            canvas.sprite("chest-open", rect)
        case GoalKind.RIVAL_SCORE | GoalKind.RIVAL_WORTH | GoalKind.RIVAL_DISCARDS:
            canvas.sprite(portrait_of(rival, Mood.SAD), rect)
            if goal.terrain:
                canvas.stamp(tile_images.patch_image(goal.terrain, max(1, canvas.px(corner.width))), corner.center)
            elif goal.kind is GoalKind.RIVAL_DISCARDS:
                _draw_bin(canvas, corner)
        case _:
            assert_never(goal.kind)


def _draw_squares(canvas: Canvas, rect: FRect, terrains: list[Terrain]) -> None:
    canvas.box(rect, Skin(theme.INK, radius=rect.width * 0.14))
    side = rect.width / 2 - 1.5
    for terrain, (dx, dy) in zip(terrains, product((-0.5, 0.5), repeat=2), strict=True):
        patch = tile_images.patch_image(terrain, max(1, canvas.px(side)))
        canvas.stamp(patch, (rect.centerx + dx * side, rect.centery + dy * side))


def _draw_bin(canvas: Canvas, rect: FRect) -> None:
    canvas.disc(rect, theme.RED_DARK)
    canvas.icon("trash", inset(rect, rect.width * 0.18), theme.PARCHMENT_LIGHT)
