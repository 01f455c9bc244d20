import os
import threading
import time

import pytest
from hypothesis import given, strategies

from game import ai
from game.rules import Discard, IllegalMove, Player, Record, Rules
from game.session.match import Match, opponent_seed
from tests.session.games import PEOPLE, fresh, play_on, played
from tests.support import EVERY_SETUP, any_rules, seeds, setup_name

AGAINST_RANDOM = (Player("Ana"), Player("Bran", "random"))


def answer(match):
    while (move := match.poll()) is None:
        time.sleep(0.001)
    return move


def opponents_turn():
    match = Match(fresh(players=AGAINST_RANDOM), None)
    while match.person_to_move:
        play_on(match, 1)
    return match


@pytest.mark.parametrize("rules", EVERY_SETUP, ids=setup_name)
def test_a_save_after_any_move_resumes_at_that_point(rules, library, start_copy):
    match, reader = Match(fresh(rules), library), start_copy()
    while not match.game.is_over:
        library.flush()
        assert reader.latest_unfinished() == match.record
        play_on(match, 1)
    library.flush()
    assert reader.latest_unfinished() is None
    assert reader.open(match.record.id) == match.record


@given(any_rules, seeds, strategies.integers(0, 96))
def test_saving_and_loading_give_the_same_game(rules, seed, moves):
    record = played(fresh(rules, seed), moves, seed)
    assert Record.from_bytes(record.to_bytes()) == record


@given(any_rules, seeds, strategies.integers(0, 96), strategies.integers(1, 15))
def test_undo_then_redo_give_the_same_game(rules, seed, moves, people):
    players = tuple(Player("X", "human" if people >> seat & 1 else "random") for seat in range(rules.players))
    match = Match(played(fresh(rules, seed, players), moves, seed), None)
    trail = []
    while match.can_undo:
        trail.append(match.game)
        match.undo()
        assert match.person_to_move
        assert len(match.position.legal_moves) > 1
        assert match.game == trail[-1].until(len(match.game.moves)) != trail[-1]
        assert match.record.assisted == (match.position.seen != trail[0].position.seen)
    for game in reversed(trail):
        assert match.can_redo
        match.redo()
        assert match.game == game
    assert not match.can_redo


def test_undo_passes_a_forced_move_and_warns_of_a_shown_row():
    match = play_on(Match(fresh(Rules(4)), None), 2)
    assert not match.undo_reveals
    play_on(match, 2)  # The fourth king has no choice, and then a row is shown.
    assert match.undo_reveals
    match.undo()
    assert len(match.game.moves) == 2
    assert match.record.assisted


def test_a_new_move_ends_the_redo_and_an_undo_is_saved(library):
    match = play_on(Match(fresh(), library), 2)
    match.undo()
    assert library.open(match.record.id) == match.record
    play_on(match, 1)
    assert not match.can_redo


def test_an_illegal_move_changes_nothing():
    match = play_on(Match(fresh(), None), 2)
    match.undo()
    before = match.record
    with pytest.raises(IllegalMove):
        match.play(Discard())
    assert match.record == before
    assert match.can_redo


def test_help_is_saved(library):
    match = Match(fresh(), library)
    match.mark_assisted()
    assert library.open(match.record.id).assisted


def test_an_opponent_answers_the_same_position_in_the_same_way():
    def game_from(record):
        match = Match(Record.from_bytes(record.to_bytes()), None)
        while not match.game.is_over:
            match.play(answer(match))
        return match.game

    record = fresh(players=(Player("Ana", "random"), Player("Bran", "random")))
    whole = game_from(record)
    assert game_from(Record(whole.until(9), record.players, ai_seed=record.ai_seed)) == whole
    assert len({opponent_seed(played(record, moves)) for moves in range(20)}) == 20


def test_polling_plays_nothing_and_never_moves_for_a_person():
    match = opponents_turn()
    before = match.game
    assert answer(match) == match.poll()
    assert match.game == before
    assert not match.thinking
    people = Match(fresh(players=PEOPLE[:2]), None)
    assert people.poll() is None
    assert not people.thinking


def test_a_stopped_thought_ends_and_a_later_poll_starts_again(monkeypatch):
    match, ended = opponents_turn(), threading.Event()

    def ponder(position, level, seed, stop, threads=None):
        while not stop.is_set():
            time.sleep(0.001)
        ended.set()
        raise ai.Stopped

    with monkeypatch.context() as patch:
        patch.setattr(ai, "choose", ponder)
        assert match.poll() is None
        assert match.thinking
        match.stop_thinking()
        assert not match.thinking
        assert ended.wait(30)
    assert answer(match) in match.position.legal_moves


def test_an_opponent_waits_for_the_last_save(library, monkeypatch):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(30))
    match = Match(opponents_turn().record, library)
    match.poll()
    while match.thinking:
        time.sleep(0.001)
    assert match.poll() is None
    disk.set()
    assert answer(match) in match.position.legal_moves


def test_an_opponents_error_reaches_the_caller(monkeypatch):
    def fail(*_, **__):
        raise ai.WeightsError("damaged")

    monkeypatch.setattr(ai, "choose", fail)
    with pytest.raises(ai.WeightsError):
        answer(opponents_turn())
