"""Each person's rating, worked out from the saved games so that it cannot drift from them."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from enum import Enum
from functools import cache
from statistics import fmean
from typing import NamedTuple

from game.ai.level_ratings import MARKS, Skill, mark_of
from game.i18n import N_
from game.play.seat_controllers import skill_of
from game.progress.profiles.household import Household
from game.progress.rating.kalman_update import UNKNOWN, Duel, StrengthEstimate, updated
from game.progress.rating.scale import League, Scale, scale_of
from game.progress.what_counts import Counted, counts_towards
from game.rules import Player, Rules
from game.rules.game_kind import ChallengeGame, Owner
from game.storage.games.game_summary import GameSummary

__all__ = ["FIRST_RATING", "MARKS", "League", "RatingStep", "Ratings", "Unrated", "ratings", "why_unrated"]

FIRST_RATING = 1000
_NEW_LEAGUE = 0.4  # The variance that a change of league adds.
_SETTLED = 0.125  # A variance, which about ten close games reach.


class RatingStep(NamedTuple):
    """What one game did to one person's rating in its league."""

    id: str
    started: datetime
    rules: Rules
    before: int
    rating: int
    provisional: bool
    is_first: bool = False  # Then `before` is only a guess, and the change is nothing that was gained or lost.

    @property
    def league(self) -> League:
        return League.of(self.rules)

    @property
    def change(self) -> int:
        return self.rating - self.before


class Unrated(Enum):
    """Why a game moves no rating."""

    UNFINISHED = N_("Not rated: the game is not over")
    FRIENDS = N_("Not rated: a friend's game")
    CHALLENGE = N_("Not rated: a challenge")
    ASSISTED = N_("Not rated")  # The game's own note says that it was assisted.
    NOBODY = N_("Not rated: nobody here played")
    ONESELF = N_("Not rated: each player needs a name of their own")
    NO_RIVAL = N_("Not rated: friends elsewhere have no rating here")


class Ratings:
    """Takes games, the oldest first."""

    def __init__(self, household: Household, summaries: Iterable[GameSummary] = ()) -> None:
        self.histories: dict[str, list[RatingStep]] = {}  # By profile, with every league in it.
        self._household = household
        self._beliefs: dict[tuple[str, League], StrengthEstimate] = {}
        for summary in summaries:
            self.add(summary)

    def rating(self, profile: str, league: League) -> int:
        """As the next game will find it."""
        return scale_of(league).rating(self._belief(profile, league).strength)

    def of_table(self, players: Sequence[Player], league: League) -> int:
        """The mean of the people here, which is what a minstrel plays at."""
        found = [self.rating(owner, league) for owner in self._household.owners(players) if owner]
        return round(fmean(found)) if found else FIRST_RATING

    def add(self, game: GameSummary) -> Mapping[int, RatingStep]:
        """The steps that it makes, by seat."""
        owners = self._household.owners(game.players)
        if _objection(game, owners):
            return {}
        league, people = League.of(game.rules), _people(owners)
        scale, steps = scale_of(league), {}
        table = {seat: self._belief(profile, league) for seat, profile in people.items()}
        for seat, player in enumerate(game.players):
            if not player.is_human:
                table[seat] = _fixed(skill_of(player), scale)
        for seat, profile in people.items():
            after = self._beliefs[profile, league] = _after(game, seat, table, scale)
            was, now = scale.rating(table[seat].strength), scale.rating(after.strength)
            is_first = profile not in self.histories
            steps[seat] = RatingStep(game.id, game.started, game.rules, was, now, after.variance > _SETTLED, is_first)
            self.histories.setdefault(profile, []).append(steps[seat])
        return steps

    def _belief(self, profile: str, league: League) -> StrengthEstimate:
        """In a new league, a person begins with the rating that they last had in another."""
        if known := self._beliefs.get((profile, league)):
            return known
        if not (history := self.histories.get(profile)):
            return StrengthEstimate(scale_of(league).strength(FIRST_RATING), UNKNOWN)
        last = history[-1]
        return StrengthEstimate(
            scale_of(league).strength(last.rating), self._beliefs[profile, last.league].variance + _NEW_LEAGUE
        )


def ratings(summaries: Iterable[GameSummary], household: Household) -> dict[str, list[RatingStep]]:
    return Ratings(household, summaries).histories


def why_unrated(game: GameSummary, household: Household) -> Unrated | None:
    return _objection(game, household.owners(game.players))


def _objection(game: GameSummary, owners: Sequence[str | None]) -> Unrated | None:
    if Counted.RATING not in counts_towards(game) or not any(owners):
        reasons = {
            Unrated.UNFINISHED: not game.finished,
            Unrated.FRIENDS: game.owner is Owner.FRIEND,
            Unrated.CHALLENGE: isinstance(game.kind, ChallengeGame),
            Unrated.NOBODY: not any(owners),
        }
        return next((reason for reason, applies in reasons.items() if applies), Unrated.ASSISTED)
    people = len(_people(owners))
    if people > 1 or (people and not all(player.is_human for player in game.players)):
        return None
    return Unrated.ONESELF if people < sum(map(bool, owners)) else Unrated.NO_RIVAL


def _people(owners: Sequence[str | None]) -> dict[int, str]:
    """By seat. A profile that holds two seats may be two people, so it is left out."""
    return {seat: owner for seat, owner in enumerate(owners) if owner and owners.count(owner) == 1}


@cache
def _fixed(skill: Skill, scale: Scale) -> StrengthEstimate:
    return StrengthEstimate(scale.strength(mark_of(skill)))


def _after(game: GameSummary, seat: int, table: Mapping[int, StrengthEstimate], scale: Scale) -> StrengthEstimate:
    own, duels = table[seat], []
    for other, rival in table.items():
        if other != seat:
            spread = scale.spread((own.strength + rival.strength) / 2)
            outcome = (game.ranks[seat] < game.ranks[other]) - (game.ranks[seat] > game.ranks[other])
            head_start = game.players[seat].head_start - game.players[other].head_start
            duels.append(
                Duel(rival, outcome, abs(game.totals[seat] - game.totals[other]) / spread, head_start / spread)
            )
    after = updated(own, duels)
    return after if after.strength > 0 else StrengthEstimate(0, after.variance)  # No worse than playing at random.
