"""Works out which person each profile id of version 2.0 stands for.

Those ids were derived from names, so every computer's first player has the same one. What tells two people apart is
their games: an old id stands for a known profile only if that profile has already claimed one of its games.
"""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.play.player_names import COLOURS, name_key
from game.progress.profiles.household import FACES, Household, Profile
from game.progress.upgrade.old_files import OldProfile, OldProgress
from game.rules import Player
from game.storage.fact_store import Fact
from game.storage.games.seat_claims import FIRST_SEATS, SEATS, SeatClaims, claim_facts, old_id, token


@dataclass
class _Person:
    """One person in the old files, with the games that show who they are."""

    old: str
    entry: OldProfile | None
    seats: dict[str, Player] = field(default_factory=dict)  # By game id, latest first: those not yet claimed.
    evidence: set[str] = field(default_factory=set)  # The games in which the old files say that they earned something.
    id: str = ""


class OldIdentities:
    """Matches the people in the old files with profiles, and creates the profiles that are missing."""

    def __init__(
        self, old: OldProgress, games: Sequence[tuple[str, Sequence[Player]]], known: Household, claims: SeatClaims
    ) -> None:
        """`games` are the ids and players of the household's games, latest first."""
        self.household, self.claims = known, list[Fact]()
        self._claims, self._games = claims, dict(games)
        self._people: dict[str, list[_Person]] = defaultdict(list)  # By old id. The first is the main file's.
        for entry in old.profiles:
            if all(name_key(entry.name) != _name_of(each) for each in self._people[entry.id]):
                self._people[entry.id].append(_Person(entry.id, entry))
        for game, player, id in self._unclaimed_seats():
            self._namesake(id, player.name).seats[game] = player
        for people in self._people.values():
            # Two names for one id are two people only if each has played. Otherwise one copy has a rename.
            main, *others = people
            people[1:] = [each for each in others if each.seats and main.seats]
            for each in others if not main.seats else ():
                main.seats |= each.seats
        for result in (*old.stars, *old.trophies, *old.daily):
            if result.profile:
                self._person(result.profile, result.game).evidence |= {result.game} if result.game else set()
        fingerprint = repr(old.profiles)
        for person in self._everyone():
            self._settle(person, fingerprint)
        self._restore_merges(known)

    def owner(self, old: str | None, game: str | None = None) -> str | None:
        """Returns the new id of whoever earned something in a game under an old id, or None if that is not known."""
        if old is None:
            player = self._games.get(game or "", [None])[0]
            return self.owner_of(player, game) if player else None
        return (game and self._claims.owner(game, old)) or (self._person(old, game).id or None)

    def owner_of(self, player: Player, game: str | None = None) -> str | None:
        """Returns the new id of a player in an old game or the old settings, or None if they have no profile."""
        if (old := old_id(player)) is None:
            return player.profile if player.profile in self.household else None
        id = self._id_in_files(old, player)
        return (game and self._claims.owner(game, old)) or (self._person(id, game).id if id in self._people else None)

    @property
    def first_person(self) -> str | None:
        """The new id of the first person in the old files."""
        return next((each.id for each in self._everyone() if each.id in self.household), None)

    def _everyone(self) -> list[_Person]:
        return [person for people in self._people.values() for person in people]

    def _unclaimed_seats(self) -> Iterator[tuple[str, Player, str]]:
        for game, players in self._games.items():
            for player in players:
                if (old := old_id(player)) and not self._claims.owner(game, old):
                    yield game, player, self._id_in_files(old, player)

    def _id_in_files(self, old: str, player: Player) -> str:
        """Version 2.0 gave a game with only a name to whoever had since taken that name, if it had no other owner."""
        if player.profile or old in self._people:
            return old
        return next(
            (each.old for each in self._everyone() if each.entry and _name_of(each) == name_key(player.name)), old
        )

    def _namesake(self, old: str, name: str) -> _Person:
        main = self._person(old, None)
        return next((each for each in self._people[old] if each.entry and _name_of(each) == name_key(name)), main)

    def _person(self, old: str, game: str | None) -> _Person:
        people = self._people[old] = self._people[old] or [_Person(old, None)]
        return next((each for each in people if game in each.seats), people[0])

    def _settle(self, person: _Person, fingerprint: str) -> None:
        """Finds a person's existing profile, or else creates one, and claims their games for it."""
        old, claims = person.old, self._claims
        by_name, by_file = f"name {_name_of(person)}", f"file {fingerprint}"
        clues = [*sorted(person.evidence), *([] if person.seats or person.evidence else [by_file, by_name])]
        known = next(filter(None, (claims.owner(clue, old) for clue in clues)), old if old in self.household else None)
        tokens = [token(game, old_id(player) or old) for game, player in person.seats.items()]
        tokens += [token(game, old) for game in person.evidence if not claims.owner(game, old)]
        person.id = self.household.aliases.get(known, known) if known else os.urandom(8).hex()
        if not known:
            self.household = self.household.with_profile(self._new_profile(person))
        self.claims += claim_facts(
            SEATS if known else FIRST_SEATS, person.id, tokens or [token(by_file, old)] * (not known)
        )
        self.claims += claim_facts(SEATS, person.id, [token(by_name, old)] * (not claims.owner(by_name, old)))

    def _new_profile(self, person: _Person) -> Profile:
        latest = replace(next(iter(person.seats.values()), Player("")), profile=person.id)
        guess = self.household.with_players([latest]).profile(person.id)
        if not (entry := person.entry):
            return guess
        character = entry.character if entry.character in FACES else FACES[0]
        return Profile(
            person.id,
            entry.name,
            character,
            entry.colour if entry.colour in COLOURS else COLOURS[0],
            None,
            entry.hidden,
        )

    def _restore_merges(self, known: Household) -> None:
        for person in self._everyone():
            into = person.entry.merged_into if person.entry else None
            if into and into in self._people and person.id in self.household and person.id not in known:
                own = next(each for each in self.household.everyone if each.id == person.id)
                self.household = self.household.with_profile(replace(own, merged_into=self._people[into][0].id))


def _name_of(person: _Person) -> str:
    return name_key(person.entry.name if person.entry else next(iter(person.seats.values()), Player("")).name)
