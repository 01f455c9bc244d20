"""The Games screen, which lists saved games and the network games that are still in progress."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game import ai
from game.display_text import full_date, moment
from game.i18n import _
from game.net.client.client import check
from game.net.client.saved_seat_file import SavedSeat
from game.net.client.saved_seat_list import is_finished_for_good
from game.net.protocol.errors import Refused
from game.play.rated_play import is_deck_secret, is_rated_in_play
from game.progress import campaign
from game.progress.daily.daily_deal import date_of
from game.progress.which_games_count import Counted, counts_towards
from game.rules import Record
from game.rules.game_kind import ChallengeGame, Owner, is_claimed_id, is_position_id
from game.scenes.framework.context import Context
from game.scenes.framework.dialog_answer import DialogAnswer
from game.scenes.framework.listed_action import ListedAction
from game.scenes.framework.scene import choices
from game.scenes.menus.parts.game_list_page import ListingPage
from game.scenes.menus.parts.game_row import buttons_of, saved_game, shared_table
from game.scenes.multiplayer.parts.confirm_leave import ask_to_leave
from game.services.import_games import count_as_own, stop_counting
from game.services.saved_games import delete_game, with_current_names
from game.storage.games import import_export
from game.storage.games.game_queries import Listing
from game.storage.games.game_summary import GameSummary
from game.storage.games.sqlite_index import ProgressCallback
from game.system.input_intents import Action, Intent, Wheel
from game.ui import theme
from game.ui.geometry import across, down, rows
from game.ui.widgets import Button, Label, Widget

T = TypeVar("T")

PAGE = 5


class GamesScene(ListingPage):
    """The paged list of saved and network games, each with a button that opens it and one for its other actions."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._listing = Listing([], 0)
        self._tables: list[SavedSeat] = []  # Network games in progress. They are listed first.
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

        def find(progress: ProgressCallback) -> tuple[list[SavedSeat], Listing]:
            tables = sorted(self.data.saved_seats.refresh(), key=lambda saved_seat: not saved_seat.is_my_turn)
            tables = [] if finished else tables
            first = max(0, start - len(tables))
            listing = self.data.game_queries.listing(first, PAGE, finished, progress if afresh else None)
            if any(isinstance(game.kind, ChallengeGame) for game in listing.games):
                campaign.load()  # Loaded here, so that the window's thread need not read the challenges' titles.
            return tables, Listing(with_current_names(self.data, listing.games), listing.total)

        self.read(find, self._show)

    def _show(self, found: tuple[list[SavedSeat], Listing]) -> None:
        (self._tables, self._listing), self._is_stale = found, False
        for saved_seat in self._tables:
            if saved_seat.id not in self._checked:
                self.work.start(partial(_checked, saved_seat), partial(self._show_checked, saved_seat))
        self._turn_page(0)  # The last page may have lost its only game.

    def _show_checked(self, old: SavedSeat, new: SavedSeat | None) -> None:
        """Updates a network game's row with its latest state, or marks it as unreachable if `new` is None.

        The row keeps its place in the list, so that nothing jumps under the mouse.
        """
        self._checked.add(old.id)
        if new is None:
            self._unreachable.add(old.id)
        elif is_finished_for_good(new.record):
            self._load(afresh=True)
        else:
            self._tables = [new if saved_seat is old else saved_seat for saved_seat in self._tables]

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
        yield Button(across(corner, 0, 250)[1], "file", _("Open file"), self.go.choose_file, theme.QUIET, "folder")
        games, foot = down(body, 0, 44, gap=12)
        kinds, _gap, pages = across(foot, 460, 0, 400, gap=16)
        shown: list[SavedSeat | GameSummary] = [*self._tables[self._page * PAGE :], *self._listing.games]
        for index, (row, game) in enumerate(zip(rows(games, PAGE), shown, strict=False)):
            yield from self._table_row(row, index, game) if isinstance(game, SavedSeat) else self._row(row, index, game)
        if not shown:
            empty = _("No games here yet. Each game is saved as you play it.")
            if not self.data.game_store.folder.is_readable:
                empty = _("The folder of saved games cannot be read. Nothing has been deleted.")
            yield from self.nothing(games, empty)
        names = {"all": _("All"), "unfinished": _("Unfinished"), "finished": _("Finished")}
        yield from choices(kinds, "kind", names, self._kind, self._list)
        on_wood = theme.NOTE.coloured(theme.PARCHMENT)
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

    def _table_row(self, row: FRect, index: int, saved_seat: SavedSeat) -> Iterator[Widget]:
        yield from shared_table(row, saved_seat, self.data.castle_of, is_unreachable=saved_seat.id in self._unreachable)
        resume, leave = across(buttons_of(row, is_low=True), 120, 0, gap=6)
        go, give_up = (
            partial(self.go.multiplayer.resume, saved_seat),
            partial(self._change, self.data.saved_seats.give_up, saved_seat),
        )
        yield Button(resume, f"table-{saved_seat.id}", _("Resume"), go, theme.CHOSEN, default=not index)
        label = _("Close the table") if saved_seat.is_hosted_here else _("Leave the table")
        ask = partial(ask_to_leave, self.go, saved_seat, give_up)
        yield Button(leave, f"leave-{saved_seat.id}", label, ask, theme.SLIM)

    def _row(self, row: FRect, index: int, game: GameSummary) -> Iterator[Widget]:
        yield from saved_game(row, game, self.data.castle_of)
        buttons = buttons_of(row, is_low=game.rules.has_expansion)
        resume, more = across(buttons, 0, 0, gap=6)
        label, look = (_("Scores"), theme.SLIM) if game.finished else (_("Resume"), theme.CHOSEN)
        label = _("Play on") if is_position_id(game.id) else label
        play = self.go.play if game.finished or game.owner is Owner.HOUSEHOLD else self.go.play_friends_game
        yield Button(
            resume, f"open-{index}", label, partial(self.go.open_saved, game.id, play), look, default=not index
        )
        offer = partial(self.go.open_saved, game.id, partial(self._offer_actions, game))
        yield Button(more, f"more-{index}", _("More"), offer, theme.SLIM, "menu")

    def _offer_actions(self, game: GameSummary, record: Record) -> None:
        actions = [] if is_deck_secret(record) else list(self._actions(game, record))
        if is_position_id(game.id):  # Its moves were made up, so there are none to look back at.
            analyse, note = partial(self.go.positions.analyse, record), _("The coach shows the best moves from here.")
            exporting = [action for action in actions if action.key == "export"]
            actions = [ListedAction("analyse", _("Analyse"), "chart", note, analyse), *exporting]
        note = _("Takes the game off this list.")
        if is_deck_secret(record):
            note = _("You can review, replay and export this game once it is over.")
        delete = ListedAction("delete", _("Delete"), "trash", note, partial(self._ask_delete, game))
        if is_rated_in_play(record) and len(record.playing_people) > 1:  # One person must not cost another a loss.
            note = _("Choose who gives up. The game can be deleted once it is over.")
            delete = ListedAction("resign", _("Give up (resign)"), "flag", note, partial(self.go.leave.resign, record))
        self.go.choose_action(moment(game.started), [*actions, delete])

    def _actions(self, game: GameSummary, record: Record) -> Iterator[ListedAction]:
        def revealing(use: Callable[[Record], object]) -> Callable[[], object]:
            show, date = partial(use, record), date_of(record)
            return partial(self.go.records.reveal_daily, date, show) if date else show

        note = _("The coach shows the good moves and the mistakes.")
        yield ListedAction("review", _("Review"), "chart", note, revealing(self.go.learn.study))
        note = _("Watch the game again, move by move.")
        yield ListedAction("replay", _("Watch"), "play", note, revealing(partial(self.go.learn.study, watching=True)))
        note = _("Save it as a file that you can send to a friend.")
        yield ListedAction("export", _("Export"), "export", note, revealing(self._export))
        if is_claimed_id(game.id) and game.owner is Owner.HOUSEHOLD:
            undo = partial(self._change, partial(stop_counting, self.data), game.id)
            note = _("It stays in this list, and counts for nobody again.")
            yield ListedAction("disown", _("Stop counting it"), "undo", note, undo)
        elif game.finished and game.owner is Owner.FRIEND and any(player.is_here for player in game.players):
            ask = partial(self.go.choose_owners, record, partial(self._count_as_own, game.id))
            note = _("If you played it on another computer, add it to your wins and scores.")
            yield ListedAction("own", _("Count it as mine"), "person", note, ask)

    def _export(self, record: Record) -> None:
        from game.services.shared_variations import with_variations

        self.work.wait_for(
            lambda _stop: import_export.export(with_variations(self.data, record)),
            lambda path: self.toasts.tell(_("Saved as {path}").format(path=path)),
            partial(self.go.show_error, _("This game cannot be exported")),
        )

    def _change(self, change: Callable[[T], None], game: T) -> None:
        self.work.wait_for(
            lambda _stop: change(game),
            lambda _nothing: self._load(afresh=True),
            partial(self.go.show_error, _("That did not work")),
        )

    def _count_as_own(self, id: str, owners: Mapping[int, str]) -> None:
        self._change(partial(count_as_own, self.data, owners=owners), id)

    def _ask_delete(self, game: GameSummary) -> None:
        delete = partial(self._change, partial(delete_game, self.data), game.id)
        words = _("The game of {date} will be gone for good.").format(date=full_date(game.started.astimezone()))
        words = " ".join(filter(None, (words, _effect_of_deleting(game))))
        self.go.ask(_("Delete this game?"), words, DialogAnswer(_("Delete"), delete, safe=False))


def _effect_of_deleting(game: GameSummary) -> str:
    counted = counts_towards(game)
    if game.rated and not game.finished and game.owner is Owner.HOUSEHOLD and ai.is_compiled():
        return _("It is a rated game that is not finished, so deleting it counts as a loss.")
    if Counted.RATING in counted:
        return _("It was a rated game, so its result stays in the records and the ratings.")
    if Counted.STARS in counted:
        return _("The stars that it earned are kept.")
    if Counted.STATISTICS in counted:
        return _("It will no longer count in the records. Trophies are kept.")
    return (
        _("Your first try at this daily deal gets no score.")
        if Counted.DAILY_RESULTS in counted and not game.assisted
        else ""
    )


def _checked(saved_seat: SavedSeat, _stop: ai.Stop) -> SavedSeat | None:
    try:
        return check(saved_seat)
    except Refused:
        return None
