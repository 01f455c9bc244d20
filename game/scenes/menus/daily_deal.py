"""The screen for the daily deal: a game with the same dominoes and opponents for everyone on a given day."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.background_job import Job
from game.display_text import full_date, level_name, place_name
from game.i18n import _
from game.play import assistance
from game.progress.daily import daily_deal
from game.progress.daily.daily_results import FirstAttempt
from game.progress.profiles.household import Profile
from game.rules import Record
from game.rules.plural_phrases import points
from game.scenes.framework.context import Context
from game.scenes.framework.scene import Sheet
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.profile_picker import face_row
from game.services.rating_and_daily_lookups import daily_attempts
from game.table.player_views import cast_of
from game.ui import theme
from game.ui.geometry import across, centred, columns, down, inset
from game.ui.widgets import Button, Label, Painting, Panel, Widget


class DailyScene(Sheet):
    """An overlay that shows today's daily deal and the chosen player's result, and starts or continues the game."""

    size = (780, 650)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._date = datetime.date.today()
        self._household = self.data.profiles.known
        self._tries: dict[str, FirstAttempt] | None = None  # Each profile's first attempt, by profile id.
        self._par: int | None = None  # What Monarch, the strongest opponent, scores on this deal.
        self._par_job: Job[int] | None = None

    def shown(self) -> None:
        date, self._tries, self._par_job = self._date, None, None

        self.work.wait_for(lambda _stop: daily_attempts(self.data, date), self._show)

    def _show(self, tries: dict[str, FirstAttempt]) -> None:
        self._household, self._tries, self.form.focus = self.data.profiles.known, tries, None
        self._par = next((each.status.par for each in tries.values()), None)
        self._ask_for_par()

    def _ask_for_par(self) -> None:
        if self._status.total is not None and self._par is None and not self._par_job:
            self._par_job = self.work.start(partial(self.data.daily.find_par, self._date), self._show_par)

    @property
    def _profile(self) -> Profile:
        return self._household.profile_of(self.settings.player)

    @property
    def _first_try(self) -> FirstAttempt:
        return (self._tries or {}).get(self._profile.id) or FirstAttempt(daily_deal.DailyStatus(self._date), None)

    @property
    def _status(self) -> daily_deal.DailyStatus:
        return replace(self._first_try.status, par=self._par)

    def _choose(self, profile: Profile) -> None:
        self.settings.remember(profile.player())
        self._ask_for_par()

    def _show_par(self, par: int) -> None:
        self._par = par

    def update(self, seconds: float) -> bool:
        if self._date == datetime.date.today():
            return False
        self._date, self._par = datetime.date.today(), None
        self.work.cancel()
        self.shown()
        return True

    def _new_attempt(self) -> Record:
        return daily_deal.daily_record(self._date, self._profile.player())

    @property
    def _unfinished(self) -> Record | None:
        record = self._first_try.record
        return record if record and not record.game.is_over else None

    def _play(self) -> None:
        if self._unfinished:
            self.go.play(self._unfinished)
        elif self._tries:  # The deal has been played here before, and the screen has already warned of that.
            self.go.play(assistance.on_deal(self._new_attempt(), seen_before=True))
        else:
            self.go.play_chosen_deal(self._new_attempt())

    def title(self) -> str:
        return _("Daily deal, {date}").format(date=full_date(self._date))

    def content(self, body: FRect) -> Iterator[Widget]:
        status = self._status
        about, seats, faces, result, buttons = down(body, 50, 0, 56, 126, 56, gap=12)
        words = _("Everyone gets the same dominoes and the same opponents today. Only your first try counts.")
        yield Label(about, words, theme.BODY.sized(18), wrap=True, top=True)
        cast = cast_of(self._new_attempt().players)
        row = centred(seats.center, min(seats.width, 50 + 210 * len(cast)), seats.height)
        for card, seat_view in zip(across(row, 260, *[0] * (len(cast) - 1)), cast, strict=True):
            face, name, level = down(inset(card, 10), 0, 30, 22, gap=2)
            yield Panel(card, theme.WELL)
            yield Painting(face, partial(draw_face, seat_view))
            yield Label(name, seat_view.name, theme.HEADING.sized(24), "centre")
            if not seat_view.is_human:
                yield Label(level, level_name(seat_view.level), theme.BODY, "centre")
        if self._tries is None:
            return
        everyone = partial(self.go.profiles.choose, self._choose)
        yield from face_row(faces, self._household, self._profile.id, self._choose, everyone)
        if status.total is not None:
            result, watch = down(result, 0, 48, gap=6)
            watch, go = centred(watch.center, 360, watch.height), partial(self.go.learn.monarchs_game, status.date)
            yield Button(watch, "watch", _("Watch Monarch's game"), go, icon="eye", enabled=status.par is not None)
        yield Label(result, "\n".join(self._result()), theme.STRONG.sized(19), "centre", wrap=True)
        label = _("Continue") if self._unfinished else _("Play again, for practice") if status.game_id else _("Play")
        play = centred(buttons.center, 360, buttons.height)
        if status.total is not None:
            share, play = columns(buttons, 2, 12)
            yield Button(
                share, "share", _("Copy the result"), lambda: self.copy(daily_deal.share_text(status)), icon="copy"
            )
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
        elif self._tries:
            yield _("Somebody has played this deal here, so yours counts as assisted. It still goes in your calendar.")
        else:
            yield _("Afterwards, see what Monarch, the strongest opponent, scores from your seat.")
