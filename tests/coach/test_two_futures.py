"""The two futures of a mistake, and the move that decided a game."""

from dataclasses import replace

import pytest

from game import coach
from game.ai.search_limits import Stop
from game.coach import Grade, Verdict
from game.coach.analysis import two_futures
from game.coach.review import review_file
from game.coach.review.deciding_move import deciding_move, losers_to_study
from game.rules import Phase, Rules
from tests.support import random_game


def fault_at(game, index, lost, lead=0.0):
    position, seats = game.positions[index], game.rules.players
    played, best = position.legal_moves[0], position.legal_moves[-1]
    return Grade(index, position.mover, played, best, lost, Verdict.MISTAKE, (lead,) * seats, (1 / seats,) * seats)


@pytest.mark.parametrize("rules", [Rules(2, 7), Rules(3), Rules(5, row=5, giants=True)], ids=str)
def test_both_lines_are_legal_and_get_the_same_unseen_dominoes(rules):
    game = random_game(rules, 1)
    index = next(n for n, p in enumerate(game.positions) if p.round == 3 and p.phase is Phase.PICK)
    start, grade = game.positions[index], fault_at(game, index, 4)
    deck = [domino.number for domino in start.unseen]
    played, better, *_figures = two_futures.futures_on(start, grade, deck, Stop())
    rounds = 2 if rules.players == 2 else 3
    for line, move in ((played, grade.played), (better, grade.best)):
        assert (line.positions[0], line.moves[0], line.positions[-1].round) == (start, move, 3 + rounds)
        assert line.positions[-1].seen == start.seen | set(deck[: rounds * rules.row])
        assert all(move in before.legal_moves for before, move in zip(line.positions, line.moves, strict=False))
        assert start.rules.dominoes[move.number] in two_futures.held_by(line.positions[1], grade.seat)
    assert not played.squares_unlike(played, len(played.moves), grade.seat)
    assert not played.squares_unlike(better, 1, grade.seat)
    assert played.squares_unlike(better, len(played.moves), grade.seat)


def test_the_deal_shown_is_the_one_whose_difference_is_nearest_the_mean(monkeypatch):
    game, differences = random_game(Rules(2), 1), iter([-9, 20, 7, 3.5, 0, 12, 1, 6])
    monkeypatch.setattr(
        two_futures, "futures_on", lambda *_: two_futures.ComparedLines(None, None, next(differences), 0)
    )
    monkeypatch.setattr(two_futures.ComparedLines, "gain", 4)
    assert two_futures.typical_futures(game.positions[8], fault_at(game, 8, 4), Stop()).difference == 3.5


def test_the_lines_go_on_until_the_scores_show_the_loss():
    game = random_game(Rules(2), 1)
    lines = two_futures.typical_futures(game.positions[0], fault_at(game, 0, 7), Stop())
    assert lines.gain >= 0.6 * 7 or lines.is_over
    assert lines.played.positions[-1].seen == lines.better.positions[-1].seen


def test_a_slip_in_a_close_game_outranks_a_blunder_in_a_lost_one():
    game = random_game(Rules(2), 1)
    close, hopeless = fault_at(game, 20, 4, lead=-2), fault_at(game, 40, 15, lead=-40)
    review_file.save(game, [close, hopeless, replace(fault_at(game, 21, 0.9), verdict=Verdict.GOOD)])
    assert deciding_move(coach.Review(game), (0, 1)).index == 20
    assert deciding_move(coach.Review(game), ()) is None


@pytest.mark.parametrize(
    ("ranks", "people", "seats"), [((1, 2, 3), [2], [2]), ((1, 2, 3), [0], [1, 2]), ((1, 1), [1], [1])]
)
def test_the_deciding_move_is_sought_among_the_losers_and_first_among_people(ranks, people, seats):
    assert losers_to_study(ranks, people) == seats
