"""Today's deal: the same game for everyone."""

import datetime
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import FRect

from game import ai
from game.i18n import _
from game.rules import Record, Unreadable
from game.scenes.director import Director
from game.scenes.scene import Sheet
from game.session import daily
from game.session.job import Job
from game.session.seating import persons_name
from game.table.cast import cast_of
from game.table.words import day, level_name, place_name, points
from game.ui import theme
from game.ui.geometry import centred, columns, down, inset
from game.ui.widgets import Button, Label, Panel, Sprite, Widget


class DailyScene(Sheet):
    size = (780, 540)

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        director.library.flush()
        self._status = daily.daily_status(datetime.date.today())
        fresh = daily.daily_record(self._status.date, persons_name(self.settings.last_setup))
        self._record = self._unfinished() or director.library.marked_if_played(fresh)
        self._job: Job[int] | None = None

    def shown(self) -> None:
        if self._status.total is not None and self._status.par is None:
            self._job = Job(partial(daily.find_par, self._status.date))

    def hidden(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, seconds: float) -> bool:
        if not (self._job and self._job.done):
            return False
        job, self._job = self._job, None
        try:
            self._status = replace(self._status, par=job.result())
        except ai.WeightsError as error:
            self.director.tell(str(error))
        return True

    def _unfinished(self) -> Record | None:
        with suppress(OSError, Unreadable):
            if self._status.game_id and not (record := self.director.library.open(self._status.game_id)).game.is_over:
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
        for card, sitter in zip(
            columns(centred(seats.center, min(seats.width, 210 * len(cast)), seats.height), len(cast)),
            cast,
            strict=True,
        ):
            face, name = down(inset(card, 10), 0, 56, gap=4)
            yield Panel(card, theme.WELL)
            yield Sprite(face, sitter.figure)
            yield Label(
                name,
                _("You") if sitter.is_human else f"{sitter.name}\n{level_name(sitter.level)}",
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
            yield Button(
                share, "share", _("Copy the result"), lambda: self.director.copy(daily.share_text(status)), icon="copy"
            )
        yield Button(play, "play", label, lambda: self.director.play(self._record), theme.PRIMARY, "play", default=True)

    def _result(self) -> Iterator[str]:
        status = self._status
        if status.total is not None and status.rank in range(1, 5):
            yield _("Your result: {points}, {place}").format(
                points=points(status.total), place=place_name(status.rank or 1)
            )
            if status.par is not None:
                yield _("Monarch scores {points} from the same seat").format(points=status.par)
            elif self._job:
                yield _("Monarch is playing your seat…")
        elif status.game_id:
            yield _("You have begun today's deal.")
        else:
            yield _("Afterwards, see what Monarch, the strongest opponent, scores from your seat.")
