"""Today's deal: the same game for everyone."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.seating import persons_name
from game.progress import daily
from game.rules import Record, Unreadable
from game.scenes.context import Context
from game.scenes.scene import Sheet
from game.table.cast import cast_of
from game.ui import theme
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import Button, Label, Panel, Sprite, Widget
from game.words import day, level_name, place_name, points


class DailyScene(Sheet):
    size = (780, 540)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.data.library.flush()
        self._status = daily.daily_status(datetime.date.today())
        fresh = daily.daily_record(self._status.date, persons_name(self.settings.last_setup))
        self._record = self._unfinished() or self.data.on_chosen_deal(fresh)

    def shown(self) -> None:
        if self._status.total is not None and self._status.par is None:
            self.work.start(partial(daily.find_par, self._status.date), self._show_par)

    def _show_par(self, par: int) -> None:
        self._status = replace(self._status, par=par)

    def _unfinished(self) -> Record | None:
        with suppress(OSError, Unreadable):
            if self._status.game_id and not (record := self.data.library.open(self._status.game_id)).game.is_over:
                return record
        return None

    def title(self) -> str:
        return _("Daily deal, {date}").format(date=day(self._status.date))

    def content(self, body: FRect) -> Iterator[Widget]:
        status = self._status
        about, seats, result, buttons = down(body, 50, 0, 76, 56, gap=14)
        words = _("Everyone gets the same dominoes and the same opponents today. Only your first try counts.")
        yield Label(about, words, theme.BODY.sized(18), wrap=True, top=True)
        cast = cast_of(self._record.players)
        for card, seat_view in zip(
            columns(centred(seats.center, min(seats.width, 210 * len(cast)), seats.height), len(cast)),
            cast,
            strict=True,
        ):
            face, name = down(inset(card, 10), 0, 56, gap=4)
            yield Panel(card, theme.WELL)
            yield Sprite(face, seat_view.figure)
            yield Label(
                name,
                _("You") if seat_view.is_human else f"{seat_view.name}\n{level_name(seat_view.level)}",
                theme.HEADING.sized(20),
                "centre",
                wrap=True,
            )
        yield Label(result, "\n".join(self._result()), theme.STRONG.sized(19), "centre", wrap=True)
        resuming = self._record.id == status.game_id
        label = _("Continue") if resuming else _("Play again, for practice") if status.game_id else _("Play")
        play = centred(buttons.center, 360, buttons.height)
        if status.total is not None:
            share, play = columns(buttons, 2, 14)
            yield Button(share, "share", _("Copy the result"), lambda: self.copy(daily.share_text(status)), icon="copy")
        yield Button(play, "play", label, lambda: self.go.play(self._record), theme.PRIMARY, "play", default=True)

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
