"""Creates the stores that hold the games, profiles and progress of the people at this computer."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.net.ticket_book import TicketBook
from game.progress.daily_store import DailyStore
from game.storage.catalogue import Catalogue
from game.storage.library import Library
from game.storage.notices import Notices

if TYPE_CHECKING:
    from game.progress import trophies
    from game.progress.archive import Archivist
    from game.progress.campaign import Ledger
    from game.progress.profiles_file import Profiles


class PlayerData:
    """Holds one of each store. Those that the main menu does not need are created on first use, so it opens sooner."""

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
        from game.progress.campaign import Ledger

        return Ledger(self.library, self.profiles, self.notices)

    @cached_property
    def trophies(self) -> "trophies.Ledger":
        from game.progress import trophies

        return trophies.Ledger(self.catalogue, self.profiles, self.campaign, self.notices)

    @cached_property
    def archivist(self) -> "Archivist":
        from game.progress.archive import Archivist

        return Archivist(self.catalogue, self.profiles)
