"""Whole evenings, as the window has them: real clients, and a real table at home or on a server."""

import stat
import sys
from dataclasses import replace

import pytest

from game.net.client import saved_seat_file
from game.net.client.client import Client, check
from game.net.client.thread_messages import ComputerMovesNotice, Declined
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.invitation import Invitation
from game.net.protocol.nearby_table import NearbyTable
from game.net.protocol.replies import Decided, Said
from game.net.protocol.table_state import ConnectionStatus, Phrase, Question, SeatStatus, Visitor
from game.play.setup.dynasty import carried_totals, totals_of
from game.rules import Rules
from tests.net.tables import port_of, running_server, setup_of

RADU = [Visitor("Radu", "fox")]


def begun(party, setup=None, **options):
    host = party.seat(Client.create(setup or setup_of("here", "away", first=0), **options))
    guest = party.seat(Client.join(Invitation.find(f"Come! {host.invitation} See you"), RADU))
    host.start()
    party.until(lambda: host.game and guest.game)
    return host, guest


def moves(client):
    return client.game.record.game.moves


def nearby(host):
    return NearbyTable(host.table.id, "P0", host.invitation.place, 2, 1)


def saved_seat_of(client):
    return next(saved_seat for saved_seat in saved_seat_file.all_saved_seats() if saved_seat.id == client.saved_seat.id)


def closed(party, client):
    client.close()
    party.until(lambda: client.status is ConnectionStatus.CLOSED)
    return saved_seat_of(client)


def test_people_here_people_elsewhere_and_an_opponent_play_with_giants_and_drawn_quests(party):
    setup = setup_of("here", "away", "peasant", "here", "away", rules=Rules(5, row=5, giants=True), draws_quests=True)
    players = (replace(setup.players[0], colour="green", character="fox", head_start=7), *setup.players[1:])
    host = party.seat(Client.create(replace(setup, players=players, first=3)))
    guest = party.seat(Client.join(host.invitation, [*RADU, Visitor("Ioana", "cat")]))
    host.start()
    party.play_out(host, guest)

    ours, theirs = host.game.record, guest.game.record
    assert ours.game == theirs.game and len(ours.game.deal.deck) == 60 and ours.game.deal.opening[0] == 3
    assert len(ours.game.rules.tiles) == 2 and not ours.assisted and ours.id != theirs.id
    assert [p.is_here for p in ours.players] == [True, False, False, True, False]
    assert [p.is_here for p in theirs.players] == [False, True, False, False, True]
    first, radu, *_, ioana = theirs.players
    assert (first.colour, first.character, first.head_start) == ("green", "fox", 7)
    assert (radu.name, ioana.name, ioana.character) == ("Radu", "Ioana", "cat") and radu.character != "fox"
    party.until(lambda: party.view(guest).position == ours.game.position)


def test_a_guests_view_follows_the_offer_of_gems(party):
    host, guest = begun(party, setup_of("here", "away", rules=Rules(2, 7, treasures=True)))
    party.play_out(host, guest)
    game = host.game.record.game
    assert game == guest.game.record.game and game.has_whole_deal
    party.until(lambda: party.view(guest).positions == game.positions)


def test_a_knock_needs_the_hosts_consent(party):
    host = party.seat(Client.create(setup_of("here", "away")))
    stranger, friend = (party.seat(Client.join(nearby(host), [Visitor(name)])) for name in ("X", "Radu"))
    party.until(lambda: len(host.table.knocks) == 2)
    assert stranger.status is friend.status is ConnectionStatus.KNOCKING and friend.table is None
    for knock in host.table.knocks:
        host.admit(knock.id, knock.visitors[0].name == "Radu")
    party.until(
        lambda: (
            stranger.status is ConnectionStatus.FAILED
            and friend.status is ConnectionStatus.SEATED
            and host.table.is_full
        )
    )
    assert stranger.problem is Problem.TURNED_AWAY and friend.seats == {1} and not host.table.knocks
    assert party.seat(Client.join(nearby(host), RADU)).problem is Problem.TABLE_FULL


def test_someone_who_is_removed_cannot_come_back_and_an_opponent_may_have_the_seat(party):
    host = party.seat(Client.create(setup_of("here", "away")))
    guest = party.seat(Client.join(old := host.invitation, RADU))
    host.remove(1)
    party.until(lambda: guest.problem is Problem.REMOVED and host.invitation != old)
    assert party.seat(Client.join(old, RADU)).problem is Problem.NO_SUCH_TABLE
    assert [saved_seat.id for saved_seat in saved_seat_file.all_saved_seats()] == [host.saved_seat.id]
    host.fill(1, "squire")
    host.start()
    party.until(lambda: host.game)
    assert host.game.record.players[1].level == "squire"


def test_ones_own_move_shows_at_once_and_is_taken_back_if_the_host_cannot_save_it(party, monkeypatch):
    host, guest = begun(party)

    def full(*_arguments, **_options):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("game.net.server.move_journal.append", full)
        (view := party.view(host)).play(view.position.legal_moves[0])
        assert len(view.moves) == 1
        party.until(lambda: party.news[host])
    assert party.news[host] == [Declined(Problem.NOT_SAVED, was_move=True)] and view.moves == moves(guest) == ()
    party.until(lambda: moves(guest), [host])


def test_a_host_comes_back_with_the_same_table_and_a_move_made_meanwhile_is_kept(party, home):
    host, guest = begun(party)
    party.until(lambda: moves(guest), [host])
    saved_seat = closed(party, host)
    party.until(lambda: guest.problem is Problem.NOT_LISTENING)
    assert guest.status is ConnectionStatus.RECONNECTING and saved_seat.is_hosted_here and not saved_seat.is_my_turn
    (view := party.view(guest)).play(move := view.position.legal_moves[1])

    back = party.seat(Client.resume(saved_seat))
    party.until(lambda: len(moves(back)) == 2)
    assert moves(back) == (*moves(host), move) and back.game.record.id == host.game.record.id
    assert party.seat(Client.resume(saved_seat)).problem is Problem.ALREADY_HOSTED
    if sys.platform != "win32":
        secret = [path for path in home.rglob("*") if path.suffix in (".ticket", ".table", ".moves", ".key")]
        assert len(secret) == 5 and {stat.S_IMODE(path.stat().st_mode) for path in secret} == {0o600}


def test_a_game_on_a_server_outlasts_it_and_a_look_tells_whose_turn_it_is(party, home):
    with running_server(home / "server") as url:
        ana, radu = begun(party, server=url)
        saved_seat = closed(party, radu)
        party.until(lambda: moves(ana), [ana])
    assert url.key not in str(ana.invitation) and not saved_seat.is_my_turn
    with pytest.raises(Refused, match="not_listening"):
        check(saved_seat)
    with running_server(home / "server", port_of(url)) as again:
        assert again == url and check(saved_seat).is_my_turn and saved_seat_of(radu).is_my_turn
        party.until(lambda: ana.status is ConnectionStatus.SEATED)
        assert ana.table.seats[1].presence is SeatStatus.AWAY
        party.play_out(ana, party.seat(Client.resume(saved_seat)))


def test_a_second_window_takes_the_seat_over_and_the_first_keeps_the_ticket(party):
    _host, guest = begun(party)
    second = party.seat(Client.resume(guest.saved_seat))
    party.until(lambda: guest.status is ConnectionStatus.FAILED)
    guest.leave()
    assert guest.problem is Problem.REPLACED and second.status is ConnectionStatus.SEATED and saved_seat_of(second)


def test_an_undo_needs_everyone(party):
    host, guest = begun(party)
    assert not host.can_ask_undo
    party.until(lambda: len(moves(guest)) == len(moves(host)) == 1, [host])
    for yes in (False, True):
        assert host.can_ask_undo
        host.ask_undo()
        party.until(lambda: guest.table.vote)
        assert guest.table.vote.waiting == {1} and len(moves(guest)) == 1
        guest.answer(guest.table.vote.id, yes)
        decided = Decided(Question.UNDO, 0, yes, refuser=None if yes else 1)
        party.until(lambda decided=decided: decided in party.news[host] and decided in party.news[guest])
        party.until(lambda: not (host.table.vote or guest.table.vote))  # The table follows the news.
    assert moves(host) == party.view(guest).moves == () and not host.game.record.assisted
    party.until(lambda: len(moves(guest)) > 5, [host, guest])


def test_an_opponent_minds_a_seat_until_its_owner_returns(party):
    host, guest = begun(party)
    assert not host.can_ask_for_stand_in(1)
    host.ask_for_stand_in(1)
    party.until(lambda: party.news[host] == [Declined(Problem.NOT_ALLOWED)])
    saved_seat = closed(party, guest)
    party.until(lambda: host.can_ask_for_stand_in(1))
    host.ask_for_stand_in(1)
    party.until(lambda: len(moves(host)) > 10, [host])

    back = party.seat(Client.resume(saved_seat))
    party.until(lambda: not host.table.seats[1].is_minded)
    assert [type(each) for each in party.news[back]] == [ComputerMovesNotice]
    assert back.game.record.had_help(1) and not host.game.record.had_help(0)


def test_a_late_player_is_replaced_only_by_the_choice_of_all_the_others(party):
    host = party.seat(Client.create(setup_of("here", "away", "away", first=1), clock=1))
    late, third = (party.seat(Client.join(host.invitation, RADU)) for _guest in range(2))
    host.start()
    party.until(lambda: host.can_ask_for_stand_in(1))
    assert host.table.seats[1].is_late and moves(host) == () and host.seconds_left < 0.5
    host.ask_for_stand_in(1)
    party.until(lambda: third.table.vote)
    assert third.table.vote.waiting == {2}
    third.answer(third.table.vote.id, True)
    party.until(lambda: moves(late) and late.table.seats[1].was_minded and not late.table.seats[1].is_minded)
    assert len(moves(late)) == 1


def test_a_dynasty_goes_on_when_everyone_is_ready(party):
    host, guest = begun(party, setup_of("here", "away", dynasty=True))
    party.play_out(host, guest)
    first = guest.game
    host.play_again()
    host.say(Phrase.GOOD_GAME)
    party.until(lambda: Said(0, Phrase.GOOD_GAME) in party.news[guest])
    assert guest.game is first and guest.table.seats[0].wants_more
    guest.play_again()
    party.until(lambda: guest.game is not first)
    second = guest.game.record
    assert (second.dynasty.id, second.dynasty.game) == (first.record.dynasty.id, 2) and second.id != first.record.id
    assert carried_totals(second) == [totals_of(first.record)] and len(second.game.deal.deck) == 4


def test_leaving_hands_a_seat_to_an_opponent_and_a_host_who_leaves_takes_everything_away(party, home):
    host = party.seat(Client.create(setup_of("here", "away", "away", first=1)))
    leaver, stayer = (party.seat(Client.join(host.invitation, RADU)) for _guest in range(2))
    host.start()
    party.until(lambda: leaver.game and stayer.game)
    leaver.leave()
    party.until(lambda: moves(stayer) and leaver.status is ConnectionStatus.CLOSED)
    assert stayer.table.seats[1].presence is SeatStatus.LEFT
    host.leave()
    party.until(lambda: stayer.problem is Problem.TABLE_CLOSED and host.status is ConnectionStatus.CLOSED)
    assert saved_seat_file.all_saved_seats() == [] and not list((home / "hosted").iterdir())
    assert party.seat(Client.join(host.invitation, RADU)).problem is Problem.NOT_LISTENING
