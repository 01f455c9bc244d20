"""The people of the house, and whose each seat of a saved game is.

An id never changes. The first person to bear a name gets the id that the name itself gives, so a game that holds only
names finds its people with no file to consult, and goes on finding them after they are renamed.
"""

import hashlib
import itertools
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from game.play.characters import CHARACTERS
from game.play.player_names import COLOURS, MAX_NAME, NAMELESS, clean_name, display_name
from game.rules import Player
from game.rules.record import HUMAN

FACES = tuple(character.key for character in CHARACTERS[HUMAN])
NOBODY = "nobody"  # Owns the seat of an opponent that a person took over from a replay.

_GIVEN_FACES = (FACES[0], *FACES[4:], *FACES[1:4])  # An animal suits anybody, where a princess may not.
_OPPONENTS = {character.key for cast in CHARACTERS.values() for character in cast} - set(FACES)
_COMMAS_BELOW = str.maketrans("şţ", "șț")  # Older Romanian keyboards type cedillas.


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    name: str = NAMELESS
    character: str = FACES[0]
    colour: str = COLOURS[0]
    merged_into: str | None = None  # It is kept whole, so that the two can be parted again.
    hidden: bool = False

    @property
    def is_nameless(self) -> bool:
        return not name_key(self.name)

    @property
    def shown_name(self) -> str:
        return display_name(self.name)

    def player(self) -> Player:
        return Player(self.name, colour=self.colour, character=self.character, profile=self.id)


@dataclass(frozen=True)
class Household:
    everyone: tuple[Profile, ...] = ()  # With those that are hidden or merged.

    @cached_property
    def profiles(self) -> tuple[Profile, ...]:
        """Those to choose from, in an order that stays."""
        return tuple(each for each in self._people if not each.hidden)

    @property
    def hidden(self) -> tuple[Profile, ...]:
        return tuple(each for each in self._people if each.hidden)

    def __contains__(self, id: object) -> bool:
        return id in self._by_id

    def current(self, id: str) -> str:
        """Follows merges. A circle of them, which only a hand could write, ends at its least id."""
        path: list[str] = []
        while (profile := self._by_id.get(id)) and profile.merged_into in self._by_id:
            if id in path:
                return min(path[path.index(id) :])
            path.append(id)
            id = profile.merged_into
        return id

    def profile(self, id: str) -> Profile:
        """An id that nobody here has gets a nameless one."""
        return self._by_id.get(self.current(id)) or Profile(id)

    def owner(self, player: Player) -> str:
        """The id of a person who sat at this computer."""
        id = id_in(player)
        if id not in (player.profile, NOBODY) and id not in self and (namesake := self.named(player.name)):
            return namesake.id
        return self.current(id)

    def unmerged_owner(self, player: Player) -> str:
        """The id to store, so that two who are parted again each take back their own."""
        return id_in(player) if id_in(player) in self else self.owner(player)

    def owners(self, players: Sequence[Player]) -> tuple[str | None, ...]:
        """By seat; None for an opponent or a friend elsewhere. One id may hold two seats, as after a merge."""
        return tuple(self.owner(player) if player.is_here else None for player in players)

    def profile_of(self, player: Player) -> Profile:
        return self.meeting([player]).profile(self.owner(player))

    def up_to_date(self, player: Player) -> Player:
        """Under the name that they bear today, and with their character if the game, from version 1.0, has none."""
        profile = self.profile_of(player) if player.is_here else None
        if profile is None or profile.id == NOBODY:
            return player
        if player.character is None and profile.id in self:
            player = replace(player, character=profile.character)
        if profile.name == kept_name(player.name):
            return player
        return replace(player, name=profile.name, profile=self.unmerged_owner(player))

    def recognised(self, outsider: Player) -> Player:
        """In a game from another computer only the name means anything here."""
        namesake = self.named(outsider.name) if outsider.is_here else None
        return replace(outsider, profile=namesake.id if namesake else None)

    def named(self, name: str) -> Profile | None:
        """Whoever bears the name today, hidden or not."""
        return self._by_name.get(name_key(name))

    def called(self, name: str) -> Profile:
        """Who is meant by a name that is typed today: its bearer, or a newcomer, who has nobody's past."""
        return self.named(name) or self.newcomer(name)

    def newcomer(self, name: str) -> Profile:
        id = next(id for turn in itertools.count() if (id := _id_of(name, turn)) not in self)
        return _newcomer(id, Player(name), self.profiles)

    def merged_into(self, id: str) -> tuple[Profile, ...]:
        return tuple(each for each in self.everyone if each.id != id and self.current(each.id) == id)

    def meeting(self, players: Iterable[Player]) -> "Household":
        """With a profile for each stranger among these players, who come latest first."""
        strangers: dict[str, Profile] = {}
        for player in players:
            if player.is_here and (id := id_in(player)) not in self and id not in strangers and id != NOBODY:
                stranger, owner = _newcomer(id, player, (*self.profiles, *strangers.values())), self.owner(player)
                strangers[id] = stranger if owner == id else replace(stranger, merged_into=owner)
        return Household((*self.everyone, *strangers.values())) if strangers else self

    def keeping(self, profile: Profile) -> "Household":
        """With this profile added, or in place of the one with its id."""
        return Household(tuple((self._by_id | {profile.id: replace(profile, name=kept_name(profile.name))}).values()))

    def changing(self, id: str, **changes: Any) -> "Household":
        return self.keeping(replace(self.profile(id), **changes)) if id in self else self

    def merging(self, id: str, into: str) -> "Household":
        leaving, staying = self.profile(id), self.profile(into)
        if leaving.id == staying.id:
            return self
        return self.keeping(replace(leaving, merged_into=staying.id)).keeping(replace(staying, hidden=False))

    def parting(self, id: str) -> "Household":
        """Undoes a merge. Games that were played since then stay with the other. A name now taken gets a number."""
        if id not in self or self.current(id) == id:
            return self
        part = self._by_id[id]
        numbered = (f"{part.name[: MAX_NAME - 3].rstrip()} {number}" for number in itertools.count(2))
        name = next(name for name in itertools.chain([part.name], numbered) if not self.named(name))
        return self.keeping(replace(part, name=name, merged_into=None, hidden=False))

    @cached_property
    def _by_id(self) -> dict[str, Profile]:
        return {each.id: each for each in self.everyone}

    @cached_property
    def _people(self) -> tuple[Profile, ...]:
        return tuple(each for each in self.everyone if self.current(each.id) == each.id)

    @cached_property
    def _by_name(self) -> dict[str, Profile]:
        return {name_key(each.name): each for each in reversed((*self.profiles, *self.hidden))}


@lru_cache(1024)
def name_key(name: str) -> str:
    """Alike for names that differ only in capitals, spaces or the way that a letter was typed; "" for no name."""
    key = unicodedata.normalize("NFKC", clean_name(name)).casefold().translate(_COMMAS_BELOW)
    return "" if key == NAMELESS.casefold() else key


@lru_cache(1024)
def _id_of(name: str, turn: int = 0) -> str:
    """Saved games and ledgers hold these, so every version must give the same."""
    return hashlib.sha256(f"{turn} {name_key(name)}".encode()).hexdigest()[:12]


def id_in(player: Player) -> str:
    """As the game has it, before any merge."""
    return player.profile or (NOBODY if player.character in _OPPONENTS else _id_of(player.name))


def kept_name(name: str) -> str:
    return clean_name(name) if name_key(name) else NAMELESS


def least_worn(others: Sequence[Profile], table: Sequence[Player] = ()) -> tuple[str, str]:
    """A character and a colour that set somebody apart: from those at the table first, and then from the others."""
    faces, colours = [each.character for each in others], [each.colour for each in others]
    return (
        min(_GIVEN_FACES, key=lambda face: (any(each.character == face for each in table), faces.count(face))),
        min(COLOURS, key=lambda colour: (any(each.colour == colour for each in table), colours.count(colour))),
    )


def _newcomer(id: str, player: Player, others: Sequence[Profile]) -> Profile:
    """In version 1.0 a colour was a seat's, and nobody had a character, so such a colour is kept only if it is free."""
    face, colour = least_worn(others)
    played_in = (player.colour or "").strip().lower()
    if played_in in COLOURS and (player.character in FACES or all(each.colour != played_in for each in others)):
        colour = played_in
    return Profile(id, kept_name(player.name), player.character if player.character in FACES else face, colour)
