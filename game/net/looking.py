"""A look at a table, for the list of games. The seat is not taken, so nobody there notices."""

import asyncio
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from game.net import limits, tickets
from game.net.dialling import dial
from game.net.problems import Problem, Refused
from game.net.replies import ErrorReply, GameNews
from game.net.requests import Look
from game.net.sitting import Sitting
from game.net.state import TableState
from game.net.tickets import Ticket
from game.net.wire import encode
from game.storage import writer


def look(ticket: Ticket) -> Ticket:
    """Raises Refused."""
    try:
        seen = asyncio.run(_look(ticket))
    except ConnectionClosed:
        raise Refused(Problem.CONNECTION_LOST) from None
    except TimeoutError:
        raise Refused(Problem.NO_ANSWER) from None
    with suppress(OSError):  # The old ticket opens the same seat.
        writer.later(lambda: tickets.keep(seen)).result()
    return seen


async def _look(ticket: Ticket) -> Ticket:
    sitting = Sitting.resumed(ticket, ticket.invitation.place)
    async with await dial(sitting.place.urls()) as connection, asyncio.timeout(limits.PONG_SECONDS):
        await connection.send(encode(Look(ticket.invitation.code, ticket.token)))
        while not sitting.ticket:
            if isinstance(reply := sitting.read(await connection.recv()), ErrorReply):
                raise Refused(reply.problem)
            if isinstance(reply, TableState | GameNews):
                sitting.hear(reply)
    return sitting.ticket
