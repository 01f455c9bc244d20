"""All that is kept for the people at this computer, joined up, and the way in for a game that is to be kept."""

from functools import partial

from game.play import assistance
from game.play.copies import code_of
from game.play.host import Host
from game.progress import daily
from game.rules import Record
from game.storage.autosave import Autosave
from game.storage.catalogue import Catalogue
from game.storage.library import Library
from game.storage.notices import Notices


class PlayerData:
    def __init__(self, notices: Notices) -> None:
        self.library = Library(notices, partial(daily.enter, notices=notices))
        self.catalogue = Catalogue(self.library)

    def host(self, record: Record) -> Host:
        """A host whose game is claimed, and saved as it goes. Its record may have a new id."""
        record = self.library.claim(record)
        host = Host(assistance.on_deal(record, seen_before=daily.is_later_try(record)))
        host.add_listener(Autosave(host, self.library))
        return host

    def on_chosen_deal(self, record: Record) -> Record:
        """A new game on a deal that was chosen and not drawn, which may be no secret here."""
        code = code_of(record)
        return assistance.on_deal(record, seen_before=code is not None and self.catalogue.has_played(code))

    def note_looking_ahead(self, record: Record) -> None:
        """The player is about to see what a saved game's deck holds."""
        if record.id and assistance.after_looking_ahead(record) != record:
            self.library.save(assistance.after_looking_ahead(self.library.claim(record)))
