"""Stores each person's first attempt at a daily deal, so that the result survives when the game is deleted.

Each day has its own file.
"""

import datetime
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game import __version__, ai
from game.i18n import N_
from game.play.characters import with_characters
from game.play.player_names import COLOURS
from game.progress.daily.daily_deal import SEAT, DailyStatus, daily_record, date_of, status_of
from game.progress.what_counts import Counted, counts_towards
from game.rules import Game, IllegalMove, Player, Record, Unreadable
from game.rules.json_fields import expect, normalise_keys, optional
from game.rules.notation import parse_move
from game.storage.data_folder import home
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.user_notices import Notices

DAMAGED = N_("The result of a daily deal was damaged. It has been kept in {folder}.")


class StoredAttempt(NamedTuple):
    """One person's first attempt at a daily deal, as it is stored. The field names are the keys in the file."""

    game: str | None = None
    total: int | None = None
    rank: int | None = None
    assisted: bool = False
    profile: str | None = None


class DailyPage(NamedTuple):
    """The contents of one day's file: each person's first attempt at the daily deal, and the score to beat."""

    tries: tuple[StoredAttempt, ...]  # The earliest first. On a day that nobody has played there is one, with no game.
    par: int | None  # What Monarch scored from the player's seat.
    par_version: str | None  # The version of the game whose Monarch that was.
    par_moves: tuple[str, ...]

    def with_try(self, new: StoredAttempt) -> "DailyPage":
        """Returns a copy of the day's results with the attempt `new` recorded.

        It replaces the stored result of the same game. Otherwise it is added only if it is that person's first attempt.
        """
        games = [each.game for each in self.tries]
        if games[0] is None or new.game in games:
            at = 0 if games[0] is None else games.index(new.game)
            return self._replace(tries=(*self.tries[:at], new, *self.tries[at + 1 :]))
        is_first = all(each.profile != new.profile for each in self.tries)
        return self._replace(tries=(*self.tries, new)) if is_first else self


class DailyStore:
    """Reads and writes the results of the daily games, in one file for each date.

    Every method blocks on disk access.
    """

    def __init__(self, notices: Notices) -> None:
        self._folder, self._notices = home() / "daily", notices

    def status(self, date: datetime.date) -> DailyStatus:
        """Returns the first attempt that anyone on this computer made at the daily game of `date`.

        If nobody has played it, the result's `game_id` is None.
        """
        return self.first_attempts(date)[0]

    def first_attempts(self, date: datetime.date) -> list[DailyStatus]:
        """Returns each person's first attempt at the daily game of `date`, the earliest first.

        If nobody has played it, the list holds one placeholder whose `game_id` is None.
        """
        page = self._file(date).read()
        par = page.par if page.par_version == __version__ else None
        return [DailyStatus(date, t.game, t.total, t.rank, t.assisted, par, t.profile) for t in page.tries]

    def days(self) -> list[datetime.date]:
        """Returns the dates for which a file of daily game results exists, in order."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob("*.day"):
                with suppress(ValueError):
                    found.append(datetime.date.fromisoformat(path.stem))
        return sorted(found)

    def is_repeat_attempt(self, record: Record) -> bool:
        """Whether this is a daily game whose deal somebody had already begun on this computer."""
        date = date_of(record)
        return (
            date is not None
            and Counted.DAILY_RESULTS in counts_towards(record)
            and self.status(date).game_id not in (None, record.id)
        )

    def enter(self, record: Record) -> None:
        """Writes a game's result so far to its day's file, if it is somebody's first attempt at a daily deal."""
        if Counted.DAILY_RESULTS in counts_towards(record) and (status := status_of(record)):
            self.enter_status(status)

    def enter_status(self, status: DailyStatus) -> None:
        new = StoredAttempt(status.game_id, status.total, status.rank, status.assisted, status.profile)
        self._file(status.date).update(lambda page: page.with_try(new))

    def find_par(self, date: datetime.date, stop: ai.Stop | None = None) -> int:
        """Returns the score of Monarch, the strongest computer level, on a date's deal.

        If it is not stored yet, this plays Monarch's game, which takes seconds, and writes it to the day's file. Raises
        ai.Stopped.
        """
        if (par := self.status(date).par) is not None:
            return par
        return self.monarchs_record(date, stop).game.position.scores[SEAT].total

    def monarchs_record(self, date: datetime.date, stop: ai.Stop | None = None) -> Record:
        """Returns the daily game of `date` as played by Monarch, the strongest computer level, in the player's seat.

        If that game is not stored yet, this plays it and saves its moves and score with the day's results. The record
        has no id, so it never joins the saved games. Raises ai.Stopped.
        """
        from game.coach.daily_par import BEST, monarchs_game  # The menu opens sooner without the coach.

        start = daily_record(date, Player(""))
        if (game := self._stored_game(date, start.game)) is None:
            game = monarchs_game(start, SEAT, stop)
            self.store_par(date, game.position.scores[SEAT].total, tuple(map(str, game.moves)))
        players = with_characters((Player("", BEST, COLOURS[SEAT]), *start.players[1:]))
        return replace(start, game=game, players=players, id=None, daily=None)

    def store_par(self, date: datetime.date, par: int, moves: tuple[str, ...] = ()) -> None:
        self._file(date).update(lambda page: page._replace(par=par, par_version=__version__, par_moves=moves))

    def _stored_game(self, date: datetime.date, start: Game) -> Game | None:
        page = self._file(date).read()
        with suppress(Unreadable, IllegalMove):
            game = start.play_all(map(parse_move, page.par_moves))
            if game.is_over and page.par_version == __version__:
                return game
        return None

    def _file(self, date: datetime.date) -> JsonFile[DailyPage]:
        return JsonFile(self._folder / f"{date.isoformat()}.day", FORMAT, self._notices)


def _parse(data: Json) -> DailyPage:
    others = (
        normalise_keys(expect(each, dict, "others"), StoredAttempt._fields)
        for each in optional(data, "others", list) or ()
    )
    moves = data.get("par_moves")  # Monarch's game can be played again, so a fault in it is no damage.
    return DailyPage(
        tuple(map(_parse_try, (data, *others))),
        optional(data, "par", int),
        optional(data, "par_version", str),
        tuple(map(str, moves)) if isinstance(moves, list) else (),
    )


def _parse_try(data: Json) -> StoredAttempt:
    return StoredAttempt(
        optional(data, "game", str),
        optional(data, "total", int),
        optional(data, "rank", int),
        bool(optional(data, "assisted", bool)),
        optional(data, "profile", str),
    )


def _dump(page: DailyPage) -> Json:
    """Returns one day's results as JSON.

    The earliest attempt is at the top level, and other people's are under "others".
    """
    first, *others = (each._asdict() for each in page.tries)
    par = {"par": page.par, "par_version": page.par_version, "par_moves": list(page.par_moves)}
    return first | ({"others": others} if others else {}) | ({} if page.par is None else par)


FORMAT = FileFormat(
    "kingdomino-daily",
    _parse,
    _dump,
    keys=(*StoredAttempt._fields, "others", "par", "par_version"),
    damage_notice=DAMAGED,
)
