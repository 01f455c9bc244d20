"""The comparison of two moves, which holds all the data that the search for an explanation may use."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from operator import sub
from statistics import fmean
from typing import TypeVar

from game.ai.remaining_moves import owed, still_to_pick
from game.ai.rollout_scores import Contrast, FinalScores, Shares, likeliest_shares
from game.coach.explaining.kingdom_measures import Goal, is_alive
from game.coach.explaining.sensible_play import BonusesInPlay, Outcome, best_outcome, stakes_of
from game.rules import Domino, Kingdom, Move, Pick, Position, Square
from game.rules.bonuses import MIDDLE_KINGDOM
from game.rules.quests import LOST_CORNER

T = TypeVar("T")

_TELLING_SHARE = 0.4


def is_significant(points: float, part: float) -> bool:
    """Whether a reason worth `points` is large enough to explain a difference of `part` points between two moves."""
    return points >= max(1, _TELLING_SHARE * part)


def numbers_of(dominoes: Iterable[Domino]) -> tuple[int, ...]:
    return tuple(domino.number for domino in dominoes)


@dataclass(frozen=True)
class Comparison:
    """A better and a worse move in the same position, with sample games played out after each."""

    position: Position
    better: Move
    worse: Move
    games: Contrast

    @property
    def seat(self) -> int:
        return self.position.mover

    @property
    def kingdom(self) -> Kingdom:
        return self.position.kingdoms[self.seat]

    @property
    def discards(self) -> int:
        return len(self.position.discards[self.seat])

    @property
    def stakes(self) -> BonusesInPlay:
        return stakes_of(self.position, self.seat)

    def offer(self, domino: Domino, seat: int | None = None) -> Outcome:
        """Returns how a seat, by default the mover's, would place a domino in its kingdom as it stands."""
        seat = self.seat if seat is None else seat
        return best_outcome(self.position.kingdoms[seat], [domino], stakes_of(self.position, seat))

    @property
    def choices(self) -> tuple[Domino, Domino]:
        """The better and the worse domino, where the moves are picks."""
        good, bad = (self.position.rules.dominoes[e.number] for e in (self.better, self.worse) if isinstance(e, Pick))
        return good, bad

    @cached_property
    def good(self) -> Kingdom:
        """The moving player's kingdom after the better of the two compared moves."""
        return self.position.play(self.better).kingdoms[self.seat]

    @cached_property
    def bad(self) -> Kingdom:
        """The moving player's kingdom after the worse of the two compared moves."""
        return self.position.play(self.worse).kingdoms[self.seat]

    def both(self, measure: Callable[[Kingdom], T]) -> tuple[T, T]:
        """Returns `measure` of the player's kingdom after the better move, and `measure` of it after the worse move."""
        return measure(self.good), measure(self.bad)

    @cached_property
    def held(self) -> tuple[Domino, ...]:
        """The dominoes that the mover has claimed, except the one being placed now, in the order of placing."""
        return owed(self.position, self.seat)[bool(self.position.in_hand) :]

    @property
    def picks_left(self) -> int:
        """The number of dominoes that the moving player will still pick in this round, after the current move."""
        return still_to_pick(self.position).count(self.seat) - isinstance(self.better, Pick)

    @property
    def turns_left(self) -> int:
        """The number of dominoes that the mover has yet to place, not counting the one that this move is about."""
        return len(self.held) + self.picks_left + self.position.rows_to_come * self.position.rules.kings_each

    def supply(self, count: Callable[[Sequence[Domino]], int]) -> float:
        """Returns how many of something, such as lake squares, can be expected on the dominoes open to the mover.

        Unseen dominoes count only by their chance of being offered, because some set-ups never deal them all.
        """
        position = self.position
        free = [slot.domino for slot in position.next_row if slot.seat is None and self.picks_left]
        free = [each for each in free if Pick(each.number) not in (self.better, self.worse)]
        offered = position.rows_to_come * position.rules.slots / max(1, len(position.unseen))
        return count([*self.held, *free]) + offered * count(position.unseen)

    @property
    def coming(self) -> list[Domino]:
        """The dominoes that the mover has claimed or should pick after the better move, in the order of placing."""
        return self.hand_with(self.picked(0))

    def hand_with(self, picked: Sequence[Domino]) -> list[Domino]:
        """Returns the dominoes that the mover has claimed plus those in `picked`, in the order of placing."""
        row = [slot.domino for slot in self.position.next_row]
        return sorted([*self.held, *picked], key=lambda domino: (domino in row, domino.number))

    @cached_property
    def castle_goal(self) -> Goal | None:
        """The bonus for a central castle or the quest for a cornered one, if it is in reach after both moves."""
        goals: list[Goal] = [MIDDLE_KINGDOM, LOST_CORNER]
        kept = (each for each in goals if all(self.both(partial(is_alive, each, discards=0))))
        return next((each for each in kept if each in self.goal_gains), None)

    @cached_property
    def shares(self) -> tuple[Shares, Shares]:
        """The dominoes that each player most often picks this round in simulated games, after each compared move.

        The result for the better move comes first.
        """
        return likeliest_shares(self.games.better), likeliest_shares(self.games.worse)

    def picked(self, side: int) -> list[Domino]:
        """Returns the unclaimed dominoes that the moving player is expected to pick in this round.

        `side` is 0 to assume the better of the two compared moves, and 1 to assume the worse.
        """
        row = (slot.domino for slot in self.position.next_row if slot.seat is None)
        return [domino for domino in row if domino.number in self.shares[side][self.seat]]

    def turns_gained(self, seat: int) -> int:
        """Returns how many places earlier a seat should pick next round after the better move than after the worse."""

        def waiting(shares: Shares) -> int:
            return sum(other < own for own in shares[seat] for share in shares for other in share)

        return waiting(self.shares[1]) - waiting(self.shares[0]) if self.position.rows_to_come else 0

    def gained(self, figure: Callable[[FinalScores], float]) -> float:
        """Returns how much higher `figure` averages in simulated games after the better move than after the worse.

        `figure` takes one number, such as a player's total, from the final scores of a game.
        """
        return fmean(map(figure, self.games.better)) - fmean(map(figure, self.games.worse))

    @cached_property
    def goal_gains(self) -> dict[Goal, float]:
        """The average points that the better move gains over the worse in each bonus and quest, the largest first."""
        goals: list[Goal] = [*self.position.rules.quests_in_play, *self.position.rules.bonuses]
        better, worse = (map(fmean, zip(*(game.goals for game in games), strict=True)) for games in self.games)
        return dict(sorted(zip(goals, map(sub, better, worse), strict=True), key=lambda each: -each[1]))

    def lit(self, *groups: Iterable[Square], seat: int | None = None) -> tuple[tuple[int, Square], ...]:
        """Returns the squares to highlight as sorted (seat, square) pairs. The seat is the mover's by default."""
        squares = sorted({square for group in groups for square in group})
        return tuple((self.seat if seat is None else seat, square) for square in squares)
