"""What the pages that list saved games share: reading the library without holding up the window."""

from collections.abc import Iterable, Iterator

from pygame import FRect

from game import ai
from game.i18n import _
from game.rules import CASTLE, Unreadable
from game.rules.notation import parse_kingdom
from game.scenes.scene import Page
from game.session.job import Job, raise_if_stopped
from game.session.summary import Summary
from game.table import tiles
from game.table.cast import cast_of
from game.table.grid import Grid
from game.table.mats import draw_mat
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, inset
from game.ui.widgets import Label, Panel, Widget


class ListingPage(Page):
    _job: Job[list[Summary]] | None = None
    _progress = _shown_progress = 0

    def loaded(self, summaries: list[Summary]) -> None:
        raise NotImplementedError

    def listing(self, body: FRect, corner: FRect) -> Iterable[Widget]:
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def shown(self) -> None:
        self._job = Job(self._read)

    def hidden(self) -> None:
        if self._job:
            self._job.cancel()

    def _read(self, stop: ai.Stop) -> list[Summary]:
        def note(done: int, total: int) -> None:
            raise_if_stopped(stop)
            self._progress = 100 * done // total

        return self.director.library.summaries(note)

    def update(self, seconds: float) -> bool:
        if self._job and self._job.done:
            job, self._job = self._job, None
            self.loaded(job.result())
            if self.form.focus == "back":
                self.form.focus = None
            return True
        moved, self._shown_progress = self._progress != self._shown_progress, self._progress
        return moved

    def content(self, body: FRect, corner: FRect) -> Iterable[Widget]:
        return self.listing(body, corner)

    def nothing(self, body: FRect, words: str) -> Iterator[Widget]:
        panel = centred(body.center, 620, 150)
        if self.is_busy:
            words = _("Reading your games… {percent}%").format(percent=self._progress)
        yield Panel(panel)
        yield Label(inset(panel, 30, 16), words, theme.HEADING, "centre", wrap=True)


def draw_thumbnail(summary: Summary, seat: int, canvas: Canvas, rect: FRect) -> None:
    livery = cast_of(summary.players)[seat].livery
    draw_mat(canvas, rect, livery)
    try:
        kingdom = parse_kingdom(list(summary.kingdoms[seat]), summary.rules.size)
    except Unreadable:
        return
    grid = Grid.showing(kingdom.bounds, inset(rect, 5), canvas.scale, kingdom.size)
    cell = canvas.px(grid.cell)
    for square, face in kingdom.land:
        ends = tiles.region_ends(kingdom.faces, square)
        canvas.put(
            tiles.square_image(face, square.x + 2 * square.y, ends, cell, grid.is_small), grid.rect(square).topleft
        )
    canvas.put(tiles.castle_image(livery, cell, grid.is_small), grid.rect(CASTLE).topleft)
