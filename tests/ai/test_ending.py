"""The solver, held to a search that knows only the rules core."""

import json
from itertools import takewhile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import ai, coach
from game.ai.lookahead import known_rows
from game.rules import Phase, Record, Rules
from tests.ai.engines import needs_kernel, played_game
from tests.support import random_game, seeds

pytestmark = needs_kernel
ENDINGS = json.loads((Path(__file__).parent / "endings.json").read_bytes())
MOST_POSITIONS = 2500


class TooMany(Exception):
    pass


def brute_force(position, known):
    """The first seat's margin and share of the win, when each player wants the margin first. Raises TooMany."""
    if position not in known:
        if len(known) > MOST_POSITIONS:
            raise TooMany
        if position.phase is Phase.DEAL:
            known[position] = brute_force(position.show_row(domino.number for domino in position.unseen), known)
        elif position.legal_moves:
            ends = [brute_force(position.play(move), known) for move in position.legal_moves]
            known[position] = min(ends) if position.mover else max(ends)
        else:
            ranks, (first, second) = position.ranks, position.scores
            known[position] = first.total - second.total, (ranks[0] == 1) / ranks.count(1)
    return known[position]


def check_from_the_end(game):
    """Goes back from the last move for as long as brute force can follow, and returns the earliest position held."""
    held, known = None, {}
    for position in takewhile(known_rows, reversed(game.positions[:-1])):
        try:
            truth = {move: brute_force(position.play(move), known) for move in position.legal_moves}
        except TooMany:
            break
        found = ai.analyse(position, 0)
        assert {each.move: (each.margins[0], each.wins[0]) for each in found} == truth
        assert all(each.exact and each.noise == 0 for each in found)
        assert truth[ai.choose(position, "monarch", 0)] == (min if position.mover else max)(truth.values())
        held = position
    return held


@settings(max_examples=8)
@given(
    st.sampled_from([5, 7]),
    st.booleans(),
    st.booleans(),
    st.sampled_from([False, False, True]),
    seeds,
    st.integers(0, 9),
)
def test_the_solver_agrees_with_brute_force(size, middle_kingdom, harmony, sudden_end, seed, head_start):
    rules = Rules(2, size, 4, middle_kingdom, harmony, sudden_end)
    assert check_from_the_end(played_game(rules, seed, ("random", "squire"), head_starts=(head_start, 0)))


@pytest.mark.parametrize("case", ENDINGS)
def test_a_duels_last_row_is_known_before_it_is_shown(case):
    position = Record.from_json(case["game"]).game.position
    assert position.rows_to_come == 1
    assert {str(each.move): each.margin for each in ai.analyse(position, 0)} == case["margins"]
    for move in ai.choose(position, "monarch", 0), coach.hint(position).move:
        assert case["margins"][str(move)] == max(case["margins"].values())


@pytest.mark.parametrize("rules", [Rules(4), Rules(3, row=4), Rules(3, row=3), Rules(4, sudden_end=True)], ids=str)
def test_with_more_players_the_end_comes_out_as_foreseen(rules):
    misses = []
    for seed in range(6):
        game = played_game(rules, seed, ("duke",))
        position = next(each for each in game.positions if known_rows(each))
        forecast = ai.analyse(position, 0)[0]
        while position.legal_moves:
            position = position.play(ai.choose(position, "monarch", 0))
            if position.phase is Phase.DEAL:
                position = position.show_row(domino.number for domino in position.unseen)
        totals = [score.total for score in position.scores]
        misses.append(abs(totals.pop(forecast.seat) - max(totals) - forecast.margin))
    assert misses.count(0) >= 4  # A rival with two equal moves may take the other.


def test_an_ending_too_wide_to_solve_is_still_answered(monkeypatch):
    monkeypatch.setattr("game.ai.ending._MOST_WORK", 100)
    position = next(each for each in random_game(Rules(2, 7), 1).positions if known_rows(each))
    found = ai.analyse(position, 0)
    assert {each.move for each in found} == set(position.legal_moves)
    assert not any(each.exact for each in found)
