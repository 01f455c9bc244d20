"""Today's deal: the same game for everyone."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _
from game.job import until_stopped
from game.play.setup import person_of
from game.progress import daily
from game.rules import Record
from game.scenes.context import Context
from game.scenes.face import draw_face
from game.scenes.scene import Sheet
from game.table.cast import cast_of
from game.ui import theme
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget
from game.words import day, level_name, place_name, points


class DailyScene(Sheet):
    size = (780, 590)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._status = daily.DailyStatus(datetime.date.today())
        self._first_try: Record | None = None
        self._looking = True

    def shown(self) -> None:
        date, self._looking = self._status.date, True
        self.work.wait_for(lambda stop: self.data.first_daily_try(date, until_stopped(stop)), self._show)

    def _show(self, found: tuple[daily.DailyStatus, Record | None]) -> None:
        self._status, self._first_try = found
        self._looking, self.form.focus = False, None
        if self._status.total is not None and self._status.par is None:
            self.work.start(partial(daily.find_par, self._status.date), self._show_par)

    def _show_par(self, par: int) -> None:
        self._status = replace(self._status, par=par)

    def update(self, seconds: float) -> bool:
        if self._status.date == datetime.date.today():
            return False
        self._status, self._first_try = daily.DailyStatus(datetime.date.today()), None
        self.work.cancel()
        self.shown()
        return True

    def _new_try(self) -> Record:
        person = person_of(self.settings.last_setup)
        return daily.daily_record(self._status.date, person.name, person.character)

    @property
    def _unfinished(self) -> Record | None:
        return self._first_try if self._first_try and not self._first_try.game.is_over else None

    def _play(self) -> None:
        self.go.play(self._unfinished) if self._unfinished else self.go.play_chosen_deal(self._new_try())

    def title(self) -> str:
        return _("Daily deal, {date}").format(date=day(self._status.date))

    def content(self, body: FRect) -> Iterator[Widget]:
        status = self._status
        about, seats, result, buttons = down(body, 50, 0, 126, 56, gap=14)
        words = _("Everyone gets the same dominoes and the same opponents today. Only your first try counts.")
        yield Label(about, words, theme.BODY.sized(18), wrap=True, top=True)
        cast = cast_of(self._new_try().players)
        for card, seat_view in zip(
            columns(centred(seats.center, min(seats.width, 210 * len(cast)), seats.height), len(cast)),
            cast,
            strict=True,
        ):
            face, name, level = down(inset(card, 10), 0, 30, 22, gap=2)
            yield Panel(card, theme.WELL)
            yield Painting(face, partial(draw_face, seat_view))
            yield Label(name, _("You") if seat_view.is_human else seat_view.name, theme.HEADING.sized(24), "centre")
            if not seat_view.is_human:
                yield Label(level, level_name(seat_view.level), theme.BODY, "centre")
        if self._looking:
            return
        if status.total is not None:
            result, watch = down(result, 0, 48, gap=6)
            watch, go = centred(watch.center, 360, watch.height), partial(self.go.learn.monarchs_game, status.date)
            yield Button(watch, "watch", _("Watch Monarch's game"), go, icon="eye", enabled=status.par is not None)
        yield Label(result, "\n".join(self._result()), theme.STRONG.sized(19), "centre", wrap=True)
        label = _("Continue") if self._unfinished else _("Play again, for practice") if status.game_id else _("Play")
        play = centred(buttons.center, 360, buttons.height)
        if status.total is not None:
            share, play = columns(buttons, 2, 12)
            yield Button(share, "share", _("Copy the result"), lambda: self.copy(daily.share_text(status)), icon="copy")
        yield Button(play, "play", label, self._play, theme.PRIMARY, "play", default=True)

    def _result(self) -> Iterator[str]:
        status = self._status
        if status.total is not None and status.rank in range(1, status.players + 1):
            yield _("Your result: {points}, {place}").format(
                points=points(status.total), place=place_name(status.rank or 1)
            )
            if status.par is not None:
                yield _("Monarch scores {points} from the same seat").format(points=status.par)
            elif self.is_busy:
                yield _("Monarch is playing your seat…")
        elif status.game_id:
            yield _("You have begun today's deal.")
        else:
            yield _("Afterwards, see what Monarch, the strongest opponent, scores from your seat.")
