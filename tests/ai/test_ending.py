"""The solver, held to a search that knows only the rules core."""

import json
from itertools import takewhile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import ai, coach
from game.ai.remaining_moves import known_rows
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


def surprises(position, foreseen=None):
    """Plays on to the end, and yields the round, the seat and its gain wherever a player finds more than was foreseen.

    A player's equal moves can be far from equal for the others, so each end that they lead to is followed.
    """
    if position.phase is Phase.DEAL:
        position = position.show_row(domino.number for domino in position.unseen)
    if not position.legal_moves:
        totals = [score.total for score in position.scores]
        assert foreseen == tuple(own - max(totals[:seat] + totals[seat + 1 :]) for seat, own in enumerate(totals))
        return
    found = ai.analyse(position, 0)
    best = {each.move: each.margins for each in found if (each.margin, each.win) == (found[0].margin, found[0].win)}
    chosen = ai.choose(position, "monarch", 0)
    assert chosen in best
    if foreseen and foreseen not in best.values():
        assert foreseen in [each.margins for each in found]
        yield position.round, position.mover, found[0].margin - foreseen[position.mover]
    ends = {margins: move for move, margins in best.items()} | {best[chosen]: chosen}
    for margins, move in ends.items():
        yield from surprises(position.play(move), margins)


# Looking ahead, the solver never lets a player give up points for nothing but a change in the last picks. On their own
# turn they may find that it pays. In round 10 the solver had dropped the placement as outdone by another, and in
# round 11 it had taken the last two dominoes to be laid for the most points.
KNOWN_SURPRISES = {
    (Rules(4), 3): [(10, 3, 1)],
    (Rules(3, row=4), 0): [(11, 1, 2)],
    (Rules(3, row=4), 5): [(10, 1, 8), (10, 2, 1)],
    (Rules(4, sudden_end=True), 4): [(11, 2, 4)],
}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", [Rules(4), Rules(3, row=4), Rules(3, row=3), Rules(4, sudden_end=True)], ids=str)
def test_with_more_players_the_end_comes_out_as_foreseen(rules, seed):
    position = next(each for each in played_game(rules, seed, ("duke",)).positions if known_rows(each))
    assert list(surprises(position)) == KNOWN_SURPRISES.get((rules, seed), [])


def test_an_ending_too_wide_to_solve_is_still_answered(monkeypatch):
    monkeypatch.setattr("game.ai.endgame_solver._MOST_WORK", 100)
    position = next(each for each in random_game(Rules(2, 7), 1).positions if known_rows(each))
    found = ai.analyse(position, 0)
    assert {each.move for each in found} == set(position.legal_moves)
    assert not any(each.exact for each in found)
