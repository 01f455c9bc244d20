"""Stores each person's first attempt at a daily deal, so that the result outlasts the game."""

import datetime
from contextlib import suppress
from dataclasses import replace

from msgspec import Struct, to_builtins

from game import __version__, ai
from game.play.characters import with_characters
from game.play.player_names import COLOURS
from game.progress.daily.daily_deal import SEAT, DailyStatus, daily_record, date_of, status_of
from game.progress.profiles.profile_store import ProfileStore
from game.progress.which_games_count import Counted, counts_towards
from game.rules import Game, IllegalMove, Player, Record, Unreadable
from game.rules.game_kind import is_copy_of
from game.rules.notation import parse_move
from game.storage.fact_store import Fact, FactStore

DAILY, PAR = "daily", "par"

_NO_PAR: tuple[None, tuple[str, ...]] = None, ()


class StoredAttempt(Struct, frozen=True):
    """One person's first attempt at a daily deal, as it is stored."""

    date: datetime.date
    game: str
    order: int  # Attempts at one deal are sorted by this, to tell which came first.
    total: int | None = None  # None until the game is finished.
    place: int | None = None
    assisted: bool = False

    def as_fact(self, profile: str, *, is_imported: bool = False) -> Fact:
        """A finished game outranks an unfinished copy of itself, and an assisted one outranks an unaided copy.

        Otherwise, a result that was read from the game itself outranks one that was imported from an older file.
        """
        rank = 4 * (self.total is not None) + 2 * self.assisted + (not is_imported)
        return Fact(DAILY, profile, f"{self.date} {self.game}", to_builtins(self), rank)


class StoredPar(Struct, frozen=True):
    """What Monarch, the strongest computer level, scored from the player's seat, and the moves of that game."""

    total: int
    moves: tuple[str, ...] = ()

    def as_fact(self, date: datetime.date, version: str) -> Fact:
        return Fact(PAR, "", f"{date} {version}", {"total": self.total, "moves": list(self.moves)}, len(self.moves))


class DailyStore:
    """Reads and stores the daily results. Every method waits for the disk."""

    def __init__(self, facts: FactStore, profiles: ProfileStore) -> None:
        self._facts, self._profiles = facts, profiles

    def attempts(self, date: datetime.date | None = None) -> list[DailyStatus]:
        """Returns the stored attempts at one date's deal, or at every deal, with each deal's earliest first."""
        pars = self._pars()
        return [
            DailyStatus(
                each.date,
                each.game,
                each.total,
                each.place,
                each.assisted,
                pars.get(str(each.date), _NO_PAR)[0],
                profile,
            )
            for profile, each in self._stored(date)
        ]

    def status(self, date: datetime.date) -> DailyStatus:
        """Returns the first attempt that anyone made at a date's deal. It has no game if there was none."""
        return next(iter(self.attempts(date)), DailyStatus(date, par=self._pars().get(str(date), _NO_PAR)[0]))

    def is_repeat_attempt(self, record: Record) -> bool:
        """Whether this is a new daily game whose player has already begun one on that date."""
        if not (Counted.DAILY_RESULTS in counts_towards(record) and (date := date_of(record))):
            return False
        household = self._profiles.stored()
        own, stored = household.owner(record.players[SEAT]), self._stored(date)
        if any(each.game == record.id for _profile, each in stored):
            return False
        return any(household.current(profile) == own for profile, _each in stored)

    def enter(self, record: Record) -> None:
        """Stores a game's result so far, if it is somebody's first attempt at a daily deal."""
        if not (Counted.DAILY_RESULTS in counts_towards(record) and (status := status_of(record)) and record.id):
            return
        with self._facts.lock:
            profile, stored = self._profiles.owner_in(record, SEAT), self._stored(status.date)
            if known := next(((owner, each) for owner, each in stored if is_copy_of(record.id, each.game)), None):
                profile, game, order = known[0], known[1].game, known[1].order
            elif all(owner != profile for owner, _each in stored):
                game, order = record.id, self._facts.new_fact(DAILY, profile, "", None).rank
            else:
                return
            attempt = StoredAttempt(status.date, game, order, status.total, status.rank, status.assisted)
            if not known or record.id == game or known[1].total is None or status.assisted > known[1].assisted:
                self._facts.add([attempt.as_fact(profile)])

    def find_par(self, date: datetime.date, stop: ai.Stop | None = None) -> int:
        """Returns the score of Monarch, the strongest computer level, on a date's deal.

        If it is not stored yet, this plays Monarch's game, which takes seconds, and stores it. Raises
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
        self._facts.add([StoredPar(par, moves).as_fact(date, __version__)])

    def _stored(self, date: datetime.date | None) -> list[tuple[str, StoredAttempt]]:
        found = ((fact.profile, each) for fact, each in self._facts.read_as(DAILY, StoredAttempt))
        wanted = (pair for pair in found if date in (None, pair[1].date))
        return sorted(wanted, key=lambda pair: (pair[1].date, pair[1].order, pair[1].game, pair[1].total is None))

    def _pars(self) -> dict[str, tuple[int | None, tuple[str, ...]]]:
        """Returns Monarch's score and moves by date. Those of another version's Monarch are left out."""
        found = ((fact.key.partition(" "), par) for fact, par in self._facts.read_as(PAR, StoredPar))
        return {date: (par.total, par.moves) for (date, _space, version), par in found if version == __version__}

    def _stored_game(self, date: datetime.date, start: Game) -> Game | None:
        with suppress(Unreadable, IllegalMove):
            game = start.play_all(map(parse_move, self._pars().get(str(date), _NO_PAR)[1]))
            return game if game.is_over else None
        return None
