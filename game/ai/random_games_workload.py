"""The benchmark's workload: whole four-player games of random moves."""

from game.ai.engine import is_compiled
from game.rules import Deal, Game, Rules
from game.rules.deal import SplitMix64

_BATCH = 50_000  # Games in one call to the kernel. Ctrl+C takes effect only between calls.


def random_games(games: int) -> float:
    """Plays `games` four-player games of random moves, and returns the mean score of a player."""
    rules, total = Rules(), 0
    if is_compiled():
        from game.ai import compiled_kernel

        for start in range(0, games, _BATCH):
            total += compiled_kernel.random_games(rules, min(_BATCH, games - start), start)
    else:
        for seed in range(games):
            game, rng = Game.start(rules, Deal.shuffled(rules.players, seed)), SplitMix64(~seed)
            while moves := game.position.legal_moves:
                game = game.play(moves[rng.below(len(moves))])
            total += sum(score.total for score in game.position.scores)
    return total / (games * rules.players)
