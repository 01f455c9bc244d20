"""The frame of the hall: whose it is, the doors to its rooms, and which games they show."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _
from game.progress.archive import Archive
from game.progress.profiles import Household, Profile
from game.progress.stats import Category
from game.scenes.context import Context
from game.scenes.faces import face_row
from game.scenes.hall.bonuses import BonusRoom
from game.scenes.hall.calendar import CalendarRoom
from game.scenes.hall.gallery import GalleryRoom
from game.scenes.hall.house import HouseRoom
from game.scenes.hall.ladder import LadderRoom
from game.scenes.hall.parts.banner import banner
from game.scenes.hall.parts.categories import category_controls
from game.scenes.hall.parts.door import Door
from game.scenes.hall.progress import ProgressRoom
from game.scenes.hall.room import Room, Viewing
from game.scenes.hall.trophies import TrophyRoom
from game.scenes.menus.parts.listing import ListingPage
from game.shell.intents import Action, Intent
from game.storage.index import Progress
from game.ui import theme
from game.ui.geometry import across, down, inset, rows
from game.ui.widgets import Panel, Widget

ROOMS = (LadderRoom, ProgressRoom, GalleryRoom, TrophyRoom, BonusRoom, HouseRoom, CalendarRoom)

_TURNS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1, Action.DECK: -1, Action.KINGDOMS: 1}  # The last two: the triggers.


class HallScene(ListingPage):
    def __init__(self, context: Context, room: str = ROOMS[0].key, profile: str | None = None) -> None:
        super().__init__(context)
        self.rooms: dict[str, Room[Any]] = {each.key: each(self) for each in ROOMS}
        self.room = self.rooms[room]
        self.viewing: Viewing | None = None
        self._profile = profile

    @classmethod
    def for_rehearsal(cls, context: Context) -> "HallScene":
        """Its first room with no games in it, which reads nothing and has nearly all the same art."""
        hall = cls(context)
        hall.rooms = {hall.room.key: hall.room}
        hall._view(Archive.of((), Household()), Profile(""))
        return hall

    def title(self) -> str:
        return _("Records")

    @property
    def is_ready(self) -> bool:
        return self.viewing is not None or self.is_slow

    def shown(self) -> None:
        self.read(self._gather, self._show)

    def _gather(self, progress: Progress) -> tuple[Archive, list[object]]:
        archive = self.data.archivist.archive(progress)
        return archive, [room.gather(archive) for room in self.rooms.values()]

    def _show(self, gathered: tuple[Archive, list[object]]) -> None:
        archive, figures = gathered
        for room, found in zip(self.rooms.values(), figures, strict=True):
            room.found = found
        household = archive.household
        profile = household.profile(self._profile) if self._profile else household.profile_of(self.settings.player)
        if (profile.hidden or not self._profile) and household.profiles and profile not in household.profiles:
            profile = household.profiles[0]
        self._view(archive, profile)
        for room in self.rooms.values():
            room.resume()

    def _view(self, archive: Archive, profile: Profile, category: Category | None = None) -> None:
        """Another person is shown in the same league, if they have played in it, so that the two compare."""
        person, before = archive.person(profile.id), self.viewing
        if category is None and before and before.profile.id == profile.id:
            category = before.category
        elif category is None:
            is_shared = before is not None and before.category.league in person.leagues
            category = person.category_in(before.category.league if before and is_shared else person.latest)
        self._profile, self.viewing = profile.id, Viewing(archive, profile, category)
        for room in self.rooms.values():
            room.viewing = self.viewing
        self.room.entered()

    def _choose(self, profile: Profile) -> None:
        if self.viewing:
            self._view(self.viewing.archive, profile)

    def _enter(self, key: str) -> None:
        self.room = self.rooms[key]
        self.room.entered()

    def handle(self, intent: Intent) -> None:
        if self.viewing and isinstance(intent, Action) and intent in _TURNS:
            keys = list(self.rooms)
            self._enter(keys[(keys.index(self.room.key) + _TURNS[intent]) % len(keys)])
            self.form.focus = f"room-{self.room.key}"
            self.devices.play_sound("click")
        else:
            super().handle(intent)

    def listing(self, body: FRect, corner: FRect) -> Iterator[Widget]:
        if not (viewing := self.viewing):
            yield from self.nothing(body, _("Your games cannot be read."))
            return
        side, floor = across(body, 246, 0, gap=12)
        portrait, faces, doors = down(side, 250, 54, 0, gap=10)
        yield from banner(portrait, viewing, partial(self.go.profiles.edit, viewing.profile.id))
        yield Panel(faces, theme.HOLLOW)
        everyone = partial(self.go.profiles.choose, self._choose)
        household = viewing.archive.household.meeting([viewing.profile.player()])
        yield from face_row(inset(faces, 3, 5), household, viewing.profile.id, self._choose, everyone)
        for rect, room in zip(rows(doors, len(self.rooms), 5), self.rooms.values(), strict=True):
            is_open, enter = room is self.room, partial(self._enter, room.key)
            badge = room.badge(viewing.profile)
            yield Door(rect, f"room-{room.key}", _(room.name), room.icon, badge, is_open, enter, default=is_open)
        if self.room.by_category:
            beside_back = FRect(body.x + 146, corner.y, 310, corner.height)
            choose = partial(self._view, viewing.archive, viewing.profile)
            yield from category_controls(beside_back, corner, viewing, choose)
        yield from self.room.widgets(floor, viewing.profile)
