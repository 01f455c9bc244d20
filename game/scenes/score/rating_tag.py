"""Draws the small tag on the score screen, between a kingdom and its name plate, that shows the player's rating."""

from pygame import FRect

from game.i18n import _
from game.progress.rating.ratings import RatingStep
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset
from game.ui.tween import overshoot, part, smooth

SECONDS = 2.4

_HEIGHT, _PAD, _ARROW = 26, 10, 14
_TAG = theme.TIP._replace(radius=_HEIGHT / 2)
_UP, _DOWN = theme.Skin("#B9E69A", radius=10), theme.Skin(theme.PARCHMENT_DARK, radius=10)
_WORDS, _CHANGE = theme.STRONG.sized(16).coloured(theme.PARCHMENT_LIGHT), theme.FIGURE.sized(16)


def draw_rating(canvas: Canvas, plate: FRect, step: RatingStep, shown: float) -> None:
    """Draws a player's rating tag above their name plate, with the number rolling to its new value.

    `shown` is the progress of the animation, from 0 to 1. An early rating swings widely and means little, so its change
    is not shown.
    """
    if step.is_first:
        _draw_words(canvas, plate, _("First rating {rating}").format(rating=step.rating), shown)
        return
    if step.provisional:
        _draw_words(canvas, plate, _("Rating so far {rating}").format(rating=step.rating), shown)
        return
    pattern = _("Rating {rating}")
    change = f"{step.change:+}".replace("-", "−")
    chip_width = canvas.measure(change, _CHANGE) + _PAD + (_ARROW + 2 if step.change else 2)
    widest = max(canvas.measure(pattern.format(rating=each), _WORDS) for each in (step.before, step.rating))
    tag, opacity = _draw_tag(canvas, plate, widest + 2 * _PAD + chip_width, shown)
    words, chip = across(tag, 0, chip_width + 3, gap=0)
    now = step.before + round(step.change * smooth(part(shown, 0.45, 1)))
    canvas.text(pattern.format(rating=now), inset(words, 6, 0), _WORDS, "centre", opacity=opacity)
    canvas.box(FRect(chip.x, chip.y + 3, chip_width, _HEIGHT - 6), _UP if step.change > 0 else _DOWN, opacity)
    arrow, figure = across(inset(chip, 3, 0), _ARROW if step.change else 0, 0, gap=0)
    canvas.text(change, figure.move(-2, 0), _CHANGE, "centre", opacity=opacity)
    if step.change and opacity == 1:
        canvas.icon("up" if step.change > 0 else "down", centred(arrow.center, _ARROW), theme.INK)


def draw_played_at(canvas: Canvas, plate: FRect, rating: int, shown: float) -> None:
    """Draws the tag that shows the rating at which the Minstrel, the opponent that matches your strength, played."""
    _draw_words(canvas, plate, _("Played at {rating}").format(rating=rating), shown)


def _draw_words(canvas: Canvas, plate: FRect, words: str, shown: float) -> None:
    tag, opacity = _draw_tag(canvas, plate, canvas.measure(words, _WORDS) + 2 * _PAD + 4, shown)
    canvas.text(words, tag, _WORDS, "centre", opacity=opacity)


def _draw_tag(canvas: Canvas, plate: FRect, width: float, shown: float) -> tuple[FRect, float]:
    """Draws a rating tag's background as it fades in, and returns its rectangle and opacity.

    The tag overlaps only the border of the kingdom's area, so that it hides no crown.
    """
    appeared = part(shown, 0.15, 0.3)
    tag = centred((plate.centerx, plate.y - 8 + 10 * (1 - overshoot(appeared))), min(width, plate.width), _HEIGHT)
    canvas.box(tag, _TAG, appeared)
    return tag, appeared
