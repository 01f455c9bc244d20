"""Two moves side by side: all that the search for a fact may consult."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import sub
from statistics import fmean
from typing import TypeVar

from game.ai.final_scores import Contrast, FinalScores, Shares, likeliest_shares
from game.ai.remaining_moves import owed, still_to_pick
from game.coach.explaining.kingdom_measures import Goal
from game.rules import Domino, Kingdom, Move, Pick, Position, Square

T = TypeVar("T")

_TELLING_SHARE = 0.4


def tells(points: float, part: float) -> bool:
    """Whether so many points go a fair way to account for a part."""
    return points >= max(1, _TELLING_SHARE * part)


@dataclass(frozen=True)
class Comparison:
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

    @cached_property
    def good(self) -> Kingdom:
        return self.position.play(self.better).kingdoms[self.seat]

    @cached_property
    def bad(self) -> Kingdom:
        return self.position.play(self.worse).kingdoms[self.seat]

    def both(self, measure: Callable[[Kingdom], T]) -> tuple[T, T]:
        return measure(self.good), measure(self.bad)

    @cached_property
    def held(self) -> tuple[Domino, ...]:
        """The mover's claimed dominoes, but for the one in hand, in the order in which they will be laid."""
        return owed(self.position, self.seat)[bool(self.position.in_hand) :]

    @property
    def picks_left(self) -> int:
        """In the open row, after this move."""
        return still_to_pick(self.position).count(self.seat) - isinstance(self.better, Pick)

    @property
    def turns_left(self) -> int:
        """The dominoes that the mover has yet to lay, beside the one that this move is about."""
        return len(self.held) + self.picks_left + self.position.rows_to_come * self.position.rules.kings_each

    @cached_property
    def to_come(self) -> tuple[Domino, ...]:
        position = self.position
        free = [slot.domino for slot in position.next_row if slot.seat is None and self.picks_left]
        free = [each for each in free if Pick(each.number) not in (self.better, self.worse)]
        return (*self.held, *free, *(position.unseen if position.rows_to_come else ()))

    @cached_property
    def shares(self) -> tuple[Shares, Shares]:
        """How the open row is most often shared out after each move."""
        return likeliest_shares(self.games.better), likeliest_shares(self.games.worse)

    def picked(self, side: int) -> list[Domino]:
        """What the mover is expected to take from now on in the open row: after the better move, or the worse."""
        row = (slot.domino for slot in self.position.next_row if slot.seat is None)
        return [domino for domino in row if domino.number in self.shares[side][self.seat]]

    def turns_gained(self, seat: int) -> int:
        """How many places sooner a seat's kings are expected to pick next round, after the better move."""

        def waiting(shares: Shares) -> int:
            return sum(other < own for own in shares[seat] for share in shares for other in share)

        return waiting(self.shares[1]) - waiting(self.shares[0]) if self.position.rows_to_come else 0

    def gained(self, figure: Callable[[FinalScores], float]) -> float:
        """How much higher a figure ends after the better move."""
        return fmean(map(figure, self.games.better)) - fmean(map(figure, self.games.worse))

    @cached_property
    def goal_gains(self) -> dict[Goal, float]:
        """The largest first."""
        goals: list[Goal] = [*self.position.rules.quests_in_play, *self.position.rules.bonuses]
        better, worse = (map(fmean, zip(*(game.goals for game in games), strict=True)) for games in self.games)
        return dict(sorted(zip(goals, map(sub, better, worse), strict=True), key=lambda each: -each[1]))

    def lit(self, *groups: Iterable[Square], seat: int | None = None) -> tuple[tuple[int, Square], ...]:
        squares = sorted({square for group in groups for square in group})
        return tuple((self.seat if seat is None else seat, square) for square in squares)
