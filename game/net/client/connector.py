"""Connects to a game server, and builds the first request: to create a game, join one, or rejoin an earlier one."""

import secrets
from contextlib import AsyncExitStack
from functools import partial

from websockets.asyncio.client import ClientConnection

from game.net import discovery
from game.net.client.client_state import ClientState
from game.net.client.open_socket import dial
from game.net.client.saved_seat_file import SavedSeat
from game.net.client.seat_history import SeatHistory
from game.net.client.thread_messages import ConnectRequest, CreateTable, JoinTable
from game.net.protocol.errors import Refused
from game.net.protocol.invitation import Invitation, ServerAddress
from game.net.protocol.requests import Create, Greeting, Join, KnockAt


class Connector:
    """Opens connections to a game server, and builds the first request for each: to create, join or rejoin a game.

    `prepare` and `dial` raise Refused if they fail.
    """

    def __init__(self, connect_request: ConnectRequest) -> None:
        self.client_state = ClientState(ServerAddress(()))
        self._connect_request = connect_request
        self._retry = secrets.token_urlsafe(24)
        self._own_url: str | None = None

    async def prepare(self, stack: AsyncExitStack) -> None:
        """Sets up the client's state and, if this computer hosts the table, runs its server until `stack` is closed."""
        connect_request, hosted_in = self._connect_request, None
        if isinstance(connect_request, CreateTable):
            place, hosted_in = (
                (connect_request.server.place, None) if connect_request.server else (None, secrets.token_hex(8))
            )
        elif isinstance(connect_request, JoinTable):
            place = connect_request.table.place
        else:
            place, hosted_in = connect_request.invitation.place, connect_request.hosted_in
        if hosted_in:
            from game.net.client.host_at_home import hosting  # A guest needs no server.

            hosted = await stack.enter_async_context(hosting(hosted_in, place))
            place, self._own_url = hosted.place, hosted.own_url
        assert place
        self.client_state = (
            ClientState.resumed(connect_request, place)
            if isinstance(connect_request, SavedSeat)
            else ClientState(place, hosted_in)
        )
        self.client_state.profiles = connect_request.profiles
        if isinstance(connect_request, CreateTable):
            self.client_state.note(SeatHistory(wants_rated=connect_request.setup.rated))

    async def dial(self) -> ClientConnection:
        """Opens a WebSocket to the table's server, looking for it on the home network if its address has changed."""
        connect_request, client_state = self._connect_request, self.client_state
        if self._own_url:
            return await dial([self._own_url])
        if isinstance(connect_request, CreateTable) and connect_request.server and not client_state.seated:
            return await dial(client_state.place.urls(connect_request.server.key))
        try:
            return await dial(client_state.place.urls())
        except Refused:
            # A home computer may come back with another address, or another port.
            if not (saved_seat := self.saved_seat) or not saved_seat.is_nearby:
                raise
            if not (place := await discovery.find(saved_seat.table.id)) or place == client_state.place:
                raise
        connection, client_state.place = await dial(place.urls()), place
        return connection

    def greeting(self) -> Greeting:
        """Returns the first request to send on a new connection, which creates or joins a network game.

        If the server has already seated this client, the request asks for the same seats again.
        """
        connect_request = self._connect_request
        if seated := self.client_state.seated:
            return Join(code=seated.code, token=seated.token)
        if isinstance(connect_request, CreateTable):
            return Create.of(connect_request.setup, connect_request.clock, retry=self._retry)
        assert isinstance(connect_request, JoinTable)
        first, *others = (visitor.as_guest for visitor in connect_request.visitors)
        table = connect_request.table
        ask = partial(Join, code=table.code) if isinstance(table, Invitation) else partial(KnockAt, table_id=table.id)
        return ask(name=first.name, character=first.character, companions=tuple(others), retry=self._retry)

    @property
    def saved_seat(self) -> SavedSeat | None:
        return self.client_state.saved_seat or (
            self._connect_request if isinstance(self._connect_request, SavedSeat) else None
        )
