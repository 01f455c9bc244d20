"""Fetches the latest players and moves of a network game, for the list of saved games, without rejoining it."""

import asyncio
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from game.net.client import saved_seat_file
from game.net.client.client_state import ClientState
from game.net.client.open_socket import dial
from game.net.client.saved_seat_file import SavedSeat
from game.net.event_loop import new_runner
from game.net.protocol import limits
from game.net.protocol.encoding import encode
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.invitation import ServerAddress
from game.net.protocol.replies import ErrorReply, GameNews
from game.net.protocol.requests import Look
from game.net.protocol.table_state import TableState
from game.storage import writer_thread


def look(saved_seat: SavedSeat, at: ServerAddress | None = None) -> SavedSeat:
    """Updates a saved seat (this computer's record of a network game) with the server's latest players and moves.

    `at` is an address to ask in place of the invitation's. The result is written to disk and returned. Raises Refused.
    """
    try:
        with new_runner() as runner:
            seen = runner.run(_look(saved_seat, at or saved_seat.invitation.place))
    except ConnectionClosed:
        raise Refused(Problem.CONNECTION_LOST) from None
    except TimeoutError:
        raise Refused(Problem.NO_ANSWER) from None
    old, new = saved_seat.record, seen.record
    if new and new.is_over and not (old and old.id == new.id and old.is_over):
        seen = seen.noting(has_unseen_end=True)
    with suppress(OSError):  # The old file still holds a valid token.
        writer_thread.later(lambda: saved_seat_file.update(saved_seat, seen)).result()
    return seen


async def _look(saved_seat: SavedSeat, at: ServerAddress) -> SavedSeat:
    client_state = ClientState.resumed(saved_seat, saved_seat.invitation.place)
    async with await dial(at) as connection, asyncio.timeout(limits.PONG_SECONDS):
        await connection.send(encode(Look(saved_seat.invitation.code, saved_seat.token)))
        while not client_state.saved_seat:
            if isinstance(reply := client_state.read(await connection.recv()), ErrorReply):
                raise Refused(reply.problem)
            if isinstance(reply, TableState | GameNews):
                client_state.hear(reply)
    return client_state.saved_seat
