"""The hall of records, and the ways out of it."""

from typing import TYPE_CHECKING, Protocol

from game.progress.rating_scale import League

if TYPE_CHECKING:
    from game.progress.profiles import Profile


class HallRoutes(Protocol):
    def room(self, key: str, profile: str | None = None) -> None: ...
    def game(self, id: str) -> None: ...
    def todays_deal(self, profile: "Profile") -> None: ...
    def play_against(self, rival: "Profile | str | None", profile: "Profile", league: "League") -> None: ...
