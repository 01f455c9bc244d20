"""The list of saved games."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.rules import Record, Rules
from game.rules.options import QUESTS_DRAWN
from game.rules.record import first_person
from game.scenes.context import Context
from game.scenes.face import draw_face
from game.scenes.menus.parts.listing import ListingPage, draw_thumbnail
from game.scenes.quest_tile import tile_sprite
from game.scenes.routes import Answer
from game.scenes.scene import choices
from game.shell.intents import Action, Intent, Wheel
from game.storage import sharing
from game.storage.catalogue import Listing
from game.storage.summary import GameSummary
from game.table.cast import Mood, SeatView, cast_of
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, inset, rows
from game.ui.widgets import Button, Label, Painting, Panel, Sprite, Widget
from game.words import edition_name, game_note, level_name, moment, setup_name

PAGE = 5


class GamesScene(ListingPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._listing = Listing([], 0)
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
        self.read(
            lambda progress: self.data.catalogue.listing(start, PAGE, finished, progress if afresh else None),
            self._show,
        )

    def _show(self, listing: Listing) -> None:
        self._listing, self._is_stale = listing, False
        self._turn_page(0)  # The last page may have lost its only game.

    def _list(self, kind: str) -> None:
        self._kind, self._page = kind, 0
        self._load()

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(self._listing.total / PAGE))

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
        shown = self._listing.games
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
        picture, about, players, *buttons = across(inside, inside.height, 218, 0, 102, 44, 44, 44, 44, gap=6)
        yield Panel(row, theme.CARD)
        yield Painting(picture, partial(draw_thumbnail, game, first_person(game.players)))
        when, kind, note = down(inset(about, 4, 2), 28, 22, 0, gap=0)
        if game.rules.has_expansion:
            yield from _expansion(FRect(buttons[0].x, inside.y + 2, inside.right - buttons[0].x, 42), game.rules)
            buttons = [rect.move(0, 25) for rect in buttons]
        progress = _("Round {round} of {total}").format(round=game.round, total=game.rules.rounds)
        notes = (
            "" if game.finished else progress if game.round else _("Opening"),
            game_note(game),
            "" if game.own else _("From elsewhere"),
        )
        yield Label(when, moment(game.started), theme.FIGURE.sized(19))
        yield Label(kind, setup_name(game.rules), theme.BODY.sized(16))
        yield Label(note, " · ".join(filter(None, notes)), theme.NOTE, wrap=True, top=True)
        lines = math.ceil(len(game.players) / 2)
        players = centred(players.center, players.width, min(players.height + 6 * (lines > 2), 52 * lines))
        cells = (cell for column in columns(players, 2, 6) for cell in rows(column, lines, 0 if lines > 2 else 2))
        for seat, (cell, seat_view) in enumerate(zip(cells, cast_of(game.players, own=game.own), strict=False)):
            yield from _player(cell, game, seat, seat_view)
        resume, review, replay, export, delete = (centred(rect.center, rect.width, 48) for rect in buttons)
        opener, slim = partial(self._opener, game.id), theme.SLIM
        label, look = (_("Scores"), slim) if game.finished else (_("Resume"), theme.CHOSEN)
        yield Button(resume, f"open-{index}", label, opener(self.go.play), look, default=not index)
        yield Button(review, f"review-{index}", "", opener(self.go.learn.review), slim, "chart", tip=_("Review"))
        yield Button(replay, f"replay-{index}", "", opener(self.go.replay), slim, "play", tip=_("Replay"))
        if game.finished and not game.own:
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

    def _change(self, change: Callable[[str], None], game: GameSummary) -> None:
        self.work.wait_for(lambda _stop: change(game.id), lambda _nothing: self._load(afresh=True))

    def _ask_own(self, game: GameSummary) -> None:
        words = _("This game was played on another computer, so your records leave it out. Did you play it?")
        self.go.ask(
            _("Count this game?"),
            words,
            Answer(_("Yes, it is mine"), partial(self._change, self.data.count_as_own, game), safe=False),
        )

    def _ask_delete(self, game: GameSummary) -> None:
        delete = partial(self._change, self.data.delete, game)
        words = _("The game of {date} will be gone for good, and your records will no longer count it.")
        if not (game.own and game.finished):
            words = _("The game of {date} will be gone for good.")
        words = words.format(date=moment(game.started))
        self.go.ask(_("Delete this game?"), words, Answer(_("Delete"), delete, safe=False))


def _expansion(room: FRect, rules: Rules) -> Iterator[Widget]:
    tiles = rules.tiles[:QUESTS_DRAWN] if rules.quests else ()
    sprites = ["mark-giant"] * rules.giants + [tile_sprite(key) for key in tiles]
    *pictures, name = across(room, *[room.height] * len(sprites), 0, gap=3)
    yield from map(Sprite, pictures, sprites)
    yield Label(inset(name, 4, 0), edition_name(rules.giants, bool(rules.quests)), theme.STRONG.sized(16))


def _player(cell: FRect, game: GameSummary, seat: int, seat_view: SeatView) -> Iterator[Widget]:
    won, head_start = game.finished and game.ranks[seat] == 1, game.players[seat].head_start
    is_low = cell.height < 44  # With five players, there are three lines.
    face, score, words = across(inset(cell, 3, 0 if is_low else 2), 44, 38, 0, gap=3)
    if won:
        yield Panel(cell, theme.Skin(theme.GOLD_LIGHT, radius=10))
    yield Painting(face, partial(draw_face, seat_view, mood=Mood.GLAD if won else Mood.CALM))
    if won:
        yield Sprite(FRect(face.x - 8, face.y - 7, 26, 20), "crown-grand")
    yield Label(score, str(game.totals[seat]), theme.FIGURE.sized(22), "centre")
    notes = (
        "" if seat_view.is_human else level_name(seat_view.level),
        _("Head start {points}").format(points=f"{head_start:+}") if head_start else "",
    )
    if note := " · ".join(filter(None, notes)):
        words, below = down(words, 18 if is_low else 24, 0, gap=0)
        yield Label(below, note, theme.NOTE)
    yield Label(words, seat_view.name, theme.STRONG)
