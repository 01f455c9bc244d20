import gc
import os
import random
import threading
import time

import pytest
from hypothesis import given, strategies

from game import ai
from game.play.computer_moves import opponent_seed
from game.play.events import Finished
from game.play.local_host import Host
from game.play.match import OutOfTurn
from game.play.player_view import GameView
from game.play.seat_controllers import ComputerController
from game.rules import Deal, Discard, Domino, Game, IllegalMove, Player, Record, Rules
from tests.games import PEOPLE, answer, fresh, hosted, play_on, played
from tests.support import EVERY_SETUP, any_rules, seeds, setup_name

AGAINST_RANDOM = (Player("Ana"), Player("Bran", "random"))


def person_to_move(host):
    return host.record.game.position.seat in host.people


def opponents_turn():
    host = Host(fresh(players=AGAINST_RANDOM))
    while person_to_move(host):
        play_on(host, 1)
    return host


def join(host, *seats):
    view = GameView(seats, host.submit)
    host.add_listener(view)
    return view


class Recorder(list):
    hear, is_behind = list.append, False


def everything_in(start):
    """Every object that can be reached through data, as opposed to code."""
    found, waiting = {}, [start]
    while waiting:
        if id(item := waiting.pop()) not in found and not callable(item):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    return found.values()


@pytest.mark.parametrize("rules", [*EVERY_SETUP, Rules(2, sudden_end=True)], ids=setup_name)
def test_two_views_play_a_whole_game_and_never_hold_the_deck(rules, home):
    players = (*PEOPLE[:2], Player("Ilinca", "greedy"), Player("Radu", "random"))[: rules.players]
    host, chance = Host(fresh(rules, 3, players)), random.Random(1)
    views, heard = [join(host, 0), join(host, 1)], Recorder()
    host.add_listener(heard)
    while not (game := host.record.game).is_over:
        assert [(view.moves, view.positions) for view in views] == [(game.moves, game.positions)] * 2
        if game.position.turn == 0 and len(game.moves) % 3 == 0:
            held = everything_in([views, list(heard)])
            assert not [item for item in held if isinstance(item, Deal | Game | Record)]
            assert {item.number for item in held if isinstance(item, Domino)} == game.position.seen
        if mover := next((view for view in views if view.is_to_move), None):
            mover.play(chance.choice(mover.position.legal_moves))
        else:
            answer(host)
    assert [view.position for view in views] == [game.position] * 2
    assert heard[-1] == Finished(game.position.ranks)
    assert not home.exists()


def test_the_search_for_a_deck_would_find_one():
    assert any(isinstance(item, Deal) for item in everything_in(Host(fresh())))


def test_a_move_for_the_wrong_seat_or_moment_is_refused():
    host = Host(fresh())
    position, before = host.record.game.position, host.record
    for seat, index in ((1 - position.mover, 0), (position.mover, 1), (position.mover, -1), (7, 0)):
        with pytest.raises(OutOfTurn):
            host.submit(seat, index, position.legal_moves[0])
    assert host.record is before
    game = (host := opponents_turn()).record.game
    with pytest.raises(OutOfTurn):
        host.submit(game.position.mover, len(game.moves), game.position.legal_moves[0])


def test_a_seat_can_be_controlled_by_other_than_its_player():
    host = Host(fresh(), [ComputerController("random")] * 2)
    assert answer(host) in fresh().game.position.legal_moves
    assert all(player.is_human for player in host.record.players)


def test_a_host_invents_no_dominoes():
    game = fresh().game
    with pytest.raises(ValueError, match="whole deck"):
        Host(Record(Game.start(game.rules, Deal(game.deal.deck[:8], game.deal.opening)), PEOPLE[:2]))


@pytest.mark.parametrize("rules", EVERY_SETUP, ids=setup_name)
def test_a_save_after_any_move_resumes_at_that_point(rules, game_store, start_copy, data):
    host, reader = hosted(data, fresh(rules)), start_copy()
    while not host.record.game.is_over:
        game_store.flush()
        assert reader.game_queries.latest_unfinished() == host.record
        play_on(host, 1)
    game_store.flush()
    assert reader.game_queries.latest_unfinished() is None
    assert reader.game_store.open(host.record.id) == host.record


@given(any_rules, seeds, strategies.integers(0, 96))
def test_saving_and_loading_give_the_same_game(rules, seed, moves):
    record = played(fresh(rules, seed), moves, seed)
    assert Record.from_bytes(record.to_bytes()) == record


@given(any_rules, seeds, strategies.integers(0, 96), strategies.integers(1, 15))
def test_undo_then_redo_give_the_same_game(rules, seed, moves, people):
    players = tuple(Player("X", "human" if people >> seat & 1 else "random") for seat in range(rules.players))
    host = Host(played(fresh(rules, seed, players), moves, seed))
    view, trail, helped = join(host), [], set()
    assert not (host.record.game.is_over and host.can_undo)
    while host.can_undo:
        trail.append(host.record.game)
        host.undo()
        assert person_to_move(host)
        assert len(host.record.game.position.legal_moves) > 1
        assert host.record.game == trail[-1].until(len(host.record.game.moves)) != trail[-1]
        if host.record.game.position.seen != trail[-1].position.seen:
            helped.add(host.record.game.position.mover)
        assert {seat for seat in host.people if host.record.had_help(seat)} == helped
    for game in reversed(trail):
        assert host.can_redo
        host.redo()
        assert (host.record.game, view.positions) == (game, game.positions)
    assert not host.can_redo


def test_undo_passes_a_forced_move_and_warns_of_a_shown_row():
    host = play_on(Host(fresh(Rules(4))), 2)
    assert not host.undo_is_help
    play_on(host, 2)  # The fourth king has no choice, and then a row is shown.
    assert host.undo_is_help
    host.undo()
    assert len(host.record.game.moves) == 2
    assert host.record.helped == {host.record.game.position.mover}


def test_a_new_move_ends_the_redo_and_an_undo_is_saved(game_store, data):
    host = play_on(hosted(data, fresh()), 2)
    host.undo()
    assert game_store.open(host.record.id) == host.record
    play_on(host, 1)
    assert not host.can_redo


def test_an_illegal_move_changes_nothing():
    host = play_on(Host(fresh()), 2)
    host.undo()
    before = host.record
    with pytest.raises(IllegalMove):
        join(host, 0, 1).play(Discard())
    assert host.record == before
    assert host.can_redo


def test_help_is_saved(game_store, data):
    host = hosted(data, fresh())
    host.note_hint(1)
    assert game_store.open(host.record.id).helped == {1}


def test_an_opponent_answers_the_same_position_in_the_same_way():
    def game_from(record):
        host = Host(Record.from_bytes(record.to_bytes()))
        while not host.record.game.is_over:
            answer(host)
        return host.record.game

    record = fresh(players=(Player("Ana", "random"), Player("Bran", "random")))
    whole = game_from(record)
    assert game_from(Record(whole.until(9), record.players, ai_seed=record.ai_seed)) == whole
    assert len({opponent_seed(played(record, moves)) for moves in range(20)}) == 20


def test_the_host_never_moves_for_a_person():
    host = Host(fresh())
    host.tick()
    assert (host.is_thinking, host.record.game.moves) == (False, ())


def test_a_stopped_thought_ends_and_a_later_tick_starts_again(monkeypatch):
    host, ended = opponents_turn(), threading.Event()

    def ponder(position, level, seed, stop, threads=None):
        while not stop.is_set():
            time.sleep(0.001)
        ended.set()
        raise ai.Stopped

    with monkeypatch.context() as patch:
        patch.setattr(ai, "choose", ponder)
        host.tick()
        assert host.is_thinking
        host.stop_thinking()
        assert not host.is_thinking
        assert ended.wait(30)
    assert host.record.game.position.legal_moves.count(answer(host)) == 1


def test_an_opponent_waits_for_the_last_save(monkeypatch, data):
    disk = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: disk.wait(30))
    host = hosted(data, opponents_turn().record)
    before = host.record
    host.tick()
    while host.is_thinking:
        time.sleep(0.001)
    host.tick()
    assert host.record is before
    disk.set()
    assert host.record.game.position.legal_moves.count(answer(host)) == 1


def test_an_opponents_error_reaches_the_caller(monkeypatch):
    def fail(*_, **__):
        raise ai.WeightsError("damaged")

    monkeypatch.setattr(ai, "choose", fail)
    with pytest.raises(ai.WeightsError):
        answer(opponents_turn())
