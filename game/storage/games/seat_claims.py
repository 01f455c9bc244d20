"""Records which profile owns each seat in the games that do not say so themselves.

Version 1.0 stored only names, and version 2.0 stored ids that were the same for a name on every computer. Once folders
are combined, neither tells two people apart. So the first computer to see such a game claims its seats for a profile.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.play.characters import CHARACTERS
from game.play.player_names import version_2_id
from game.rules import Player
from game.rules.record import HUMAN
from game.storage.fact_store import Fact, FactStore

SEATS = "seats"  # A claim for a profile that already existed.
FIRST_SEATS = "first-seats"  # A claim for a profile that was created because of these seats.

_OLD_ID = re.compile("[0-9a-f]{12}")
_OPPONENTS = {character.key for kind, cast in CHARACTERS.items() if kind != HUMAN for character in cast}
_TOKENS_IN_A_FACT = 20_000


def is_taken_over(player: Player) -> bool:
    """Whether this is a computer opponent's seat that a person took over in a replay. It belongs to no profile."""
    return not player.profile and player.character in _OPPONENTS


def old_id(player: Player) -> str | None:
    """Returns the id that version 2.0 would give a person here, or None if the seat needs no claim."""
    if not player.is_here or is_taken_over(player):
        return None
    if player.profile:
        return player.profile if _OLD_ID.fullmatch(player.profile) else None
    return version_2_id(player.name)


def token(game: str, old: str) -> str:
    """Returns the word that stands for one person's seat in one game. No name can be read from it."""
    return hashlib.sha256(f"{old} {game}".encode("utf-8", "replace")).hexdigest()[:14]


def claim_facts(kind: str, profile: str, tokens: Iterable[str]) -> Iterator[Fact]:
    """Yields the facts that claim these seats for a profile."""
    listed = sorted(set(tokens))
    for start in range(0, len(listed), _TOKENS_IN_A_FACT):
        text = " ".join(listed[start : start + _TOKENS_IN_A_FACT])
        yield Fact(kind, profile, token(text, ""), text)


class SeatClaims:
    """All the claims that are known at one moment."""

    def __init__(self, facts: FactStore) -> None:
        # Two profiles that were each created for the same seat are one person. This maps one's id to the other's.
        self.aliases: dict[str, str] = {}
        self._owners: dict[str, str] = {}
        for kind in (FIRST_SEATS, SEATS):
            for fact in facts.read(kind):
                for each in str(fact.value).split():
                    if (owner := self._owners.setdefault(each, fact.profile)) != fact.profile and kind == FIRST_SEATS:
                        self._join(owner, fact.profile)

    def owner(self, game: str, old: str) -> str | None:
        """Returns the profile that has claimed a seat. A copy of a game's file, with a longer name, counts too."""
        if not self._owners:
            return None
        ends = (len(game), *(match.start() for match in re.finditer(r"[ ._(]|-(?=\D)", game)))
        return next(filter(None, (self._owners.get(token(game[:end], old)) for end in ends)), None)

    def identified(self, game: str, players: Sequence[Player]) -> tuple[Player, ...]:
        """Returns a game's players, with a profile id for each seat that has been claimed."""
        return tuple(
            replace(player, profile=owner) if (old := old_id(player)) and (owner := self.owner(game, old)) else player
            for player in players
        )

    def _join(self, one: str, other: str) -> None:
        kept, dropped = sorted(self.aliases.get(id, id) for id in (one, other))
        if kept != dropped:
            self.aliases = {id: kept if to == dropped else to for id, to in self.aliases.items()} | {dropped: kept}
