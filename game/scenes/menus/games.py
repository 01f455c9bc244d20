"""The list of saved games, and of the shared tables that are still in play."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from pygame import FRect

from game import ai
from game.i18n import _
from game.net.client import check
from game.net.problems import Refused
from game.net.ticket_book import is_spent
from game.net.tickets import Ticket
from game.progress import campaign
from game.rules import Record
from game.rules.game_kind import ChallengeGame, Owner
from game.scenes.context import Context
from game.scenes.dialog_answer import DialogAnswer
from game.scenes.menus.parts.game_row import buttons_of, saved_game, shared_table
from game.scenes.menus.parts.listing import ListingPage
from game.scenes.scene import choices
from game.scenes.together.parts.leaving import ask_to_leave
from game.services.importing import count_as_own
from game.services.saved_games import delete_game, with_current_names
from game.shell.intents import Action, Intent, Wheel
from game.storage import sharing
from game.storage.catalogue import Listing
from game.storage.index import Progress
from game.storage.summary import GameSummary
from game.ui import theme
from game.ui.geometry import across, down, rows
from game.ui.widgets import Button, Label, Widget
from game.words import moment

T = TypeVar("T")

PAGE = 5


class GamesScene(ListingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._listing = Listing([], 0)
        self._tables: list[Ticket] = []  # Shared, and still in play. They are listed first.
        self._checked: set[str] = set()
        self._unreachable: set[str] = set()
        self._kind = "all"
        self._page = 0
        self._is_stale = True

    def title(self) -> str:
        return _("Games")

    def shown(self) -> None:
        self._load(afresh=True)

    def _load(self, *, afresh: bool = False) -> None:
        start, finished = self._page * PAGE, {"finished": True, "unfinished": False}.get(self._kind)
        self._is_stale = afresh = afresh or self._is_stale

        def find(progress: Progress) -> tuple[list[Ticket], Listing]:
            tables = sorted(self.data.tickets.in_progress(), key=lambda ticket: not ticket.is_my_turn)
            tables = [] if finished else tables
            first = max(0, start - len(tables))
            listing = self.data.catalogue.listing(first, PAGE, finished, progress if afresh else None)
            if any(isinstance(game.kind, ChallengeGame) for game in listing.games):
                campaign.load()  # Here, so that the window's thread finds their titles ready.
            return tables, Listing(with_current_names(self.data, listing.games), listing.total)

        self.read(find, self._show)

    def _show(self, found: tuple[list[Ticket], Listing]) -> None:
        (self._tables, self._listing), self._is_stale = found, False
        for ticket in self._tables:
            if ticket.id not in self._checked:
                self.work.start(partial(_checked, ticket), partial(self._show_checked, ticket))
        self._turn_page(0)  # The last page may have lost its only game.

    def _show_checked(self, old: Ticket, new: Ticket | None) -> None:
        """A row stays where it is, so that nothing jumps under the mouse."""
        self._checked.add(old.id)
        if new is None:
            self._unreachable.add(old.id)
        elif is_spent(new.record):
            self._load(afresh=True)
        else:
            self._tables = [new if ticket is old else ticket for ticket in self._tables]

    def _list(self, kind: str) -> None:
        self._kind, self._page = kind, 0
        self._load()

    @property
    def _pages(self) -> int:
        return max(1, math.ceil((len(self._tables) + self._listing.total) / PAGE))

    def _turn_page(self, steps: int) -> None:
        before, self._page = self._page, min(self._pages - 1, max(0, self._page + steps))
        if self._page != before:
            self._load()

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
        shown: list[Ticket | GameSummary] = [*self._tables[self._page * PAGE :], *self._listing.games]
        for index, (row, game) in enumerate(zip(rows(games, PAGE), shown, strict=False)):
            yield from self._table_row(row, index, game) if isinstance(game, Ticket) else self._row(row, index, game)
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

    def _table_row(self, row: FRect, index: int, ticket: Ticket) -> Iterator[Widget]:
        yield from shared_table(row, ticket, is_unreachable=ticket.id in self._unreachable)
        resume, leave = across(buttons_of(row, is_low=True), 0, 44, gap=6)
        go, give_up = partial(self.go.together.resume, ticket), partial(self._change, self.data.tickets.give_up, ticket)
        yield Button(resume, f"table-{ticket.id}", _("Resume"), go, theme.CHOSEN, default=not index)
        tip = _("Close the table") if ticket.is_hosted_here else _("Leave the table")
        ask = partial(ask_to_leave, self.go, ticket, give_up)
        yield Button(leave, f"leave-{ticket.id}", "", ask, theme.SLIM, "away", tip=tip)

    def _row(self, row: FRect, index: int, game: GameSummary) -> Iterator[Widget]:
        yield from saved_game(row, game)
        buttons = buttons_of(row, is_low=game.rules.has_expansion)
        resume, review, replay, export, delete = across(buttons, 0, 44, 44, 44, 44, gap=6)
        opener, slim = partial(self._opener, game.id), theme.SLIM
        label, look = (_("Scores"), slim) if game.finished else (_("Resume"), theme.CHOSEN)
        yield Button(resume, f"open-{index}", label, opener(self.go.play), look, default=not index)
        yield Button(review, f"review-{index}", "", opener(self.go.learn.review), slim, "chart", tip=_("Review"))
        yield Button(replay, f"replay-{index}", "", opener(self.go.replay), slim, "play", tip=_("Replay"))
        if game.finished and game.owner is not Owner.HOUSEHOLD:
            yield Button(
                export, f"own-{index}", "", partial(self._ask_own, game), slim, "person", tip=_("Count it as mine")
            )
        else:
            yield Button(
                export, f"export-{index}", "", opener(self._export), slim, "export", tip=_("Export, to share it")
            )
        yield Button(delete, f"delete-{index}", "", partial(self._ask_delete, game), slim, "trash", tip=_("Delete"))

    def _opener(self, game_id: str, use: Callable[[Record], object]) -> Callable[[], None]:
        return partial(self.go.open_saved, game_id, use)

    def _export(self, record: Record) -> None:
        self.work.wait_for(
            lambda _stop: sharing.export(record),
            lambda path: self.toasts.tell(_("Saved as {path}").format(path=path)),
            partial(self.go.complain, _("This game cannot be exported")),
        )

    def _change(self, change: Callable[[T], None], game: T) -> None:
        self.work.wait_for(lambda _stop: change(game), lambda _nothing: self._load(afresh=True))

    def _ask_own(self, game: GameSummary) -> None:
        words = _("This game was played on another computer, so your records leave it out. Did you play it?")
        self.go.ask(
            _("Count this game?"),
            words,
            DialogAnswer(
                _("Yes, it is mine"), partial(self._change, partial(count_as_own, self.data), game.id), safe=False
            ),
        )

    def _ask_delete(self, game: GameSummary) -> None:
        delete = partial(self._change, partial(delete_game, self.data), game.id)
        words = _("The game of {date} will be gone for good, from the records and ratings too. Trophies are kept.")
        if not (game.owner is Owner.HOUSEHOLD and game.finished):
            words = _("The game of {date} will be gone for good.")
        elif isinstance(game.kind, ChallengeGame):
            words = _("The game of {date} will be gone for good. The stars that it earned are kept.")
        words = words.format(date=moment(game.started))
        self.go.ask(_("Delete this game?"), words, DialogAnswer(_("Delete"), delete, safe=False))


def _checked(ticket: Ticket, _stop: ai.Stop) -> Ticket | None:
    try:
        return check(ticket)
    except Refused:
        return None
