"""The part of the joining screen that sets up the players at this computer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _
from game.net.protocol.table_state import Visitor
from game.play.player_names import MAX_NAME, NAMELESS
from game.progress.profiles.household import FACES, Household, Profile
from game.progress.profiles.profile_store import Change
from game.rules import Player
from game.rules.options import SEAT_COUNTS
from game.scenes.framework.scene import Scene
from game.scenes.multiplayer.parts.text_fields import name_field
from game.scenes.widgets.profile_picker import face_row
from game.table.player_views import portrait_of
from game.ui import theme
from game.ui.geometry import across, centred, down, rows
from game.ui.widgets import Button, Sprite, Widget

_MOST = max(SEAT_COUNTS) - 1


class JoiningPlayers:
    """The editable list of the people at this computer who will join a network game, with names and portraits."""

    def __init__(self, first: Player, household: Household) -> None:
        self._household = household
        self.people = [_visitor(household.profile_of(first))]
        self._chosen_faces: set[str | None] = set()  # Faces that were chosen by hand.
        self._first: Player | None = first  # None once a player has been edited.

    def meet(self, household: Household) -> None:
        """Stores `household`, this computer's freshly loaded profiles, and updates the first joining player from it.

        That player is left unchanged if the user has already edited any of the joining players.
        """
        self._household = household
        if self._first:
            self.people[0] = _visitor(household.profile_of(self._first))

    def settled(self) -> tuple[list[Visitor], Change]:
        """Returns the players to send in the join request, and a function that creates or updates their profiles."""
        visitors = [replace(person, name=person.name.strip() or NAMELESS) for person in self.people]
        players = [Player(each.name, character=each.character, profile=each.profile) for each in visitors]

        def change(household: Household) -> Household:
            household = household.with_players(players)
            for player in players:
                face = {"character": player.character} if player.character in chosen_faces else {}
                household = household.changing(household.owner(player), hidden=False, **face)
            return household

        chosen_faces = set(self._chosen_faces)
        return visitors, change

    def widgets(self, scene: Scene, room: FRect) -> Iterator[Widget]:
        people, add = down(room, 0, 46, gap=12)
        count = len(self.people)
        people = centred(people.center, people.width, min(people.height, 330 * count))
        for index, cell in enumerate(rows(people, count, 10)):
            yield from self._person(scene, cell, index)
        if count < _MOST:
            yield Button(add, "add", _("Another player here"), self._add, theme.SLIM, "plus")

    def _person(self, scene: Scene, cell: FRect, index: int) -> Iterator[Widget]:
        person, has_faces = self.people[index], len(self.people) <= 2
        picture, name, *faces = down(cell, 0, *[46] * (1 + has_faces), gap=6)
        choose = partial(self._seat, index)
        everyone = partial(scene.go.profiles.choose, choose)
        if has_faces:
            yield from face_row(faces[0], self._household, person.profile, choose, everyone, f"face-{index}")
        else:
            button, name = across(name, 42, 0, gap=6)
            yield Button(button, f"face-{index}-more", "", everyone, theme.SLIM, "people", tip=_("All players"))
        face = centred(picture.center, min(picture.height, picture.width - 112))
        yield Sprite(face, portrait_of(person.character or FACES[0]))
        for step, icon, x in ((-1, "left", face.left - 32), (1, "right", face.right + 32)):
            change = partial(self._step_face, index, step)
            yield Button(
                centred((x, face.centery), 44, 40), f"{icon}-{index}", "", change, theme.SLIM, icon, repeats=True
            )
        if index:
            name, cross = across(name, 0, 40, gap=6)
            remove = partial(self.people.pop, index)
            yield Button(cross, f"remove-{index}", "", remove, theme.SLIM, "cross", tip=_("Remove this player"))
        yield name_field(scene, name, f"name-{index}", person.name, partial(self._set_name, index))

    def _free_faces(self, own: str | None = None) -> list[str]:
        taken = {person.character for person in self.people} - {own}
        return [face for face in FACES if face not in taken]

    def _add(self) -> None:
        self.people.append(Visitor("", self._free_faces()[0], self._household.called("").id))

    def _seat(self, index: int, profile: Profile) -> None:
        """Puts a profile at `index` in the list. If it is already in the list, the two players swap places."""
        before, self._first = self.people[index], None
        self.people = [before if person.profile == profile.id else person for person in self.people]
        self.people[index] = _visitor(profile)

    def _set_name(self, index: int, name: str) -> None:
        meant, face, self._first = self._household.called(name), self.people[index].character, None
        if face not in self._chosen_faces and (
            meant.id in self._household or self.people[index].profile in self._household
        ):
            face = meant.character
        self.people[index] = Visitor(name, face, meant.id)

    def _step_face(self, index: int, step: int) -> None:
        own = self.people[index].character or FACES[0]
        free = self._free_faces(own)
        self.people[index] = replace(self.people[index], character=free[(free.index(own) + step) % len(free)])
        self._chosen_faces.add(self.people[index].character)
        self._first = None


def _visitor(profile: Profile) -> Visitor:
    return Visitor("" if profile.is_nameless else profile.name[:MAX_NAME], profile.character, profile.id)
