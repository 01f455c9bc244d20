"""One page of the hall."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.progress.archive import Archive
from game.progress.profiles import Profile
from game.progress.rating import Step
from game.progress.stats import Category, Tally
from game.scenes.scene import Scene
from game.ui.widgets import Widget

T = TypeVar("T")


class Viewing(NamedTuple):
    """Whose games are on show, and which of them."""

    archive: Archive
    profile: Profile
    category: Category

    @property
    def tally(self) -> Tally:
        return self.archive.person(self.profile.id).tally(self.category)

    @property
    def standing(self) -> Step | None:
        return self.archive.standing(self.profile.id, self.category.league)


class Room(Generic[T]):
    key: str
    icon: str
    name: str  # Marked with `N_`.
    by_category = False  # Whether it shows one category of games at a time.
    found: T  # What `gather` gave. The hall sets it, and `viewing`, before it asks for widgets.
    viewing: Viewing

    def __init__(self, hall: Scene) -> None:
        self.hall = hall

    def gather(self, archive: Archive) -> T:
        """What else the room needs, for every profile. It runs off the window's thread, so it may read the disk."""
        raise NotImplementedError

    def resume(self) -> None:
        """The hall has come to the top and shown its figures. Any earlier background work was cancelled."""

    def entered(self) -> None:
        """It has come into view, or `viewing` has changed."""

    def widgets(self, body: FRect, profile: Profile) -> Iterable[Widget]:
        """`body` is bare wood. Each control's key starts with the room's."""
        raise NotImplementedError

    def badge(self, profile: Profile) -> str:
        """A figure for the room's door."""
        return ""


class PlainRoom(Room[None]):
    """One that keeps the hall's first picture waiting for nothing but the archive."""

    def gather(self, archive: Archive) -> None:
        pass
