"""Running a test on the compiled engine, on the fallback, or on both."""

import pytest

from game import ai
from game.ai import engine, python_evaluator
from game.rules import Deal, Game

needs_kernel = pytest.mark.skipif(not ai.is_compiled(), reason="the kernel is not compiled")
both_engines = pytest.mark.parametrize("compiled", [pytest.param(True, marks=needs_kernel), False])


def use_engine(monkeypatch, compiled):
    """The fallback gets all the time that it wants, so that a busy machine cannot change its moves."""
    monkeypatch.setattr(engine, "_COMPILED", compiled)
    monkeypatch.setattr(python_evaluator, "MOST_MS", None)


def played_game(rules, seed, levels=("knight",), moves=None, head_starts=()):
    game = Game.start(rules, Deal.for_rules(rules, seed), head_starts)
    while not game.is_over and len(game.moves) != moves:
        game = game.play(ai.choose(game.position, levels[game.position.mover % len(levels)], seed))
    return game


def last_round(game):
    """The indices of the moves that were made with no row left to pick from."""
    return [index for index in range(len(game.moves)) if not game.positions[index].next_row]


def best_margins(position):
    """Each move's margin with best play on all sides, by trying every line on the rules core."""

    def final_totals(position):
        if not position.legal_moves:
            return [score.total for score in position.scores]
        ends = (final_totals(position.play(move)) for move in position.legal_moves)
        return max(ends, key=lambda totals: totals[position.mover])

    def margin(totals):
        return totals.pop(position.mover) - max(totals)

    return {move: margin(final_totals(position.play(move))) for move in position.legal_moves}
