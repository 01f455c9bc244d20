"""A quick player who knows a challenge's goals. Like a person, it is not shown the deck."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.ai.engine import quick_estimates
from game.ai.remaining_moves import kingdoms_after
from game.progress.campaign.goals import SEAT, Goal, GoalKind
from game.rules import Domino, Move, Pick, Position
from game.rules.treasures.blocks import unopened_blocks

# What a step towards a goal is worth, in points. Duke plays for the other kinds of goal already.
_PULL = {
    GoalKind.SIZE: 3.0,
    GoalKind.WORTH: 0.7,
    GoalKind.REGIONS: 5.0,
    GoalKind.CROWNS: 3.0,
    GoalKind.QUEST: 0.6,
    GoalKind.DISCARDS: -8.0,
    GoalKind.GIANTS: -8.0,
    GoalKind.GEMS: 12.0,
    GoalKind.RIVAL_SCORE: -0.7,
    GoalKind.RIVAL_WORTH: -0.7,
    GoalKind.RIVAL_DISCARDS: 8.0,
}
_LOST_GOAL = -15.0
_ABOUT_RIVALS = (GoalKind.RIVAL_SCORE, GoalKind.RIVAL_WORTH, GoalKind.RIVAL_DISCARDS)


class GoalPlayer:
    """Duke with a preference for moves that help the goals. It misjudges each move by up to `noise` points."""

    def __init__(self, goals: Iterable[Goal], seed: int = 0, noise: float = 3) -> None:
        pulling = [goal for goal in goals if goal.kind in _PULL or goal.bonus]
        self._goals = list({replace(goal, number=0): goal for goal in pulling}.values())  # The hardest of a kind.
        self._rng, self._noise = random.Random(seed), noise

    def __call__(self, position: Position) -> Move:
        if not position.offers_a_choice:
            return position.legal_moves[0]
        appeal = {
            move: estimate + self.pull_of(move, position) + self._rng.uniform(0, self._noise)
            for move, estimate in quick_estimates(position).items()
        }
        return max(appeal, key=appeal.__getitem__)

    def pull_of(self, move: Move, position: Position) -> float:
        """Returns how well the goals stand after a move, in points. Only differences between moves mean anything."""
        if not self._goals:
            return 0
        if not isinstance(move, Pick):
            return _pull(self._goals, position.play(move))
        domino, pull = position.rules.dominoes[move.number], 0.0
        if own := [goal for goal in self._goals if goal.kind not in _ABOUT_RIVALS]:
            pull += max(_pull(own, after) for after in if_given(position, SEAT, domino))
        if theirs := [goal for goal in self._goals if goal.kind in _ABOUT_RIVALS]:
            pull -= min(_pull(theirs, after) for after in if_given(position, SEAT + 1, domino))
        return pull


def _pull(goals: Iterable[Goal], position: Position) -> float:
    def of(goal: Goal) -> float:
        if goal.bonus:
            return _LOST_GOAL * goal.progress(position).lost
        have = goal.measure(position) + _foreseen(goal, position)
        return _PULL[goal.kind] * (min(have, goal.need) if goal.kind is GoalKind.RIVAL_DISCARDS else have)

    return sum(map(of, goals))


def _foreseen(goal: Goal, position: Position) -> int:
    """Returns what the player's kingdom is about to add to a goal's count: a discard for a gap, a gem for a block."""
    kingdom = position.kingdoms[SEAT]
    if goal.kind is GoalKind.GEMS:
        return min(position.supply.left, len(unopened_blocks(kingdom, [square for square, _face in kingdom.land[-2:]])))
    return len(kingdom.holes) if goal.kind is GoalKind.DISCARDS else 0


def if_given(position: Position, seat: int, domino: Domino) -> Iterator[Position]:
    """Yields the position after each way in which a seat could place a domino now, or else after its discard."""
    kingdoms, discards = list(position.kingdoms), list(position.discards)
    for kingdom in kingdoms_after(position.kingdoms[seat], domino):
        kingdoms[seat] = kingdom
        discards[seat] += (domino.number,) * (kingdom is position.kingdoms[seat])
        yield replace(position, kingdoms=tuple(kingdoms), discards=tuple(discards))
