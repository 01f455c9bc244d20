"""The base class of pages that list saved games, and the small pictures of kingdoms that they show."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from pygame import FRect

from game import ai
from game.background_job import raise_if_stopped
from game.i18n import _
from game.rules import Unreadable
from game.rules.game_kind import Owner
from game.rules.notation import parse_kingdom
from game.scenes.framework.scene import Page
from game.storage.games.game_summary import GameSummary
from game.storage.games.kingdom_pieces import with_pieces
from game.storage.games.sqlite_index import ProgressCallback
from game.table.drawing.kingdom_mat import draw_empty_squares, draw_kingdom, draw_mat
from game.table.layout.kingdom_grid import Grid
from game.table.player_views import CastleOf, cast_of
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.widgets import Label, Panel, Widget

T = TypeVar("T")

_SLOW_SECONDS = 0.2


class ListingPage(Page):
    """A page that reads saved games on a background thread, and shows the progress while it waits."""

    _progress = _shown_progress = 0
    _waited = 0.0

    def listing(self, body: FRect, corner: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    def read(self, ask: Callable[[ProgressCallback], T], loaded: Callable[[T], object]) -> None:
        """Runs the query `ask` in the background and passes its result to `loaded`. It cancels any earlier work."""

        def work(stop: ai.Stop) -> T:
            def note(done: int, total: int) -> None:
                raise_if_stopped(stop)
                self._progress = 100 * done // total

            return ask(note)

        def show(found: T) -> None:
            loaded(found)
            if self.form.focus == "back":
                self.form.focus = None

        self.work.cancel()
        self.work.start(work, show)

    def update(self, seconds: float) -> bool:
        was_slow, self._waited = self.is_slow, self._waited + seconds
        moved, self._shown_progress = self._progress != self._shown_progress, self._progress
        return moved or was_slow != self.is_slow

    @property
    def is_slow(self) -> bool:
        """Whether the page has been open for long enough that a loading message should be shown."""
        return self._waited > _SLOW_SECONDS

    def content(self, body: FRect, corner: FRect) -> Iterable[Widget]:
        return self.listing(body, corner)

    def nothing(self, body: FRect, words: str) -> Iterator[Widget]:
        """Yields the panel shown when no games are listed: the message `words`, or the progress while they load."""
        panel = centred(body.center, 620, 150)
        if self.work.is_busy:
            words = _("Reading your games… {percent}%").format(percent=self._progress)
        yield Panel(panel)
        yield Label(inset(panel, 30, 16), words, theme.HEADING, "centre", wrap=True)


def draw_thumbnail(summary: GameSummary, seat: int, castle_of: CastleOf, canvas: Canvas, rect: FRect) -> None:
    draw_mat(canvas, rect, cast_of(summary.players)[seat].colours)
    draw_kingdom_of(summary, seat, castle_of, canvas, inset(rect, 5))


def draw_kingdom_of(summary: GameSummary, seat: int, castle_of: CastleOf, canvas: Canvas, rect: FRect) -> None:
    try:
        kingdom = parse_kingdom(summary.kingdoms[seat].split("/"), summary.rules.size)
    except Unreadable:
        return
    kingdom, looks = with_pieces(kingdom, summary.pieces[seat])
    grid = Grid.showing(kingdom.bounds, rect, canvas.scale, kingdom.size)
    cast = cast_of(summary.players, own=summary.owner is Owner.HOUSEHOLD, castle_of=castle_of)
    draw_empty_squares(canvas, grid, kingdom, inset(rect, -3))
    draw_kingdom(canvas, grid, kingdom, cast[seat].colours, looks)
