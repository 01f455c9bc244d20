"""Shows why one move is better than another: the coach's sentence, and a bar chart of the points by cause."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game import coach
from game.coach.explaining.points_by_cause import RIVALS
from game.coach.explaining.sentences import HINT, REVIEW
from game.i18n import _
from game.table.coaching.move_value_labels import figure
from game.table.player_views import Cast
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, down, inset, rows
from game.ui.theme import Skin
from game.ui.widgets import Label, Painting, Widget

HEIGHT = 150
HINTED = HINT._replace(is_brief=False)

_PARTS, _PART_HEIGHT = 3, 20
_LEAST = 0.5  # Points; a smaller part is not worth a line.
_GAIN, _LOSS = Skin("#4FA858", radius=4), Skin(theme.RED, radius=4)


def explanation_widgets(
    room: FRect, explanation: coach.Explanation, cast: Cast, *, hinted: bool = False
) -> Iterator[Widget]:
    """Yields a sentence on why one move beats another, and bars for the largest causes of the difference in points.

    The bars show what the played move lost or, if the explanation is for a hint (`hinted`), what the better move gains.
    """
    words = explanation.text([player.name for player in cast], HINTED if hinted else REVIEW)
    largest = sorted(explanation.parts.items(), key=lambda part: -abs(part[1]))[:_PARTS]
    parts = sorted((part for part in largest if abs(part[1]) >= _LEAST), key=lambda part: -part[1])
    sentence, chart = down(room, 0, max(1, _PART_HEIGHT * len(parts)), gap=2)
    yield Label(sentence, words, theme.STRONG.sized(18), wrap=True)
    for line, (cause, points) in zip(rows(chart, max(1, len(parts)), 0), parts, strict=False):
        yield Painting(line, partial(_draw_part, cause, points if hinted else -points, abs(largest[0][1])))


def part_name(cause: str, points: float) -> str:
    """Returns the label for one cause of points gained or lost, such as "Given to rivals"."""
    if cause == RIVALS:
        return _("Kept from rivals") if points > 0 else _("Given to rivals")
    # Translators: {cause} is a terrain, or "Bonuses".
    return (_("Gained on {cause}") if points > 0 else _("Lost on {cause}")).format(cause=coach.cause_name(cause))


def _draw_part(cause: str, points: float, most: float, canvas: Canvas, rect: FRect) -> None:
    name, bar, value = across(rect, 156, 0, 40, gap=4)
    canvas.text(part_name(cause, points), name, theme.BODY.sized(15))
    bar.width = max(8, bar.width * abs(points) / most)
    canvas.box(inset(bar, 0, 4), _GAIN if points > 0 else _LOSS)
    canvas.text(figure(points), value, theme.FIGURE.sized(15), "right")
