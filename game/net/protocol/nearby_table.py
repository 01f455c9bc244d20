"""The description of a table that has been found on the home network."""

from dataclasses import dataclass

from game.net.protocol.invitation import ServerAddress


@dataclass(frozen=True, slots=True)
class NearbyTable:
    """A table that is announced on the home network: who created it, where it is, and how many seats are free."""

    id: str
    name: str  # The name of the player who created the table.
    place: ServerAddress
    seats: int
    free: int
    is_other_version: bool = False
