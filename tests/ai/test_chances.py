"""The order of the analysed moves, and the chances to win that are shown."""

from dataclasses import replace
from pathlib import Path

import pytest

from game import ai
from game.ai import engine
from game.ai.levels import ANALYSIS
from game.ai.remaining_moves import is_solvable
from game.rules import Phase, Record, Rules
from game.rules.notation import parse_move
from tests.ai.engines import both_engines, needs_kernel, played_game, use_engine


def sample(name):
    return Record.from_bytes((Path(__file__).parent / name).read_bytes()).game


@needs_kernel
def test_a_move_that_the_search_dropped_stays_behind_those_that_it_kept(monkeypatch):
    """Three moves are dropped after 48 games, in which they happened to do better than the final leader did."""
    monkeypatch.setattr(engine, "ANALYSIS", replace(ANALYSIS, rows=30_000))  # As much work as `ms` 4000 allows.
    found = ai.analyse(sample("dropped_move.json").position, 10026)
    margins = {str(each.move): each.margin for each in found}
    assert str(found[0].move) == "place 0,-2 0,-1"
    assert found[0].margin > found[1].margin
    for dropped in ("place -1,1 0,1", "place -1,-1 0,-1", "place -1,-2 0,-2"):
        assert margins[dropped] < min(margins["place -1,-2 -1,-1"], margins["place -2,1 -1,1"])


@needs_kernel
def test_a_move_has_the_chance_of_the_position_after_it():
    """The search for the best move gave this one anything from 3% to 15%."""
    position, move = sample("two_players.json").positions[20], parse_move("place -2,1 -2,2")
    listed = engine.chances(position, 0, after=move, threads=1)
    assert listed == engine.chances(position.play(move), 0, threads=2)
    assert sum(listed) == pytest.approx(1)
    for seed in (1, 2, 3):
        assert engine.chances(position.play(move), seed) == pytest.approx(listed, abs=0.05)


@needs_kernel
def test_the_last_pick_of_a_round_is_measured_without_the_next_row():
    position = next(each for each in sample("two_players.json").positions if each.round == 1 and each.turn == 3)
    position = position.play(position.legal_moves[0])
    [pick] = position.legal_moves
    assert position.play(pick).phase is Phase.DEAL
    assert engine.chances(position.play(pick), 0) is None
    assert engine.chances(position, 0, after=pick) == engine.chances(position, 0)


@both_engines
def test_the_chances_at_the_end_are_the_result(compiled, monkeypatch):
    game = played_game(Rules(2), 1)
    use_engine(monkeypatch, compiled)
    result = tuple(float(rank == 1) for rank in game.position.ranks)
    assert engine.chances(game.position, 0) == engine.chances(game.positions[-2], 0, after=game.moves[-1]) == result
    assert engine.chances(game.positions[-4], 0) == ai.analyse(game.positions[-4], 0)[0].wins


def test_no_chance_is_given_where_it_cannot_be_measured(monkeypatch):
    games = (played_game(Rules(2, row=5, giants=True), seed) for seed in range(9))
    open_endings = (each for game in games for each in game.positions[:-1] if not each.rows_to_come)
    assert engine.chances(next(each for each in open_endings if not is_solvable(each)), 0) is None
    use_engine(monkeypatch, compiled=False)
    assert engine.chances(sample("two_players.json").positions[20], 0) is None
