"""All that is kept for the people at this computer, joined up, and each way in for a game that is to be kept."""

import datetime
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.net.ticket_book import TicketBook
from game.play import assistance
from game.play.copies import as_local_copy, taken_over
from game.progress import daily
from game.progress.daily_store import DailyStore
from game.progress.rating_scale import League
from game.rules import Player, Record, Rules, Unreadable
from game.rules.game_kind import Owner, friend_id
from game.storage.catalogue import Catalogue
from game.storage.index import Progress, unwatched
from game.storage.library import Library
from game.storage.notices import Notices
from game.storage.summary import GameSummary

if TYPE_CHECKING:
    from game.net.tickets import Ticket
    from game.play.host import Host
    from game.progress import trophies
    from game.progress.archive import Archivist
    from game.progress.campaign import Ledger
    from game.progress.daily_results import FirstTry
    from game.progress.profiles import Household
    from game.progress.profiles_file import Profiles
    from game.progress.rating_news import RatingNews


class PlayerData:
    """Only `host` and `notices` are for the window's thread: the rest waits for the disk."""

    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.daily = DailyStore(notices)
        self.library = Library(notices, self.daily.enter)
        self.catalogue = Catalogue(self.library)
        self.tickets = TicketBook(self.library)

    @cached_property
    def profiles(self) -> "Profiles":
        from game.progress.profiles_file import Profiles

        return Profiles(self.notices, self.catalogue.people)

    @cached_property
    def campaign(self) -> "Ledger":
        from game.progress.campaign import Ledger  # The menu opens sooner without it.

        return Ledger(self.library, self.profiles, self.notices)

    @cached_property
    def trophies(self) -> "trophies.Ledger":
        from game.progress import trophies

        return trophies.Ledger(self.catalogue, self.profiles, self.campaign, self.notices)

    @cached_property
    def archivist(self) -> "Archivist":
        from game.progress.archive import Archivist

        return Archivist(self.catalogue, self.profiles)

    def read_ahead(self, progress: Progress = unwatched) -> None:
        """For an idle moment, so that Records need not wait, least of all after an upgrade."""
        self.catalogue.read_ahead(progress)
        self.archivist.archive(progress)

    def to_go_on_with(self, progress: Progress = unwatched, *, quickly: bool = False) -> "Record | Ticket | None":
        """What Continue offers: a game here, or a seat at a shared table."""
        record = self.catalogue.latest_unfinished(progress, quickly=quickly)
        return self.tickets.later_than(record) or record

    def open(self, id: str) -> Record:
        """A saved game. The people of the house are in it under today's names."""
        record = self.library.open(id)
        if not (id.isprintable() and self.catalogue.owner(id) is Owner.HOUSEHOLD):
            return record
        return replace(record, players=tuple(map(self.profiles.stored().up_to_date, record.players)))

    def under_todays_names(self, games: Iterable[GameSummary]) -> list[GameSummary]:
        rename = self.profiles.stored().up_to_date
        return [
            replace(game, players=tuple(map(rename, game.players))) if game.owner is Owner.HOUSEHOLD else game
            for game in games
        ]

    def claim(self, record: Record) -> Record:
        """The record to play on, which may have a new id."""
        if record.id and record.id.isprintable() and self.catalogue.owner(record.id) is Owner.FRIEND:
            record = assistance.from_elsewhere(record)
        record, household = self.library.claim(record), self.profiles.stored()
        record = replace(record, players=tuple(map(household.up_to_date, record.players)))
        return assistance.on_deal(record, seen_before=self.daily.is_later_try(record))

    def with_minstrel_ratings(
        self, players: tuple[Player, ...], rules: Rules, progress: Progress = unwatched
    ) -> tuple[Player, ...]:
        """Sets each Minstrel to the current rating of the players who are at this computer."""
        if not any(player.is_matched for player in players):
            return players
        from game.play.minstrel import tuned
        from game.progress.rating import Ratings

        ratings = Ratings(self.profiles.stored(), self.catalogue.results(progress))
        return tuned(players, ratings.of_table(players, League.of(rules)))

    def rating_news(self, finished: Record, progress: Progress = unwatched) -> "RatingNews":
        from game.progress.rating_news import news_of

        id = finished.id or ""
        game = replace(GameSummary.of(finished), owner=self.catalogue.owner(id))
        return self.catalogue.with_results(partial(news_of, game, household=self.profiles.stored()), progress)

    def host(self, claimed: Record) -> "Host":
        """A host whose game is saved as it goes."""
        from game.play.host import Host  # The menu opens sooner without these.
        from game.storage.autosave import Autosave

        host = Host(claimed)
        host.add_listener(Autosave(host, self.library))
        return host

    def on_chosen_deal(self, record: Record, progress: Progress = unwatched) -> Record:
        """A new game on a deal that was chosen and not drawn, which may be no secret here."""
        return assistance.on_deal(record, seen_before=self.catalogue.has_seen(record.game.deal, progress))

    def take_in(self, outside: Record, progress: Progress = unwatched) -> Record:
        """A game from a file. If it is here already, it is that game; a finished one is kept, but counts for nobody."""
        from game.storage.sharing import without_profiles

        outside = without_profiles(outside)
        record, moves = as_local_copy(outside), outside.game.moves
        for known in self.catalogue.games_on(record.game.deal, progress):
            same_game = outside.started == known.started or (outside.started is None and record.game.is_over)
            if (
                same_game
                and known.game.moves[: len(moves)] == moves
                and without_profiles(known).players == outside.players
            ):
                return known if record.game.is_over or not known.game.is_over else taken_over(record, len(moves))
        if record.game.is_over:
            self.library.save(record := replace(record, id=friend_id(record.id)))
            return record
        return self.on_chosen_deal(assistance.from_elsewhere(self._recognised(record)), progress)

    def _recognised(self, outside: Record) -> Record:
        return replace(outside, players=tuple(map(self.profiles.stored().recognised, outside.players)))

    def count_as_own(self, id: str) -> None:
        """For a game that the player made elsewhere. Raises OSError or Unreadable."""
        files = self.catalogue.files_of(id)
        self.library.save(self._recognised(as_local_copy(self.library.open(id))))
        if self.library.flush():
            for file in files:
                self.library.delete(file)

    def delete(self, id: str) -> None:
        from game.coach import analysis_file

        self.campaign.settle()
        self.trophies.settle()
        with suppress(OSError, Unreadable):
            analysis_file.delete((record := self.library.open(id)).game)
            household = self.profiles.household()  # Their names, and their daily results, outlast the game.
            if date := daily.date_of(record):
                self.daily_tries(date, household, record.players[daily.SEAT])
        for file in self.catalogue.files_of(id):
            self.library.delete(file)

    def note_looking_ahead(self, record: Record) -> Record:
        """The player is about to see a saved game's review, or what its deck holds."""
        if record.id and assistance.after_looking_ahead(record) != record:
            self.library.save(record := assistance.after_looking_ahead(self.library.claim(record)))
        return record

    def daily_tries(self, date: datetime.date, household: "Household", usual: Player) -> dict[str, "FirstTry"]:
        """Each person's first. `usual` has any result that names nobody."""
        from game.progress.daily_results import first_tries

        self.library.flush()
        return first_tries(date, self.catalogue.daily_tries(date), household, usual, self.daily)

    def daily_results(
        self, household: "Household", games: Iterable[GameSummary], usual: Player | None = None
    ) -> dict[str, dict[datetime.date, daily.DailyStatus]]:
        from game.progress.daily_results import calendars

        usual = usual or next((profile.player() for profile in household.profiles), Player(""))
        return calendars(games, household, usual, self.daily)
