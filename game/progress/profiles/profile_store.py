"""Stores the profiles as facts, and creates any that only a saved game knows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.play.player_names import COLOURS
from game.progress.profiles.household import FACES, Household, Profile, kept_name
from game.progress.profiles.prize_castles import PRIZE_CASTLES
from game.rules import Player, Record
from game.storage.fact_store import Fact, FactStore
from game.storage.games.game_queries import GameQueries
from game.storage.games.game_store import GameStore
from game.storage.games.seat_claims import FIRST_SEATS, SEATS, claim_facts, old_id, token
from game.storage.games.sqlite_index import ProgressCallback, ignore_progress

PROFILE = "profile"  # Each field of a profile is a fact of its own, so changes on two computers are both kept.
DELETED = "deleted"
NOT_SAME = "not-same"  # The player has said that two profiles with one name are different people.
GUESSED, IMPORTED = 0, 1  # The ranks of fields that come from a saved game or an older file. Any edit outranks them.

_FIELDS = ("name", "character", "colour", "merged_into", "hidden")

Change = Callable[[Household], Household]


class ProfileStore:
    """Reads and changes the profiles. Only `known`, `change_later` and `note_different` suit the window's thread."""

    def __init__(self, facts: FactStore, game_store: GameStore, game_queries: GameQueries) -> None:
        self.known = Household()  # The profiles as they were last read or changed.
        self.has_met_everyone = False  # Whether the saved games have been searched for players in this run.
        self._facts, self._game_store, self._game_queries = facts, game_store, game_queries

    def stored(self) -> Household:
        """Reads the profiles without searching the saved games."""
        with self._facts.lock:
            aliases = self._game_store.claims().aliases
            deletions = {aliases.get(fact.profile, fact.profile): fact.value for fact in self._facts.read(DELETED)}
            deleted = frozenset(id for id, is_deleted in deletions.items() if is_deleted is True)
            fields: dict[str, dict[str, Any]] = defaultdict(dict)
            for fact in self._facts.read(PROFILE):
                fields[aliases.get(fact.profile, fact.profile)][fact.key] = fact.value
            ids = sorted(fields.keys() - deleted, key=lambda id: (_place(fields[id]), id))
            found = Household(tuple(_profile(id, fields[id], aliases) for id in ids), deleted, aliases)
            self.known = self.known if found == self.known else found
            return self.known

    def household(self, progress: ProgressCallback = ignore_progress) -> Household:
        """Gives every person in the saved games a profile, and returns all the profiles. This may take a while."""
        household = self.adopt(self._game_queries.people(progress))
        self.has_met_everyone = True
        return household

    def adopt(self, games: Iterable[tuple[str, Sequence[Player]]]) -> Household:
        """Creates the profiles that these games' players lack, and claims the seats that name no profile.

        Each game is given as its id and its players, the latest first.
        """
        listed = list(games)
        with self._facts.lock:
            before, claims = self.stored(), self._game_store.claims()
            seats = [(id, player) for id, players in listed for player in claims.identified(id, players)]
            people = list(dict.fromkeys(player for _id, player in seats if player.is_here))
            after = before.with_players(people)
            owners, tokens = {player: after.unmerged_owner(player) for player in people}, defaultdict(list)
            for id, player in seats:
                if id and (old := old_id(player)) and player.profile not in after:
                    tokens[owners[player]].append(token(id, old))
            facts = list(profile_facts(before, after, GUESSED))
            for owner, own in tokens.items():
                facts += claim_facts(SEATS if owner in before else FIRST_SEATS, owner, own)
            self._facts.add(facts)
            return self.stored()

    def owner_in(self, record: Record, seat: int) -> str:
        """Returns the id under which to store what one seat of a game has earned. It creates the profile if need be."""
        household = self.adopt([(record.id or "", record.players)])
        return household.unmerged_owner(self._game_store.identified(record).players[seat])

    def change(self, change: Change) -> Household:
        """Applies a change to the stored profiles, and returns the result."""
        with self._facts.lock:
            before = self.stored()
            self._facts.add(self._facts.new_fact(*fact[:4]) for fact in profile_facts(before, change(before), 0))
            return self.stored()

    def change_later(self, change: Change) -> None:
        self._facts.later(lambda: self.change(change))

    def choose_castle(self, profile: Profile, castle: str | None) -> Household:
        """Stores a profile's choice of castle, and the profile itself if it is new."""
        return self.change(
            lambda household: household.with_players([profile.player()]).changing(profile.id, castle=castle)
        )

    def id_for(self, player: Player) -> str:
        """Returns at once the id under which to store a player's progress. A missing profile is created later."""
        profile = self.known.profile_of(player)
        if profile.id not in self.known:
            self.change_later(lambda household: household.with_players([profile.player()]))
        return profile.id

    def unresolved_namesakes(self) -> list[tuple[Profile, Profile]]:
        """Returns the pairs of profiles with one name, except those that the player has said are different people."""
        answered = {fact.key for fact in self._facts.read(NOT_SAME)}
        return [pair for pair in self.stored().namesakes if _pair_key(*pair) not in answered]

    def note_different(self, one: Profile, other: Profile) -> None:
        self._facts.add_later([Fact(NOT_SAME, "", _pair_key(one, other), True)])


def profile_facts(before: Household, after: Household, rank: int) -> Iterator[Fact]:
    """Yields a fact for each field of a profile that differs between two states of the household."""
    old = {profile.id: profile for profile in before.everyone}
    for place, profile in enumerate(after.everyone):
        if profile.id not in old:
            yield Fact(PROFILE, profile.id, "place", place, rank)
        for key in _FIELDS:
            if profile.id not in old or getattr(old[profile.id], key) != getattr(profile, key):
                # When two old copies disagree, the one with a name has the later word.
                is_blank = key == "name" and profile.is_nameless
                yield Fact(PROFILE, profile.id, key, getattr(profile, key), GUESSED if is_blank else rank)
        if profile.castle != (old[profile.id].castle if profile.id in old else None):
            yield Fact(PROFILE, profile.id, "castle", profile.castle, rank)


def _pair_key(one: Profile, other: Profile) -> str:
    return " ".join(sorted((one.id, other.id)))


def _place(fields: dict[str, Any]) -> int:
    return place if isinstance(place := fields.get("place"), int) else 0


def _profile(id: str, fields: dict[str, Any], aliases: dict[str, str]) -> Profile:
    """Builds a profile from its stored fields. A field that makes no sense takes its default."""
    into = fields.get("merged_into")
    profile = Profile(id, kept_name(str(fields.get("name") or "")), hidden=fields.get("hidden") is True)
    return replace(
        profile,
        character=fields["character"] if fields.get("character") in FACES else profile.character,
        colour=fields["colour"] if fields.get("colour") in COLOURS else profile.colour,
        castle=fields["castle"] if fields.get("castle") in tuple(PRIZE_CASTLES) else None,
        merged_into=aliases.get(into, into) if isinstance(into, str) else None,
    )
