"""The summary at the top of a game review: one player's accuracy, points lost and costliest moves."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.coach import Grade, Review
from game.display_text import decimal
from game.i18n import _
from game.scenes.learning.parts.move_thumbnails import draw_grade
from game.table.coaching.move_value_labels import figure
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, columns, down, inset
from game.ui.widgets import ControlState, Hotspot, Label, Painting, Widget

_LINE = 20


def height_of_figures(review: Review) -> float:
    return 30 + _LINE * (3 if review.game.rules.giants else 2)


def is_graded(review: Review, seat: int) -> bool:
    return all(review.grade_at(index) for index in review.indices if review.game.positions[index].seat == seat)


def figures(room: FRect, review: Review, seat: int) -> Iterator[Widget]:
    """Yields labels for a player's accuracy (100% if every move was the best) and the points lost by their mistakes.

    They show dashes until all of that player's moves are graded, since a partial total would look final.
    """
    summary = review.summary(seat)
    losses = [
        (_("Points lost in picks"), summary.lost_in_picks),
        (_("Points lost in placements"), summary.lost_in_placements),
    ]
    if review.game.rules.giants:
        losses.append((_("Points lost with giants"), summary.lost_with_giants))
    shown = ((_("Accuracy"), f"{summary.accuracy:.0%}", 26), *((words, decimal(lost), 16) for words, lost in losses))
    is_final = is_graded(review, seat) and summary.decisions
    for line, (words, value, size) in zip(down(room, 30, *[_LINE] * len(losses), gap=0), shown, strict=True):
        label, number = across(line, 0, size * 3, gap=2)
        yield Label(label, words, theme.BODY.sized(16))
        yield Label(number, value if is_final else "–", theme.FIGURE.sized(size), "right")


def costliest(room: FRect, review: Review, seat: int, index: int, go_to: Callable[[int], object]) -> Iterator[Widget]:
    """Yields buttons that jump to a player's costliest mistakes, or a progress bar while moves are being graded."""
    if not is_graded(review, seat):
        yield Painting(inset(room, 0, 4), partial(_draw_progress, review.progress))
    elif grades := review.summary(seat).costliest:
        for rank, (cell, grade) in enumerate(zip(columns(room, 3, 6), grades, strict=False)):
            paint = partial(_draw_chip, grade, grade.index == index)
            yield Hotspot(
                cell, f"costliest-{rank}", partial(go_to, grade.index), paint, tip=_mistake_tooltip(review, grade)
            )
    else:
        yield Label(room, _("No mistake worth a mention."), theme.STRONG.sized(16), "centre")


def _mistake_tooltip(review: Review, grade: Grade) -> str:
    words = _("Round {round}, pick: −{lost}") if grade.is_pick else _("Round {round}, placement: −{lost}")
    if grade.is_giants:
        words = _("Round {round}, giant: −{lost}")
    if not (round_ := review.game.positions[grade.index].round):
        words = _("Opening pick: −{lost}")
    return _("Costliest moments") + "\n" + words.format(round=round_, lost=decimal(grade.lost))


def _draw_chip(grade: Grade, is_current: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    look = theme.CHOSEN if is_current else theme.SLIM
    canvas.box(rect, look.lit if state.lit else look.rest)
    mark, lost = across(inset(rect, 10, 5).move(0, -1), 24, 0, gap=2)
    draw_grade(canvas, mark, grade.verdict)
    canvas.text(figure(-grade.lost), lost, theme.FIGURE.sized(17), "centre")


def _draw_progress(progress: float, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.WELL)
    with canvas.clipped(FRect(rect.topleft, (rect.width * progress, rect.height))):
        canvas.box(rect, theme.Skin(theme.GOLD))
    canvas.text(_("Thinking… {percent}%").format(percent=int(100 * progress)), rect, theme.SMALL, "centre")
