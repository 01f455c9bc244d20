"""The list of saved games."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules import Record, Unreadable
from game.rules.record import first_person
from game.scenes.context import Context
from game.scenes.menus.listing import ListingPage, draw_thumbnail
from game.scenes.routes import Answer
from game.scenes.scene import choices
from game.shell.intents import Action, Intent, Wheel
from game.storage import sharing
from game.storage.summary import GameSummary
from game.table.cast import cast_of
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import Button, Label, Painting, Panel, Sprite, Widget
from game.words import game_note, moment, setup_name

PAGE = 5


class GamesScene(ListingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._all: list[GameSummary] = []
        self._listed: list[GameSummary] = []
        self._kind = "all"
        self._page = 0

    def title(self) -> str:
        return _("Games")

    def loaded(self, summaries: list[GameSummary]) -> None:
        self._all = summaries
        self._list(self._kind)

    def _list(self, kind: str) -> None:
        self._kind = kind
        self._listed = [game for game in self._all if kind == "all" or game.finished == (kind == "finished")]
        self._turn_page(0)

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._listed) / PAGE))

    def _turn_page(self, steps: int) -> None:
        self._page = min(self._pages - 1, max(0, self._page + steps))

    def handle(self, intent: Intent) -> None:
        jumps = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1, Action.FIRST: -self._pages, Action.LAST: self._pages}
        if isinstance(intent, Wheel) and intent.fresh:
            self._turn_page(1 if intent.steps > 0 else -1)
        elif isinstance(intent, Action) and intent in jumps:
            self._turn_page(jumps[intent])
        else:
            super().handle(intent)

    def listing(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        games, foot = down(body, 0, 44, gap=12)
        kinds, note, pages = across(foot, 460, 0, 400, gap=16)
        shown = self._listed[self._page * PAGE :][:PAGE]
        for index, (row, game) in enumerate(zip(rows(games, PAGE), shown, strict=False)):
            yield from self._row(row, index, game)
        if not shown:
            yield from self.nothing(games, _("No games here yet. Each game is saved as you play it."))
        names = {"all": _("All"), "unfinished": _("Unfinished"), "finished": _("Finished")}
        yield from choices(kinds, "kind", names, self._kind, self._list)
        on_wood = theme.NOTE.coloured(theme.PARCHMENT)
        yield Label(
            note, _("To open a game from a friend, drop its file on this window."), on_wood, "centre", wrap=True
        )
        first, back, words, forward, last = across(pages, 48, 48, 0, 48, 48)
        page = _("Page {page} of {pages}").format(page=self._page + 1, pages=self._pages)
        yield Label(words, page, on_wood.sized(17), "centre")
        for rect, icon, steps in (
            (first, "first", -self._pages),
            (back, "left", -1),
            (forward, "right", 1),
            (last, "last", self._pages),
        ):
            more = self._page > 0 if steps < 0 else self._page + 1 < self._pages
            yield Button(rect, icon, "", partial(self._turn_page, steps), theme.QUIET, icon, enabled=more, repeats=True)

    def _row(self, row: FRect, index: int, game: GameSummary) -> Iterator[Widget]:
        inside = inset(row, 8).move(0, -1)
        picture, about, players, *buttons = across(inside, inside.height, 236, 0, 112, 44, 44, 44, 44, gap=6)
        yield Panel(row, theme.CARD)
        yield Painting(picture, partial(draw_thumbnail, game, first_person(game.players)))
        when, kind, note = down(inset(about, 4, 2), 28, 22, 0, gap=0)
        progress = _("Round {round} of {total}").format(round=game.round, total=game.rules.rounds)
        notes = ("" if game.finished else progress if game.round else _("Opening"), game_note(game))
        yield Label(when, moment(game.started), theme.FIGURE.sized(19))
        yield Label(kind, setup_name(game.rules), theme.BODY.sized(16))
        yield Label(note, " · ".join(filter(None, notes)), theme.NOTE, wrap=True, top=True)
        cells = (cell for line in rows(inset(players, 0, 8), 2, 0) for cell in columns(line, 2, 6))
        for seat, (cell, seat_view) in enumerate(zip(cells, cast_of(game.players), strict=False)):
            won = game.finished and game.ranks[seat] == 1
            shield, score, name = across(inset(cell, 4, 3), 22, 38, 0, gap=3)
            if won:
                yield Panel(cell, theme.Skin(theme.GOLD_LIGHT, radius=8))
            yield Sprite(shield, "crown" if won else seat_view.colours.shield)
            yield Label(score, str(game.totals[seat]), theme.FIGURE.sized(19), "centre")
            yield Label(name, seat_view.name, theme.STRONG if won else theme.BODY)
        resume, review, replay, export, delete = (centred(rect.center, rect.width, 48) for rect in buttons)
        opener, slim = partial(self._opener, game.id), theme.SLIM
        label, look = (_("Scores"), slim) if game.finished else (_("Resume"), theme.CHOSEN)
        yield Button(resume, f"open-{index}", label, opener(self.go.play), look, default=not index)
        yield Button(review, f"review-{index}", "", opener(self.go.review), slim, "chart", tip=_("Review"))
        yield Button(replay, f"replay-{index}", "", opener(self.go.replay), slim, "play", tip=_("Replay"))
        yield Button(export, f"export-{index}", "", opener(self._export), slim, "export", tip=_("Export, to share it"))
        yield Button(delete, f"delete-{index}", "", partial(self._ask_delete, game), slim, "trash", tip=_("Delete"))

    def _opener(self, game_id: str, use: Callable[[Record], object]) -> Callable[[], None]:
        def act() -> None:
            try:
                record = self.data.library.open(game_id)
            except (OSError, Unreadable) as error:
                self.go.complain(_("This game cannot be opened"), error)
            else:
                use(record)

        return act

    def _export(self, record: Record) -> None:
        try:
            self.toasts.tell(_("Saved as {path}").format(path=sharing.export(record)))
        except OSError as error:
            self.go.complain(_("This game cannot be exported"), error)

    def _ask_delete(self, game: GameSummary) -> None:
        def delete() -> None:
            self.data.library.delete(game.id)
            self.work.cancel()
            self.shown()

        words = _("The game of {date} will be gone for good, and your records will no longer count it.")
        words = words.format(date=moment(game.started))
        self.go.ask(_("Delete this game?"), words, Answer(_("Delete"), delete, safe=False))
