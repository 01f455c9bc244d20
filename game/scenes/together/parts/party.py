"""The people at this computer who are about to join a table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _
from game.net.state import Visitor
from game.play.characters import CHARACTERS
from game.play.names import MAX_NAME, NAMELESS, is_nameless
from game.rules.options import SEAT_COUNTS
from game.rules.record import HUMAN
from game.scenes.scene import Scene
from game.scenes.together.parts.fields import name_field
from game.table.cast import portrait_of
from game.ui import theme
from game.ui.geometry import across, centred, down, rows
from game.ui.widgets import Button, Sprite, Widget

_FACES = [character.key for character in CHARACTERS[HUMAN]]
_MOST = max(SEAT_COUNTS) - 1


class Party:
    def __init__(self, name: str, character: str | None) -> None:
        self.people = [
            Visitor("" if is_nameless(name) else name[:MAX_NAME], character if character in _FACES else _FACES[0])
        ]

    @property
    def visitors(self) -> list[Visitor]:
        return [replace(person, name=person.name.strip() or NAMELESS) for person in self.people]

    def widgets(self, scene: Scene, room: FRect) -> Iterator[Widget]:
        people, add = down(room, 0, 46, gap=12)
        count = len(self.people)
        people = centred(people.center, people.width, min(people.height, 280 * count))
        for index, cell in enumerate(rows(people, count, 10)):
            yield from self._person(scene, cell, index)
        if count < _MOST:
            yield Button(add, "add", _("Another player here"), self._add, theme.SLIM, "plus")

    def _person(self, scene: Scene, cell: FRect, index: int) -> Iterator[Widget]:
        person, (picture, name) = self.people[index], down(cell, 0, 46, gap=6)
        face = centred(picture.center, min(picture.height, picture.width - 112))
        yield Sprite(face, portrait_of(person.character or _FACES[0]))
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
        return [face for face in _FACES if face not in taken]

    def _add(self) -> None:
        self.people.append(Visitor("", self._free_faces()[0]))

    def _set_name(self, index: int, name: str) -> None:
        self.people[index] = replace(self.people[index], name=name)

    def _step_face(self, index: int, step: int) -> None:
        own = self.people[index].character or _FACES[0]
        free = self._free_faces(own)
        self.people[index] = replace(self.people[index], character=free[(free.index(own) + step) % len(free)])
