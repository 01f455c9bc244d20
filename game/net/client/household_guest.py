"""Guests on phones or other computers who belong to the host's household, so that their games count there."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from game.net.protocol.table_state import SeatStatus, TableState
from game.play import assistance
from game.rules import Record


class HouseholdGuest(Struct, frozen=True):
    """A guest whom the host has seated as a profile. It keeps the name and face with which they joined."""

    seat: int
    profile: str  # The id, which is never sent.
    name: str
    character: str | None = None


def still_seated(guests: Sequence[HouseholdGuest], table: TableState) -> tuple[HouseholdGuest, ...]:
    """Leaves out those who have left the lobby, so that the next person in their seat does not get their profile."""
    taken = {n for n, seat in enumerate(table.seats) if seat.player.is_human and seat.presence is not SeatStatus.FREE}
    return tuple(guest for guest in guests if guest.seat in taken)


def with_profiles(record: Record, guests: Sequence[HouseholdGuest], table: TableState) -> Record:
    """Returns a network game as it is stored here, with these guests as people at this computer."""
    profiles = {guest.seat: guest.profile for guest in still_seated(guests, table)}
    players = tuple(
        replace(player, profile=profiles[seat], elsewhere=False) if seat in profiles else player
        for seat, player in enumerate(record.players)
    )
    counted = assistance.with_help(replace(record, players=players), (n for n in profiles if table.seats[n].was_minded))
    # A host who resigns closes the table. With a guest still playing here, that game would never be over.
    return counted if counted.is_over == record.is_over else record
