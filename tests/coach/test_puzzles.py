"""The endings, and the mistakes that come back."""

import datetime
import hashlib
import time
from dataclasses import replace
from functools import cache

import pytest

from game import ai
from game.coach import Grade, Verdict
from game.coach.analysis.position_analysis import is_same_move
from game.coach.puzzles import endgame_puzzles, puzzle_progress
from game.coach.puzzles.endgame_puzzles import COUNT, LEAST_GAP, ending
from game.coach.puzzles.puzzle import Puzzle
from game.coach.puzzles.puzzle_progress import EndingStanding, Practice
from game.coach.puzzles.refutation import RefutationKind, refute
from game.coach.review import review_file
from game.rules import Phase, Pick, Player, Rules
from game.services.player_records import player_records
from game.storage import files, writer_thread
from game.storage.fact_store import Fact
from tests.progress.data_folders import kept_aside
from tests.storage.test_samples import install
from tests.support import random_game, record_of

DAY = datetime.date(2026, 3, 2)
GAME = random_game(Rules(2), 1)
MISTAKE = Puzzle(record_of(GAME), 5, "key")


def person(data, name):
    return data.profiles.change(lambda house: house.with_players([Player(name)])).named(name).player()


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


def test_the_best_move_wins_every_ending_and_best_play_solves_it():
    for each in map(ending, range(1, COUNT + 1)):
        end = each.source.game.position
        assert each.lead_in(end) == each.lead > 0
        assert each.is_solved_in(end)
        assert (each.is_right(each.best), each.is_right(each.tempting)) == (True, False)


def test_the_endings_keep_the_keys_under_which_version_2_stored_the_stars():
    assert hashlib.sha256(" ".join(endgame_puzzles.keys()).encode()).hexdigest()[:16] == "01b3b171bd9d2ee5"


@pytest.mark.skipif(not ai.is_compiled(), reason="the solver is part of the kernel")
def test_each_refutation_is_true():
    stop, met = ai.Stop(), set()
    for puzzle in map(ending, range(1, COUNT + 1, 3)):
        game, seat = puzzle.source.game, puzzle.seat
        assert refute(puzzle, game, stop) is None
        found = refute(puzzle, game.until(puzzle.index).play(puzzle.tempting), stop)
        end, best_end = found.line.position, game.position
        assert puzzle.lead_in(end) == found.lead == puzzle.margins[puzzle.tempting]
        assert (puzzle.is_solved_in(end), found.holds_in(found.line), found.points > 0) == (False, True, True)
        met.add(found.punishment)
        match found.punishment:
            case RefutationKind.RIVAL_GETS:
                assert seat != found.owner == found.line.positions[found.line.moves.index(Pick(found.domino))].mover
            case RefutationKind.NO_ROOM:
                assert found.domino in end.discards[seat]
            case RefutationKind.FEWER_POINTS:
                assert best_end.scores[seat].total > end.scores[seat].total
    assert met == set(RefutationKind)


def test_only_a_first_try_earns_the_star_even_after_a_restart(data, start_copy):
    ana, radu = person(data, "Ana"), person(data, "Radu")
    for number, solved in ((1, True), (2, False), (3, False)):
        data.puzzles.note_ending(ana, ending(number), solved=solved)
    writer_thread.wait()
    later = start_copy()
    for player, number, solved in ((ana, 1, False), (ana, 2, True), (ana, 2, True), (radu, 2, True)):
        later.puzzles.note_ending(player, ending(number), solved=solved)
    writer_thread.wait()
    own, other = map(start_copy().puzzles.load, (ana, radu))
    standings = [own.standing(ending(number).key) for number in (1, 2, 3, 4)]
    assert standings == [EndingStanding.STARRED, EndingStanding.SOLVED, EndingStanding.MISSED, EndingStanding.UNTRIED]
    assert other.standing(ending(2).key) is EndingStanding.STARRED
    assert {each.name: each.endings_solved for each in player_records(start_copy())} == {"Ana": 2, "Radu": 1}


def test_an_ending_that_version_2_stored_as_solved_has_its_star(data):
    ana = person(data, "Ana")
    data.facts.add([Fact("ending", ana.profile, "2e283cdc5229", True)])
    assert data.puzzles.load(ana).standing(ending(1).key) is EndingStanding.STARRED


def test_mistakes_are_those_of_one_player_and_each_comes_once():
    lost = {2: (7, Verdict.BLUNDER), 1: (3, Verdict.MISTAKE), 0: (2, Verdict.INACCURACY)}
    grades = [
        Grade(n, p.mover, GAME.moves[n], p.legal_moves[0], *lost[n % 3], (0, 0), (0.5, 0.5))
        for n, p in enumerate(GAME.positions[:-1])
    ]
    review_file.save(GAME, grades)
    record = replace(record_of(GAME), players=(Player("Ana"), Player("Radu")))
    away = replace(record, players=tuple(replace(player, elsewhere=True) for player in record.players))
    records = [away, record, record, record_of(random_game(Rules(2), 2))]
    found = list(puzzle_progress.mistakes_in(records, lambda player: player == record.players[0]))
    assert sorted(each.index for each in found) == [g.index for g in grades if g.seat == 0 and g.lost >= 3]
    assert (grades[found[0].index].lost, {each.source for each in found}) == (7, {record})


def test_a_mistake_stays_away_longer_each_time_it_is_got_right(data):
    ana, today, waits = person(data, "Ana"), DAY, []
    for right in (True, True, True, False, True):
        data.puzzles.note(ana, MISTAKE, today, right=right)
        data.puzzles.note(ana, MISTAKE, today, right=True)  # A second try on the same day counts for nothing.
        practice = data.puzzles.load(ana).of(MISTAKE)
        waits.append((practice.due - today).days)
        assert [practice.is_due(practice.due + datetime.timedelta(days)) for days in (-1, 0, 1)] == [False, True, True]
        today = practice.due
    assert waits == [3, 7, 21, 1, 3]


def test_puzzles_belong_to_a_profile_and_follow_a_rename_and_a_merge(data, start_copy):
    def progress():
        writer_thread.wait()
        found = map(start_copy().puzzles.load, (ana, radu))
        return [(each.solved, each.practice) for each in found]

    ana, radu = person(data, "Ana"), person(data, "Radu")
    data.puzzles.note_ending(ana, ending(1), solved=True)
    data.puzzles.note_ending(radu, ending(2), solved=True)
    data.puzzles.note(radu, MISTAKE, DAY, right=True)
    practice = {MISTAKE.key: Practice(1, DAY + datetime.timedelta(3))}
    apart = [({ending(1).key}, {}), ({ending(2).key}, practice)]
    assert progress() == apart
    data.profiles.change(lambda house: house.changing(ana.profile, name="Maria"))
    assert (progress(), data.puzzles.load(person(data, "Ana")).solved) == (apart, set())
    data.profiles.change(lambda house: house.merging(radu.profile, ana.profile))
    assert progress() == [({ending(1).key, ending(2).key}, practice)] * 2
    data.profiles.change(lambda house: house.unmerged(radu.profile))
    assert progress() == apart


def test_a_puzzle_left_due_in_2037_by_a_wrong_clock_is_due_today(data, start_copy, monkeypatch):
    ana, wrong = person(data, "Ana"), datetime.datetime(2037, 1, 1, tzinfo=datetime.UTC)
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: int(wrong.timestamp()) * 10**9)
        data.puzzles.note(ana, MISTAKE, wrong.date(), right=True)
        writer_thread.wait()
    later = start_copy()
    practice = later.puzzles.load(ana).of(MISTAKE)
    assert (practice.due.year, practice.is_due(DAY)) == (2037, True)
    later.puzzles.note(ana, MISTAKE, DAY, right=True)
    writer_thread.wait()
    practice = start_copy().puzzles.load(ana).of(MISTAKE)
    assert (practice, practice.is_due(DAY)) == (Practice(2, DAY + datetime.timedelta(7)), False)


def test_the_sample_of_version_1_opens_whole_and_is_added_to(home, data, start_copy, told):
    install("profiles-1.conf", home / "profiles.conf")
    install("puzzles-1.progress", home / "puzzles.progress")
    maria = data.profiles.stored().named("Maria").player()
    data.puzzles.note_ending(maria, ending(1), solved=True)
    data.puzzles.note_ending(maria, ending(2), solved=False)
    writer_thread.wait()
    progress = start_copy().puzzles.load(maria)
    assert (progress.solved, told()) == ({"0123456789ab", ending(1).key}, [])
    assert progress.practice == {"fedcba9876543210": Practice(2, datetime.date(2026, 3, 9))}
    assert (data.puzzles.load(person(data, "Ștefan")).solved, (home / "puzzles.progress").exists()) == (set(), False)


def test_damaged_progress_is_kept_aside_with_its_cause_and_costs_no_other_puzzle(home, data, told):
    raw = b'{"mistakes": {"a": {"streak": 1, "due": "3/2/26"}, "b": {"streak": 1, "due": "2026-03-02"}}}'
    files.write_atomically(home / "puzzles.progress", raw)
    assert data.puzzles.load(Player("")).practice == {"b": Practice(1, DAY)}
    assert ("3/2/26" in told()[0], kept_aside(home)) == (True, [raw])
