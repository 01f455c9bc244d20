"""The endings, and the mistakes that come back."""

import datetime
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game import ai
from game.coach import Grade, Verdict
from game.coach.analysis.position_analysis import is_same_move
from game.coach.puzzles import endgame_puzzles, puzzle_progress
from game.coach.puzzles.endgame_puzzles import COUNT, LEAST_GAP, ending
from game.coach.puzzles.puzzle import Puzzle
from game.coach.puzzles.puzzle_progress import Practice
from game.coach.review import review_file
from game.rules import Phase, Rules
from game.storage import writer_thread
from tests.support import random_game, record_of

DAY = datetime.date(2026, 3, 2)
GAME = random_game(Rules(2), 1)


@cache
def lead(position, seat):
    """By the rules alone. With more than two players it is the last round, where each lays for their own total."""
    if position.phase is Phase.OVER:
        totals = [score.total for score in position.scores]
        return totals.pop(seat) - max(totals)
    leads = [lead(position.play(move), seat) for move in position.legal_moves]
    return max(leads) if position.seat == seat else min(leads)


def test_each_ending_has_one_best_move_by_a_clear_gap():
    endings = [ending(number) for number in range(1, COUNT + 1)]
    assert len(set(endgame_puzzles.keys())) == COUNT
    for each in endings:
        others = [m for move, m in each.margins.items() if not is_same_move(each.position, move, each.best)]
        assert set(each.margins) == set(each.position.legal_moves)
        assert each.margins[each.best] - max(others) >= LEAST_GAP
        assert each.source.players[each.seat].is_here
    assert {each.position.rules.players for each in endings} == {2, 3, 4, 5}


@pytest.mark.skipif(not ai.is_compiled(), reason="the solver is part of the kernel")
@pytest.mark.parametrize("number", range(4, COUNT + 1, 4))
def test_the_solver_proves_it_again(number):
    values = ai.analyse(ending(number).position, 1)
    assert all(value.exact for value in values)
    assert {value.move: value.margin for value in values} == ending(number).margins


def test_the_rules_alone_prove_the_last_rounds_again():
    last = [each for each in map(ending, range(1, COUNT + 1)) if not each.position.next_row]
    short = [each for each in last if len(each.source.game.moves) - each.index <= 3][:12]
    assert len(short) == 12
    for each in short:
        assert {move: lead(each.position.play(move), each.seat) for move in each.margins} == each.margins


def test_only_the_best_move_solves_an_ending():
    puzzle, stop = ending(30), ai.Stop()
    wrong = puzzle.grade(puzzle.tempting, stop)
    assert puzzle.grade(puzzle.best, stop).verdict is Verdict.BEST
    assert (wrong.verdict.is_fault, wrong.explanation.better) == (True, puzzle.best)


def test_mistakes_are_those_of_the_people_here_and_each_comes_once():
    lost = {2: (7, Verdict.BLUNDER), 1: (3, Verdict.MISTAKE), 0: (2, Verdict.INACCURACY)}
    grades = [
        Grade(n, p.mover, GAME.moves[n], p.legal_moves[0], *lost[n % 3], (0, 0), (0.5, 0.5))
        for n, p in enumerate(GAME.positions[:-1])
    ]
    review_file.save(GAME, grades)
    record = record_of(GAME, ["human", "knight"])
    away = replace(record, players=tuple(replace(player, elsewhere=True) for player in record.players))
    found = list(puzzle_progress.mistakes_in([away, record, record, record_of(random_game(Rules(2), 2))]))
    assert sorted(each.index for each in found) == [g.index for g in grades if g.seat == 0 and g.lost >= 3]
    assert (grades[found[0].index].lost, {each.source for each in found}) == (7, {record})


def test_a_mistake_stays_away_longer_each_time_it_is_got_right(notices):
    puzzle, today, waits = Puzzle(record_of(GAME), 5, "key"), DAY, []
    for right in (True, True, True, False, True):
        puzzle_progress.note(puzzle, today, notices, right=right)
        puzzle_progress.note(puzzle, today, notices, right=True)  # A second try on the same day counts for nothing.
        due = puzzle_progress.load(notices).of(puzzle).due
        waits.append((due - today).days)
        today = due
    assert waits == [3, 7, 21, 1, 3]


def test_the_sample_of_version_1_opens_whole_and_is_added_to(home, notices, told):
    home.mkdir()
    (home / "puzzles.progress").write_bytes((Path(__file__).parents[1] / "samples" / "puzzles-1.progress").read_bytes())
    puzzle_progress.note(ending(1), DAY, notices, right=True)
    puzzle_progress.note(ending(2), DAY, notices, right=False)
    progress = puzzle_progress.load(notices)
    assert (progress.solved, told()) == ({"0123456789ab", ending(1).key}, [])
    assert progress.practice == {"fedcba9876543210": Practice(2, datetime.date(2026, 3, 9))}


def test_damaged_progress_is_kept_aside_with_its_cause(home, notices, told):
    home.mkdir()
    (home / "puzzles.progress").write_text('{"mistakes": {"a": {"streak": 1, "due": "3/2/26"}}}')
    assert not puzzle_progress.load(notices).practice
    writer_thread.wait()
    assert ("3/2/26" in told()[0], len(list((home / "damaged").iterdir()))) == (True, 1)
