"""A guest's side alone: what it will not believe, how it shows moves, and what it makes of a failure."""

import errno
import itertools
import socket
import ssl
import threading
from dataclasses import replace

import pytest
from websockets.sync.server import serve

from build_scripts.fuzz_messages import outcomes
from game.net.client import saved_seat_file
from game.net.client.client import Client
from game.net.client.client_state import ClientState
from game.net.client.open_socket import cause_of, dial
from game.net.client.remote_game import LONGEST_CATCH_UP, RemoteGame
from game.net.client.seat_history import SeatHistory
from game.net.protocol import limits
from game.net.protocol.encoding import encode
from game.net.protocol.errors import Problem, Refused
from game.net.protocol.invitation import Invitation, ServerAddress
from game.net.protocol.replies import GameMessage, GameNews, Seated
from game.net.protocol.table_state import ConnectionStatus, Seat, TableState, Visitor
from game.play.player_view import GameView
from game.rules import Deal, Game, Player, Record, Rules
from game.rules.notation import rules_json
from game.rules.resignation import Resignation
from tests.net.tables import setup_of

PLAYERS, RULES = (Player("Ana"), Player("Radu")), Rules(2)
DEAL = Deal(tuple(range(1, 49)), (0, 1, 1, 0))


def record_of(moves, deal=DEAL, rules=RULES, choice=0, **notes):
    game = Game.start(rules, deal)
    for _move in range(moves):
        game = game.play(game.position.legal_moves[choice])
    return Record(game, PLAYERS, **{"id": "one"} | notes)


def having_sent(client_state, record):
    """Makes the guest's moves in `record` its own."""
    for index, move in enumerate(record.game.moves):
        client_state.note(client_state.history.sending(index, str(move)))


def tell(client_state, record, undos=0, **changes):
    having_sent(client_state, record)
    client_state.hear(client_state.read(encode(GameMessage(GameMessage.of(record).game | changes, undos))))


@pytest.fixture
def client_state():
    client_state = ClientState(
        ServerAddress(("127.0.0.1:1",)), seated=Seated.of("A" * 16, "token", frozenset({1}), False)
    )
    having_sent(client_state, record_of(6))
    client_state.hear(GameNews(Record.from_json(GameMessage.of(record_of(6)).game)))
    client_state.hear(TableState("id", tuple(map(Seat.of, PLAYERS)), 0, rules_json(RULES)))
    return client_state


OTHER_ROW = Deal((1, 2, 3, 4, 5, 6, 7, 48, *range(8, 48)), DEAL.opening)


@pytest.mark.parametrize(
    ("record", "changes"),
    [
        (record_of(7), {"moves": [*GameMessage.of(record_of(6)).game["moves"], "place 2,2 2,1"]}),
        (record_of(7), {"deck": [1, 2, 3, 4]}),
        (record_of(5), {}),
        (record_of(5), {"undos": 1}),
        (record_of(7, choice=-1), {}),
        (record_of(7, OTHER_ROW), {}),
        (record_of(7, rules=replace(RULES, harmony=False)), {}),
        (record_of(7), {"players": [{"name": "Ana", "head_start": 5}, {"name": "Radu"}]}),
        (record_of(7), {"players": [{"name": "Ana"}, {"name": "Radu", "level": "duke"}]}),
        (record_of(0, id="another"), {}),
    ],
)
def test_a_host_that_cheats_is_not_believed(client_state, record, changes):
    with pytest.raises(Refused, match="broken_rules"):
        tell(client_state, record, **changes)
    assert len(client_state.saved_seat.record.game.moves) == 6


@pytest.mark.parametrize("cheat", ["goes further", "deals again", "undoes twice", "was refused"])
def test_an_undo_is_believed_only_as_it_was_agreed(client_state, cheat):
    client_state.verifier.agree_to_undo(0, 2)
    if cheat == "was refused":
        client_state.verifier.note_no_undo(0)
    elif cheat != "goes further":
        tell(client_state, record_of(2), undos=1)
    if cheat == "undoes twice":
        tell(client_state, record_of(3), undos=1)
    lies = {"goes further": (record_of(1), 1), "deals again": (record_of(4, OTHER_ROW), 1)}
    with pytest.raises(Refused, match="broken_rules"):
        tell(client_state, *lies.get(cheat, (record_of(2), 2)))


def test_a_ticket_remembers_the_past_and_an_undo_that_was_agreed(client_state):
    def resumed():
        saved_seat_file.keep(client_state.saved_seat)
        (saved_seat,) = saved_seat_file.all_saved_seats()
        return ClientState.resumed(saved_seat, client_state.place)

    with pytest.raises(Refused, match="went_back"):
        tell(resumed(), record_of(2), undos=1)
    client_state.agree_to_undo(0, 2)
    tell(later := resumed(), record_of(2), undos=1)
    assert later.undos == 1


def in_the_lobby(**history):
    seated = Seated.of("A" * 16, "token", frozenset({1}), False)
    (client_state := ClientState(ServerAddress(("127.0.0.1:1",)), seated=seated)).note(SeatHistory(**history))
    client_state.hear(TableState("id", tuple(map(Seat.of, PLAYERS)), 0, rules_json(RULES)))
    return client_state


def finished(**notes):
    return record_of(2 * RULES.rounds * RULES.kings, **notes)


def test_a_game_with_moves_that_the_guest_never_sent_is_refused():
    client_state = in_the_lobby()
    with pytest.raises(Refused, match="not_agreed"):
        client_state.hear(GameNews(finished()))
    assert finished().is_over and client_state.saved_seat.record is None


def test_moves_that_the_computer_is_said_to_have_made_count_as_help_and_only_in_a_game_that_was_agreed_to():
    client_state, seats = in_the_lobby(), (Seat.of(PLAYERS[0]), Seat.of(PLAYERS[1], was_minded=True))
    client_state.hear(TableState("id", seats, 0, rules_json(RULES)))
    client_state.hear(GameNews(game := finished()))
    first, choices = client_state.saved_seat.record, [p for p in game.game.positions[:-1] if p.offers_a_choice]
    assert first.had_help(1) and client_state.history.computer_moves == sum(p.mover == 1 for p in choices)
    with pytest.raises(Refused, match="not_agreed"):
        client_state.hear(GameNews(finished(id="two")))
    assert client_state.saved_seat.record == first


@pytest.mark.parametrize("has_agreed", [False, True])
def test_a_game_is_rated_only_if_the_guest_agreed(has_agreed):
    tell(client_state := in_the_lobby(wants_rated=has_agreed), record_of(2, rated=True))
    assert client_state.saved_seat.record.rated is has_agreed


@pytest.mark.parametrize("at_first", [False, True])
def test_a_host_cannot_decide_later_whether_a_game_is_rated(at_first):
    tell(client_state := in_the_lobby(wants_rated=True), record_of(2, rated=at_first))
    with pytest.raises(Refused, match="broken_rules"):
        tell(client_state, record_of(3, rated=not at_first))


def test_a_host_cannot_resign_for_a_guest():
    tell(client_state := in_the_lobby(wants_rated=True), record_of(2, rated=True))
    with pytest.raises(Refused, match="not_agreed"):
        tell(client_state, record_of(2, rated=True, resigned=(Resignation(1, 2),)))


def test_a_host_chooses_neither_a_copys_file_nor_what_it_counts_as():
    client_state = in_the_lobby()
    tell(client_state, record_of(0, id="../../settings", daily="2026-01-01", started="x", extra={"big": "x"}))
    copy = client_state.saved_seat.record
    assert copy.id.replace("-", "").isalnum() and (copy.daily, copy.started, copy.extra) == (None, None, {})


class SlowView(GameView):
    is_behind = False


def test_moves_from_elsewhere_come_one_at_a_time_and_a_long_absence_is_skipped():
    game = RemoteGame(record_of(0), 0, frozenset(), None)
    game.add_listener(view := SlowView((), game.submit))
    game.confirm(record_of(5), 0)
    game.tick()
    view.is_behind = True
    game.tick()
    assert len(view.moves) == 1
    game.confirm(late := record_of(LONGEST_CATCH_UP + 2), 0)
    game.tick()
    assert view.positions == late.game.positions


def test_the_move_that_ends_a_round_is_sent_once_and_shown_with_the_next_row():
    sent = []
    game = RemoteGame(record_of(3), 0, frozenset({0}), lambda *move: sent.append(move))
    game.add_listener(view := GameView({0}, game.submit))
    for _click in range(2):
        view.play(move := view.position.legal_moves[0])
    assert sent == [(0, 3, move)] and len(view.moves) == 3
    game.confirm(after := record_of(4), 0)
    game.tick()
    assert view.positions == after.game.positions


def test_ones_own_move_gives_way_to_that_of_the_opponent_who_was_minding_the_seat():
    game = RemoteGame(record_of(0), 0, frozenset({0}), lambda *_move: None)
    game.add_listener(view := GameView({0}, game.submit))
    view.play(view.position.legal_moves[-1])
    game.confirm(minded := record_of(1), 0)
    assert view.moves == minded.game.moves


def joining(party, *ports, is_secure=False):
    place = ServerAddress(tuple(f"127.0.0.1:{port}" for port in ports), is_secure)
    return party.seat(Client.join(Invitation(place, "A" * 16), [Visitor("Radu")]))


@pytest.mark.parametrize(
    ("answer", "is_secure", "problem"),
    [
        ("{", False, Problem.BROKEN_RULES),
        ('{"op": "error", "code": "other_version"}', False, Problem.OTHER_VERSION),
        ("", True, Problem.WRONG_ADDRESS),
    ],
)
def test_a_join_that_fails_says_why(party, answer, is_secure, problem):
    def host(connection):
        for _greeting in connection:
            connection.send('{"op": "from a later version"}')
            connection.send(answer)

    def plain(listener):
        with listener.accept()[0] as line:
            line.recv(9999)
            line.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    with socket.create_server(("127.0.0.1", 0)) as listener, serve(host, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        if is_secure:
            threading.Thread(target=plain, args=(listener,), daemon=True).start()
        client = joining(party, (listener if is_secure else server.socket).getsockname()[1], is_secure=is_secure)
    assert (client.status, client.problem) == (ConnectionStatus.FAILED, problem)


def test_an_address_that_is_silent_is_passed_over_or_named_as_the_cause(party, monkeypatch):
    host = party.seat(Client.create(setup_of("here", "away")))
    with socket.create_server(("127.0.0.1", 0)) as silent:
        place = host.invitation.place
        place = replace(place, addresses=(f"127.0.0.1:{silent.getsockname()[1]}", *place.addresses))
        assert party.seat(Client.join(replace(host.invitation, place=place), [Visitor("Radu")])).seats == {1}
        monkeypatch.setattr(limits, "HANDSHAKE_SECONDS", 0.05)
        assert joining(party, silent.getsockname()[1]).problem is Problem.NO_ANSWER


def test_the_causes_that_loopback_cannot_give():
    errors = ssl.SSLCertVerificationError(), socket.gaierror(), OSError(errno.ENETUNREACH, "")
    assert list(map(cause_of, errors)) == [Problem.BAD_CERTIFICATE, Problem.UNKNOWN_NAME, Problem.NO_NETWORK]
    refusals = ", ".join(str(OSError(errno.ECONNREFUSED, host)) for host in ("::1", "127.0.0.1"))
    assert cause_of(OSError(f"Multiple exceptions: {refusals}")) is Problem.NOT_LISTENING


@pytest.mark.parametrize(("patience", "problem"), [(0, Problem.NO_ANSWER), (30, None)])
def test_a_first_connection_is_tried_again_where_the_system_asks_for_permission(party, monkeypatch, patience, problem):
    host, refusals = party.seat(Client.create(setup_of("here", "away"))), [Problem.NO_ANSWER] * 8

    async def dial_once_allowed(*where):
        if refusals:
            raise Refused(refusals.pop())
        return await dial(*where)

    monkeypatch.setattr("game.net.client.connector.dial", dial_once_allowed)
    monkeypatch.setattr("game.net.client.connection.PERMISSION_SECONDS", patience)
    guest = party.seat(Client.join(host.invitation, [Visitor("Radu")]))
    assert (guest.problem, guest.seats) == (problem, set() if problem else {1})


@pytest.mark.parametrize(("side", "count"), [("host", 600), ("guest", 300)])
def test_a_reader_raises_only_its_own_error(side, count):
    assert set(itertools.islice(outcomes(side, 1), count)) == {True, False}
