"""The description of a table that has been found on the home network."""

from dataclasses import dataclass

from game.net.protocol.invitation import ServerAddress


@dataclass(frozen=True, slots=True)
class NearbyTable:
    id: str
    name: str  # Its creator's.
    place: ServerAddress
    seats: int
    free: int
    is_other_version: bool = False
