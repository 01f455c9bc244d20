"""Shows the coach's sentence on why one move is better than another."""

from collections.abc import Iterator

from pygame import FRect

from game import coach
from game.coach.explaining.sentences import REVIEW, SOLUTION
from game.table.player_views import Cast
from game.ui import theme
from game.ui.widgets import Label, Widget

HEIGHT = 150


def explanation_widgets(
    room: FRect, explanation: coach.Explanation, cast: Cast, *, hinted: bool = False
) -> Iterator[Widget]:
    """Yields the sentence. If `hinted`, the worse move is the one marked with a cross, and not the one played."""
    words = explanation.text([player.name for player in cast], SOLUTION if hinted else REVIEW)
    yield Label(room, words, theme.STRONG.sized(18), wrap=True)
