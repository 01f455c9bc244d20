"""The way to a seat: where to connect, and what to say first. Once there is a token, it leads back to that seat."""

import secrets
from contextlib import AsyncExitStack
from functools import partial

from websockets.asyncio.client import ClientConnection

from game.net import discovery
from game.net.dialling import dial
from game.net.invitation import Invitation, Place
from game.net.problems import Refused
from game.net.requests import Create, Greeting, Join, KnockAt
from game.net.sitting import Sitting
from game.net.snapshot import Creating, Errand, Joining
from game.net.tickets import Ticket


class Approach:
    """`prepare` and `dial` raise Refused."""

    def __init__(self, errand: Errand) -> None:
        self.sitting = Sitting(Place(()))
        self._errand = errand
        self._retry = secrets.token_urlsafe(24)
        self._own_url: str | None = None

    async def prepare(self, stack: AsyncExitStack) -> None:
        """A table that is hosted here runs until the stack is closed."""
        errand, hosted_in = self._errand, None
        if isinstance(errand, Creating):
            place, hosted_in = (errand.server.place, None) if errand.server else (None, secrets.token_hex(8))
        elif isinstance(errand, Joining):
            place = errand.table.place
        else:
            place, hosted_in = errand.invitation.place, errand.hosted_in
        if hosted_in:
            from game.net.hosting import hosting  # A guest needs no server.

            hosted = await stack.enter_async_context(hosting(hosted_in, place))
            place, self._own_url = hosted.place, hosted.own_url
        assert place
        self.sitting = Sitting.resumed(errand, place) if isinstance(errand, Ticket) else Sitting(place, hosted_in)
        self.sitting.profiles = errand.profiles

    async def dial(self) -> ClientConnection:
        errand, sitting = self._errand, self.sitting
        if self._own_url:
            return await dial([self._own_url])
        if isinstance(errand, Creating) and errand.server and not sitting.seated:
            return await dial(sitting.place.urls(errand.server.key))
        try:
            return await dial(sitting.place.urls())
        except Refused:
            # A home computer may come back with another address, or another port.
            if not (ticket := self.ticket) or not ticket.is_nearby:
                raise
            if not (place := await discovery.find(ticket.table.id)) or place == sitting.place:
                raise
        connection, sitting.place = await dial(place.urls()), place
        return connection

    def greeting(self) -> Greeting:
        errand = self._errand
        if seated := self.sitting.seated:
            return Join(code=seated.code, token=seated.token)
        if isinstance(errand, Creating):
            return Create.of(errand.setup, errand.clock, retry=self._retry)
        assert isinstance(errand, Joining)
        first, *others = (visitor.as_guest for visitor in errand.visitors)
        table = errand.table
        ask = partial(Join, code=table.code) if isinstance(table, Invitation) else partial(KnockAt, table_id=table.id)
        return ask(name=first.name, character=first.character, companions=tuple(others), retry=self._retry)

    @property
    def ticket(self) -> Ticket | None:
        return self.sitting.ticket or (self._errand if isinstance(self._errand, Ticket) else None)
