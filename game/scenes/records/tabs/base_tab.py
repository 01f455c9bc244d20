"""One page of the hall."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from pygame import FRect

from game.progress.profiles.household import Profile
from game.progress.stats.stats_cache import StatsSnapshot
from game.scenes.framework.scene import Scene
from game.scenes.records.parts.selection import RecordsSelection
from game.ui.widgets import Widget

T = TypeVar("T")


class RecordsTab(Generic[T]):
    key: str
    icon: str
    name: str  # Marked with `N_`.
    by_category = False  # Whether it shows one category of games at a time.
    found: T  # What `gather` gave. The hall sets it, and `selection`, before it asks for widgets.
    selection: RecordsSelection

    def __init__(self, screen: Scene) -> None:
        self.screen = screen

    def gather(self, stats: StatsSnapshot) -> T:
        """What else the room needs, for every profile. It runs off the window's thread, so it may read the disk."""
        raise NotImplementedError

    def resume(self) -> None:
        """The hall has come to the top and shown its figures. Any earlier background work was cancelled."""

    def entered(self) -> None:
        """It has come into view, or `selection` has changed."""

    def widgets(self, body: FRect, profile: Profile) -> Iterable[Widget]:
        """`body` is bare wood. Each control's key starts with the room's."""
        raise NotImplementedError

    def badge(self, profile: Profile) -> str:
        """A figure for the room's door."""
        return ""


class PlainTab(RecordsTab[None]):
    """One that keeps the hall's first picture waiting for nothing but the archive."""

    def gather(self, stats: StatsSnapshot) -> None:
        pass
