"""The count at the end of a game, and what to do next."""

import io
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game import ai
from game.i18n import _
from game.job import until_stopped
from game.play.copies import same_deal_again
from game.play.dynasty import has_next_in_dynasty
from game.play.names import addressed
from game.play.setup import setup_of
from game.progress import daily
from game.progress.stats import REMEMBERED, suggested_level
from game.rules import Record, TieBreak
from game.rules.regions import region_at
from game.rules.scoring import tie_break
from game.scenes.context import Context
from game.scenes.ledger import Entry
from game.scenes.playing.parts.podium import Podium
from game.scenes.scene import Scene
from game.shell.intents import Action, Device, Intent, Point, Release, Signal
from game.storage import sharing
from game.storage.header import SHARED
from game.table import mats
from game.table.cast import cast_of_game
from game.table.troupe import Troupe
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.decor import draw_ribbon, draw_tip
from game.ui.geometry import Viewport, across, centred, down, inset
from game.ui.widgets import Button, Label, Widget
from game.words import game_note, level_name, region_sum

STEP_SECONDS, QUEST_SECONDS = 0.7, 1.3
CHEER_SECONDS = 3.5
PAUSE = 1.0
PICTURE_SIZE = (1920, 1080)

_ON_WOOD = theme.STRONG.coloured(theme.PARCHMENT)

Encore = Callable[[FRect, FRect, FRect], Iterable[Widget]]  # What a shared table puts in place of three buttons.


class ScoringScene(Scene):
    def __init__(
        self, context: Context, record: Record, games: list[tuple[int, ...]], encore: Encore | None = None
    ) -> None:
        """`games` has the totals of each game of its Dynasty so far."""
        super().__init__(context)
        self.record, self._position = record, record.game.position
        self._encore = encore
        self._crowns_dynasty = bool(games) and not has_next_in_dynasty(record)
        troupe = Troupe.after(record.game.positions, record.game.moves)
        self._podium = Podium(self._position, cast_of_game(record), tuple(games), self._crowns_dynasty, troupe)
        self._counted = self._cheered = self._since_input = 0.0
        self._untouched = True
        self._suggestion: str | None = None
        self._par: int | None = None
        self._looked_up = False

    @property
    def is_counted(self) -> bool:
        return self._counted >= len(self._podium.order)

    @property
    def _entry_at_hand(self) -> Entry:
        seat, index = self._podium.order[int(self._counted)]
        return self._podium.entries[seat][index]

    @property
    def moment(self) -> Hashable:
        return self.is_counted

    def shown(self) -> None:
        if not self._looked_up:
            self.work.start(self._look_up)

    def _look_up(self, stop: ai.Stop) -> None:
        if date := daily.date_of(self.record):
            self._par = daily.find_par(date, stop)
        elif not (self.record.id or "").startswith(SHARED):
            self._suggestion = suggested_level(
                self.data.catalogue.results(until_stopped(stop), REMEMBERED), self.record
            )
        self._looked_up = True

    def back(self) -> None:
        self.go.home()

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Point | Release | Signal):
            self.form.handle(intent)
            return
        # The taps of Enter that ended the game must not run on into the next one.
        running_on, self._since_input = intent is Action.CONFIRM and self._since_input < PAUSE, 0.0
        if not self.is_counted:
            self._count(len(self._podium.order))
        elif not (running_on and self._untouched):
            self._cheered, self._untouched = 1, False
            super().handle(Action.BACK if intent is Action.MENU else intent)

    def update(self, seconds: float) -> bool:
        self._since_input += seconds
        changed = not self.is_counted or self._cheered < 1
        if not self.is_counted:
            self._count(self.devices.paced(seconds) / (QUEST_SECONDS if self._entry_at_hand.goal else STEP_SECONDS))
        if self.is_counted:
            self._cheered = min(1, self._cheered + self.devices.paced(seconds) / CHEER_SECONDS)
        return changed

    def _count(self, steps: float) -> None:
        step, self._counted = int(self._counted), self._counted + steps
        if self.is_counted:
            self.devices.play_sound("win")
        elif int(self._counted) != step:
            seat, index = self._podium.order[step]
            self.devices.play_sound("score" if self._podium.entries[seat][index].region else "bonus")

    def _verdict(self) -> str:
        winners, names = self._podium.winners, [seat_view.name for seat_view in self._podium.cast]
        if not self.is_counted:
            return _("Counting the points")
        if len(winners) > 1:
            return _("The Dynasty is shared!") if self._crowns_dynasty else _("A shared victory!")
        words = _("{name} wins the Dynasty!") if self._crowns_dynasty else _("{name} wins!")
        yours = _("You win the Dynasty!") if self._crowns_dynasty else _("You win!")
        return addressed(names[winners[0]], words, yours).format(name=names[winners[0]])

    def _footnote(self) -> str:
        if not self.is_counted:
            if goal := self._entry_at_hand.goal:
                return _(goal.rule)
            return _("Each region scores its squares × its crowns.")
        notes = {
            TieBreak.LARGEST_REGION: _("The points are equal, so the largest region decides."),
            TieBreak.CROWNS: _("The points and the largest regions are equal, so the most crowns decide."),
            None: "",
        }
        lines = [notes[None if self._crowns_dynasty else tie_break(self._position.scores)], game_note(self.record)]
        if len(self._podium.games) > 1 and any(self._position.head_starts):
            lines.append(_("A head start counts in every game."))
        if self._par is not None:
            lines.append(_("Monarch scores {points} from the same seat").format(points=self._par))
        elif self.is_busy and daily.date_of(self.record):
            lines.append(_("Monarch is playing your seat…"))
        return " · ".join(filter(None, lines))

    def _paint(self, canvas: Canvas, cheered: float) -> None:
        ribbon, footnote, room, _bar = _parts(canvas.viewport)
        self._podium.draw(canvas, room, self._counted, cheered)
        if self.is_counted and len(self._podium.winners) == 1:
            colours = self._podium.cast[self._podium.winners[0]].colours
            draw_ribbon(canvas, inset(ribbon, 300, 0), self._verdict(), colours.shield, colours.cloth)
        else:
            draw_ribbon(canvas, inset(ribbon, 300, 0), self._verdict())
        if words := self._footnote():
            plaque = centred(
                footnote.center, min(footnote.width, canvas.measure(words, _ON_WOOD) + 30), footnote.height
            )
            canvas.box(plaque, theme.HOLLOW._replace(opacity=0.9))
            canvas.text(words, inset(plaque, 10, 0), _ON_WOOD, "centre")

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._paint(canvas, self._cheered)
        at = self.form.pointer
        if at and self.is_counted and self.devices.in_use is Device.MOUSE:
            for seat, stand in enumerate(self._podium.stands(_parts(canvas.viewport)[2])):
                grid = self._podium.grid(stand, seat, canvas.scale)
                if region := region_at(self._position.kingdoms[seat], grid.square(at)):
                    mats.draw_lit(canvas, grid, region.squares)
                    draw_tip(canvas, region_sum(region), grid.rect(grid.square(at)))

    def widgets(self) -> Iterator[Widget]:
        top, _footnote, _room, bar = _parts(self.devices.viewport)
        if not self.is_counted:
            yield Label(bar, _("Click or press a key to skip the count."), _ON_WOOD, "centre")
            return
        record, quiet = self.record, theme.QUIET
        menu, picture, code, _gap, review, again, new = across(bar, 120, 48, 216, 0, 170, 240, 240, gap=10)
        yield Button(menu, "menu", _("Menu"), self.back, quiet, "home")
        yield Button(picture, "picture", "", self._save_picture, quiet, "picture", tip=_("Save a picture"))
        if status := daily.status_of(record):
            share = daily.share_text(replace(status, par=self._par))
            yield Button(code, "share", _("Copy the result"), lambda: self.copy(share), quiet, "copy")
        if (date := daily.date_of(record)) and self._par is not None:
            rect, watch = FRect(top.right - 290, top.y + 4, 290, 46), partial(self.go.learn.monarchs_game, date)
            yield Button(rect, "watch", _("Watch Monarch's game"), watch, quiet, "play")
        if deal := record.deal:
            rect = FRect(top.x, top.y + 4, 170, 46) if status else code
            yield Button(rect, "code", deal, lambda: self.copy(deal), quiet, "copy", tip=_("Copy the deal code"))
        yield Button(review, "review", _("Review"), lambda: self.go.learn.review(record), icon="chart")
        if encore := list(self._encore(code, again, new) if self._encore else ()):
            yield from encore
            return
        yield Button(again, "again", _("Same deal again"), lambda: self.go.play(same_deal_again(record)))
        if has_next_in_dynasty(record) and not any(player.is_elsewhere for player in record.players):
            yield Button(
                new,
                "next",
                _("Next game"),
                partial(self.go.next_in_dynasty, record),
                theme.PRIMARY,
                "play",
                default=True,
            )
        else:
            yield Button(new, "new", _("New game"), self._new_game, theme.PRIMARY, "play", default=True)
        if level := self._suggestion:
            label = _("Try next: {level}").format(level=level_name(level))
            rect = FRect(top.right - 290, top.y + 4, 290, 46)
            yield Button(rect, "suggestion", label, lambda: self._new_game(level), icon="star")

    def _new_game(self, level: str | None = None) -> None:
        last = self.settings.last_setup
        setup = last if self.record.daily else setup_of(self.record)
        if setup.players == last.players:  # A record does not say whether its first player was chosen.
            setup = replace(setup, first=last.first)
        players = tuple(p if p.is_human or not level else replace(p, level=level) for p in setup.players)
        self.go.setup(replace(setup, players=players))

    def _save_picture(self) -> None:
        canvas = Canvas(pygame.Surface(PICTURE_SIZE))
        self._paint(canvas, 1)
        caption = " · ".join(filter(None, ("Kingdomino", self.record.deal)))
        canvas.text(caption, _parts(canvas.viewport)[3], theme.HEADING.coloured(theme.PARCHMENT), "centre")
        self.work.wait_for(
            lambda _stop: sharing.save_picture(self.record, _png(canvas.surface)),
            lambda path: self.toasts.tell(_("Saved as {path}").format(path=path)),
            partial(self.go.complain, _("The picture cannot be saved")),
        )


def _png(picture: pygame.Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(picture, png, "picture.png")
    return png.getvalue()


def _parts(viewport: Viewport) -> list[FRect]:
    """The ribbon, the line under it, the kingdoms, and the buttons."""
    return down(inset(viewport.centred(1366, 830), theme.MARGIN, 10), 60, 28, 0, 48, gap=6)
