"""The score screen that is shown at the end of a game."""

import io
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game import ai
from game.background_job import until_stopped
from game.display_text import game_note, level_name
from game.i18n import _
from game.play.player_names import addressed
from game.play.setup.dynasty import has_next_in_dynasty
from game.play.setup.game_copies import same_deal_again
from game.play.setup.minstrel import as_kind, with_minstrels_at
from game.play.setup.new_game import setup_of
from game.progress.daily import daily_deal
from game.progress.rating.rating_change import level_reached
from game.progress.rating.ratings import RatingStep
from game.progress.stats.level_suggestion import LOOK_BACK, suggested_level
from game.rules import Record
from game.rules.game_kind import DailyGame, Owner
from game.scenes.framework.context import Context
from game.scenes.score import rating_tag
from game.scenes.score.podium import Podium
from game.scenes.score.score_count_scene import BaseScoreScene, score_screen_layout
from game.scenes.score.trophy_announcer import TrophyAnnouncer
from game.services.rating_and_daily_lookups import rating_news
from game.storage.games import import_export
from game.table.giants.giant_appearance import GiantSkins
from game.table.player_views import cast_of_game
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across
from game.ui.widgets import Button, Widget

PICTURE_SIZE = (1920, 1080)

# Makes the widgets that a network game shows in place of the deal code, "Same deal again" and "New game" buttons.
MakeRematchButtons = Callable[[FRect, FRect, FRect], Iterable[Widget]]


class ScoringScene(BaseScoreScene):
    """The score screen of a finished game, with rating changes, new trophies and buttons for what to do next."""

    def __init__(
        self,
        context: Context,
        record: Record,
        games: list[tuple[int, ...]],
        rematch_buttons: MakeRematchButtons | None = None,
    ) -> None:
        """Sets up the score screen for the finished game in `record`.

        In a Dynasty (a series of three games), `games` holds the players' totals for each game so far. Otherwise it is
        empty.
        """
        skins = GiantSkins.after(record.game.positions, record.game.moves)
        ends_dynasty = bool(games) and not has_next_in_dynasty(record)
        super().__init__(context, Podium(record.game.position, cast_of_game(record), tuple(games), ends_dynasty, skins))
        self.record, self._make_rematch_buttons = record, rematch_buttons
        self._suggestion: str | None = None
        self._par: int | None = None
        self._looked_up = False
        self._news: Mapping[int, RatingStep] | None = None
        self._news_shown = 0.0
        self.prizes = TrophyAnnouncer(self, record)

    def shown(self) -> None:
        self.prizes.look_up()
        if self._news is None:
            self.work.start(
                lambda stop: rating_news(self.data, self.record, until_stopped(stop)), self._set_rating_news
            )
        if not self._looked_up:
            self.work.start(self._look_up)

    def _look_up(self, stop: ai.Stop) -> None:
        if date := daily_deal.date_of(self.record):
            self._par = self.data.daily.find_par(date, stop)
        elif self.record.owner is Owner.HOUSEHOLD:
            self._suggestion = suggested_level(
                self.data.game_queries.results(until_stopped(stop), LOOK_BACK), self.record, self.data.profiles.stored()
            )
        self._looked_up = True

    def _set_rating_news(self, news: Mapping[int, RatingStep]) -> None:
        self._news = news

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | (self.is_counted and self.prizes.update(seconds))
        if self.is_counted and self._news and self._news_shown < 1:
            self._news_shown = min(1, self._news_shown + self.devices.paced(seconds) / rating_tag.SECONDS)
            return True
        return changed

    def draw_labels(self, canvas: Canvas, room: FRect) -> None:
        if not (self._news and self._news_shown):
            return
        for seat, (stand, player) in enumerate(zip(self.podium.stands(room), self.record.players, strict=True)):
            if step := self._news.get(seat):
                rating_tag.draw_rating(canvas, stand.plate, step, self._news_shown)
            elif player.is_matched and player.rating:
                rating_tag.draw_played_at(canvas, stand.plate, player.rating, self._news_shown)

    def back(self) -> None:
        self.go.home()

    def notes(self) -> list[str]:
        lines = [game_note(self.record), self._rating_note()]
        if len(self.podium.games) > 1 and any(self.podium.position.head_starts):
            lines.append(_("A head start counts in every game."))
        if self._par is not None:
            lines.append(_("Monarch scores {points} from the same seat").format(points=self._par))
        elif self.is_busy and daily_deal.date_of(self.record):
            lines.append(_("Monarch is playing your seat…"))
        return lines

    def _rating_note(self) -> str:
        if self._news is None:
            return ""
        for seat, step in self._news.items():
            if level := level_reached(step):
                name = self.podium.cast[seat].name
                words = addressed(name, _("{name} now plays like a {level}!"), _("You now play like a {level}!"))
                return words.format(name=name, level=level_name(level))
        return ""

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if self.is_counted:
            left = across(score_screen_layout(self.devices.viewport)[0], 300, 0)[0]
            beside_code = across(left, 170, 0)[1]  # In a daily deal, the deal code takes the corner.
            yield from self.prizes.widgets(beside_code if isinstance(self.record.kind, DailyGame) else left)

    def buttons(self, top: FRect, bar: FRect) -> Iterator[Widget]:
        record, quiet = self.record, theme.QUIET
        menu, picture, code, _gap, review, again, new = across(bar, 120, 48, 216, 0, 170, 240, 240, gap=10)
        yield Button(menu, "menu", _("Menu"), self.back, quiet, "home")
        yield Button(picture, "picture", "", self._save_picture, quiet, "picture", tip=_("Save a picture"))
        if status := daily_deal.status_of(record):
            share = daily_deal.share_text(replace(status, par=self._par))
            yield Button(code, "share", _("Copy the result"), lambda: self.copy(share), quiet, "copy")
        if (date := daily_deal.date_of(record)) and self._par is not None:
            rect, watch = FRect(top.right - 290, top.y + 4, 290, 46), partial(self.go.learn.monarchs_game, date)
            yield Button(rect, "watch", _("Watch Monarch's game"), watch, quiet, "play")
        if deal := record.deal:
            rect = FRect(top.x, top.y + 4, 170, 46) if status else code
            yield Button(rect, "code", deal, lambda: self.copy(deal), quiet, "copy", tip=_("Copy the deal code"))
        yield Button(review, "review", _("Review"), lambda: self.go.learn.review(record), icon="chart")
        if rematch_buttons := list(self._make_rematch_buttons(code, again, new) if self._make_rematch_buttons else ()):
            yield from rematch_buttons
            return
        was_shared = any(player.is_elsewhere for player in record.players)
        if not was_shared:  # After a network game, this button would be mistaken for a rematch.
            yield Button(again, "again", _("Same deal again"), lambda: self.go.play(same_deal_again(record)))
        if has_next_in_dynasty(record) and not was_shared:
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
        setup = last if isinstance(self.record.kind, DailyGame) else setup_of(self.record)
        # A record does not say whether its first player was chosen, so reuse the last set-up's choice if the players
        # match. The Minstrel's rating changes between games, so the comparison ignores it.
        if with_minstrels_at(setup.players, 0) == with_minstrels_at(last.players, 0):
            setup = replace(setup, first=last.first)
        players = tuple(p if p.is_human or not level else as_kind(p, level) for p in setup.players)
        self.go.setup(replace(setup, players=players))

    def _save_picture(self) -> None:
        canvas = Canvas(pygame.Surface(PICTURE_SIZE))
        self.paint(canvas, 1)
        caption = " · ".join(filter(None, ("Kingdomino", self.record.deal)))
        canvas.text(caption, score_screen_layout(canvas.viewport)[3], theme.HEADING.coloured(theme.PARCHMENT), "centre")
        self.work.wait_for(
            lambda _stop: import_export.save_picture(self.record, _png(canvas.surface)),
            lambda path: self.toasts.tell(_("Saved as {path}").format(path=path)),
            partial(self.go.show_error, _("The picture cannot be saved")),
        )


def _png(picture: pygame.Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(picture, png, "picture.png")
    return png.getvalue()
