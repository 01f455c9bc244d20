"""Stand-ins for a person at a challenge. Like a person, none of them is shown the deck."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from game import ai
from game.ai.levels import LEVELS, HeuristicLevel
from game.ai.move_evaluation import POINT
from game.ai.remaining_moves import kingdoms_after
from game.ai.search import KernelEvaluator
from game.ai.search_limits import SearchLimits
from game.play.computer_moves import opponent_seed
from game.play.local_host import Host
from game.progress import campaign
from game.progress.campaign import SEAT, Challenge, Goal, GoalKind
from game.rules import Domino, Game, IllegalMove, Move, Pick, Player, Position, Record

Chooser = Callable[[Position], Move]

STUDENT = "student"
STAND_INS = (*ai.LADDER, STUDENT)

# What a step towards a goal is worth to the student, in points. Duke plays for the others already.
_PULL = {
    GoalKind.SIZE: 3.0,
    GoalKind.WORTH: 0.7,
    GoalKind.REGIONS: 5.0,
    GoalKind.CROWNS: 3.0,
    GoalKind.QUEST: 0.6,
    GoalKind.DISCARDS: -8.0,
    GoalKind.GIANTS: -8.0,
    GoalKind.RIVAL_SCORE: -0.7,
    GoalKind.RIVAL_WORTH: -0.7,
    GoalKind.RIVAL_DISCARDS: 8.0,
}
_LOST_GOAL = -15.0
_ABOUT_RIVALS = (GoalKind.RIVAL_SCORE, GoalKind.RIVAL_WORTH, GoalKind.RIVAL_DISCARDS)


def stand_in(name: str, challenge: Challenge, seed: int) -> Chooser:
    if name == STUDENT:
        return Student(challenge.goals, seed)
    return lambda position: ai.choose(position, name, seed, threads=1)


class Student:
    """Duke, once he has read the goals. He misjudges each move by up to `noise` points."""

    def __init__(self, goals: Iterable[Goal], seed: int, noise: float = 3) -> None:
        pulling = [goal for goal in goals if goal.kind in _PULL or goal.bonus]
        self._goals = list({replace(goal, number=0): goal for goal in pulling}.values())  # The hardest of a kind.
        self._rng, self._noise = random.Random(seed), noise

    def __call__(self, position: Position) -> Move:
        if not position.offers_a_choice:
            return position.legal_moves[0]
        duke = LEVELS[position.rules.size]["duke"]
        assert isinstance(duke, HeuristicLevel)
        appeal = {
            move: expected / POINT + self._pull_of(move, position) + self._rng.uniform(0, self._noise)
            for move, _points, expected in KernelEvaluator(position, SearchLimits(0, threads=1)).quick_ratings(duke)
        }
        return max(appeal, key=appeal.__getitem__)

    def _pull_of(self, move: Move, position: Position) -> float:
        if not self._goals:
            return 0
        if not isinstance(move, Pick):
            return _pull(self._goals, position.play(move))
        domino, pull = position.rules.dominoes[move.number], 0.0
        if own := [goal for goal in self._goals if goal.kind not in _ABOUT_RIVALS]:
            pull += max(_pull(own, after) for after in _if_given(position, SEAT, domino))
        if theirs := [goal for goal in self._goals if goal.kind in _ABOUT_RIVALS]:
            pull -= min(_pull(theirs, after) for after in _if_given(position, SEAT + 1, domino))
        return pull


def _pull(goals: Iterable[Goal], position: Position) -> float:
    def of(goal: Goal) -> float:
        if goal.bonus:
            return _LOST_GOAL * goal.progress(position).lost
        holes = len(position.kingdoms[SEAT].holes) if goal.kind is GoalKind.DISCARDS else 0
        have = goal.measure(position) + holes
        return _PULL[goal.kind] * (min(have, goal.need) if goal.kind is GoalKind.RIVAL_DISCARDS else have)

    return sum(map(of, goals))


def _if_given(position: Position, seat: int, domino: Domino) -> Iterator[Position]:
    """Each way in which a seat could lay a domino now, or else its discard."""
    kingdoms, discards = list(position.kingdoms), list(position.discards)
    for kingdom in kingdoms_after(position.kingdoms[seat], domino):
        kingdoms[seat] = kingdom
        discards[seat] += (domino.number,) * (kingdom is position.kingdoms[seat])
        yield replace(position, kingdoms=tuple(kingdoms), discards=tuple(discards))


class ChallengeTable:
    """Plays one challenge many times. A rival's reply depends on the moves alone, so each is worked out once."""

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self._start = campaign.start(challenge, Player(""))
        self._replies: dict[tuple[Move, ...], Move] = {}

    def play(self, choose: Chooser, game: Game | None = None) -> Game:
        """To the end, from the challenge's start or from a later moment."""
        game = game or self._start.game
        while not game.is_over:
            game = game.play(choose(game.position) if game.position.seat == SEAT else self._reply(game))
        return game

    def shares(self, name: str, seeds: range) -> list[float]:
        """How often a stand-in earns at least one star, at least two, and three."""
        games = (self.play(stand_in(name, self.challenge, seed)) for seed in seeds)
        earned = [self.challenge.stars_at(game.position) for game in games]
        return [sum(stars > level for stars in earned) / len(earned) for level in range(campaign.MOST_STARS)]

    def _reply(self, game: Game) -> Move:
        if game.moves not in self._replies:
            level, seed = self._start.players[game.position.mover].level, opponent_seed(replace(self._start, game=game))
            self._replies[game.moves] = ai.choose(game.position, level, seed, threads=1)
        return self._replies[game.moves]


def hosted(record: Record, moves: Iterable[Move]) -> Record:
    """The player's moves, made at the game's own host, until they or the game end. Raises IllegalMove."""
    host, line = Host(record), iter(moves)
    while not (game := host.record.game).is_over:
        if game.position.seat != SEAT:
            host.tick()
            time.sleep(0.0002)  # The rival thinks on another thread.
        elif move := next(line, None):
            host.submit(SEAT, len(game.moves), move)
        else:
            break
    return host.record


def is_proved(challenge: Challenge) -> bool:
    try:
        game = hosted(campaign.start(challenge, Player("")), challenge.proof).game
    except IllegalMove:
        return False
    return game.is_over and challenge.stars_at(game.position) == campaign.MOST_STARS
