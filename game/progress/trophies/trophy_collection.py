"""One person's collection of trophies, and how games and campaign stars add to it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from game.progress.profiles.household import Household
from game.progress.trophies.definitions import TROPHIES
from game.progress.trophies.trophy import SeatResult, Trophy
from game.progress.which_games_count import Counted, counts_towards
from game.storage.games.game_summary import GameSummary


class EarnedTrophy(NamedTuple):
    """The start time and the id of the game that earned a trophy."""

    started: datetime
    game: str | None  # It may have been deleted since.


@dataclass
class TrophyCollection:
    """The trophies that one person has earned, and their best progress towards the others."""

    earned: dict[str, EarnedTrophy] = field(default_factory=dict)  # By key. Unknown keys are kept.
    bests: dict[str, int] = field(default_factory=dict)  # How near each of the others has come.

    @property
    def held(self) -> list[Trophy]:
        return [trophy for trophy in TROPHIES if trophy.key in self.earned]

    def add_games(self, parts: Iterable[SeatResult]) -> None:
        """Adds the trophies earned by one person's game results, `parts`, which must come oldest first.

        It also records how close the person has come to each trophy that they lack.
        """
        everything = list(parts)
        unaided = [part for part in everything if not part.game.had_help(part.seat)]
        for trophy in TROPHIES:
            counted = everything if trophy.allows_help else unaided
            if trophy.measure and counted and trophy.key not in self.earned:
                amounts = list(map(trophy.measure, counted))
                self.bests[trophy.key] = max(amounts)
                if self.bests[trophy.key] >= trophy.need:
                    game = next(
                        part.game for part, amount in zip(counted, amounts, strict=True) if amount >= trophy.need
                    )
                    self.earned[trophy.key] = EarnedTrophy(game.started, game.id)

    def add_stars(self, wins: Iterable[tuple[EarnedTrophy, int]]) -> None:
        """Adds the trophies that are earned by collecting enough stars in the campaign.

        `wins` has a pair for each challenge: the start time and id of the person's best game at it, and the stars
        earned.
        """
        total = 0
        for earned, stars in sorted(wins, key=lambda win: win[0].started):
            total += stars
            for trophy in TROPHIES:
                if trophy.measure is None:
                    self.bests[trophy.key] = total
                    if total >= trophy.need:
                        self.earned.setdefault(trophy.key, earned)

    def absorb(self, other: "TrophyCollection") -> None:
        for key, earned in other.earned.items():
            self.earned[key] = min(self.earned.get(key, earned), earned, key=lambda each: each.started)
        for key, best in other.bests.items():
            self.bests[key] = max(self.bests.get(key, 0), best)


def earned_by(part: SeatResult) -> list[str]:
    """Returns the keys of the trophies that one person's result in a single game would earn."""
    collection = TrophyCollection()
    collection.add_games([part])
    return list(collection.earned)


def results_in(game: GameSummary) -> list[SeatResult]:
    """Returns the result of each person at this computer in a game, or none if the game cannot earn trophies."""
    if Counted.TROPHIES not in counts_towards(game):
        return []
    return [SeatResult.of(game, seat) for seat in range(len(game.players)) if game.is_complete_for(seat)]


def parts_by_profile(games: Iterable[GameSummary], household: Household) -> dict[str, list[SeatResult]]:
    found, ids = defaultdict(list), {}
    for game in games:
        for part in results_in(game):
            player = game.players[part.seat]
            if (known_as := (player.profile, player.name, player.character)) not in ids:
                ids[known_as] = household.unmerged_owner(player)
            found[ids[known_as]].append(part)
    return found


def merged(collections: Mapping[str, TrophyCollection], household: Household) -> dict[str, TrophyCollection]:
    """Returns the trophy collections by profile id, combining those of profiles that have been merged into one.

    Looking up an id that is not in the result gives an empty collection.
    """
    found: dict[str, TrophyCollection] = defaultdict(TrophyCollection)
    for id, collection in collections.items():
        found[household.current(id)].absorb(collection)
    return found
