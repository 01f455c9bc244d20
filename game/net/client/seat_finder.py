"""Connects a pasted link with the seats that this computer already has. Everything here waits for the disk."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from websockets.exceptions import ConnectionClosed

from game.net.client import saved_seat_file
from game.net.client.open_socket import dial
from game.net.client.saved_seat_file import SavedSeat
from game.net.protocol import limits
from game.net.protocol.encoding import encode
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.invitation import Invitation, ServerAddress, ServerUrl
from game.net.protocol.replies import ErrorReply, read_reply
from game.net.protocol.requests import Look
from game.net.protocol.table_state import Visitor
from game.storage import writer_thread


def note_server(url: ServerUrl, earlier_line: str) -> None:
    """Gives a server's saved seats its new address, now that `url` replaces the server's URL in `earlier_line`.

    A server whose seats have no pin is recognised by its key, which is the same in both URLs.
    """
    try:
        earlier = ServerUrl.find(earlier_line)
    except Refused:
        earlier = url
    _move_seats(url.place, earlier.place if earlier.key == url.key else url.place)


def _move_seats(place: ServerAddress, earlier: ServerAddress) -> list[SavedSeat]:
    """Saves a new address in each seat at the host that was at `earlier`. Returns all that are not hosted here."""
    saved_seats = [saved_seat for saved_seat in saved_seat_file.all_saved_seats() if not saved_seat.is_hosted_here]
    for number, saved_seat in enumerate(saved_seats):
        is_there = any(_is_same_host(saved_seat.invitation.place, each) for each in (place, earlier))
        if is_there and (moved := _moved(saved_seat, place)) != saved_seat:
            saved_seats[number] = moved
            with suppress(OSError):  # Pasting an invitation has the same effect.
                writer_thread.later(partial(saved_seat_file.keep, moved)).result()
    return saved_seats


async def seat_at(invitation: Invitation, visitors: Sequence[Visitor]) -> SavedSeat | None:
    """Returns the seat that these people already have at an invitation's table, with the invitation's address.

    Somebody else at this computer is given none while the table has room, so that they can take a seat of their own.
    Raises Refused if the host has to be asked, and cannot be reached.
    """
    saved_seats = _move_seats(invitation.place, invitation.place)
    for saved_seat in sorted(saved_seats, key=lambda each: not _belongs_to(each, visitors)):
        if not (_belongs_to(saved_seat, visitors) or saved_seat.table.is_full):
            continue
        if saved_seat.invitation.code == invitation.code:
            return _moved(saved_seat, invitation.place)
        # Until the game begins, a table gets a new code whenever a seat is freed.
        may_have_new_code = not saved_seat.record and _is_same_host(saved_seat.invitation.place, invitation.place)
        if may_have_new_code and await _accepts(invitation, saved_seat.token):
            return saved_seat
    return None


def _moved(saved_seat: SavedSeat, place: ServerAddress) -> SavedSeat:
    invitation = saved_seat.invitation
    return replace(saved_seat, invitation=replace(invitation, place=invitation.place.moved_to(place)))


def _belongs_to(saved_seat: SavedSeat, visitors: Sequence[Visitor]) -> bool:
    names = {saved_seat.table.players[seat].name.casefold() for seat in saved_seat.seats}
    profiles = set(filter(None, saved_seat.profiles))
    return any(visitor.name.casefold() in names or visitor.profile in profiles for visitor in visitors)


def _is_same_host(one: ServerAddress, other: ServerAddress) -> bool:
    return one.pin == other.pin if one.pin else one == other


async def _accepts(invitation: Invitation, token: str) -> bool:
    """Asks a host whether a token that it gave out belongs to the table of this invitation. Raises Refused."""
    try:
        async with await dial(invitation.place) as connection, asyncio.timeout(limits.PONG_SECONDS):
            await connection.send(encode(Look(invitation.code, token)))
            return not isinstance(read_reply(await connection.recv()), ErrorReply)
    except (ConnectionClosed, TimeoutError):
        raise Refused(Problem.CONNECTION_LOST) from None
