"""Stand-ins for a person at a challenge. Like a person, none of them is shown the deck."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace

from game import ai
from game.play.computer_moves import opponent_seed
from game.play.local_host import Host
from game.progress import campaign
from game.progress.campaign import SEAT, Challenge
from game.progress.campaign.coaching.goal_player import GoalPlayer
from game.rules import Game, IllegalMove, Move, Player, Position, Record

Chooser = Callable[[Position], Move]

STUDENT = "student"
STAND_INS = (*ai.LADDER, STUDENT)


def stand_in(name: str, challenge: Challenge, seed: int) -> Chooser:
    if name == STUDENT:
        return GoalPlayer(challenge.goals, seed)
    return lambda position: ai.choose(position, name, seed, threads=1)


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
