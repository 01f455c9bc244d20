"""Feeds spoilt messages to a host's reader or a guest's, and to the code that trusts it: only Refused may be raised.

python -m build_scripts.fuzz_messages host --seconds 600
python -m build_scripts.fuzz_messages guest --seconds 600
"""

import argparse
import copy
import json
import random
import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from build_scripts.fuzz_record import SPLINTERS, spoil_value
from game.net.client.client_state import ClientState
from game.net.client.seat_history import SeatHistory
from game.net.protocol import requests
from game.net.protocol.encoding import PROTOCOL, GuestInfo, Json, encode, to_json
from game.net.protocol.errors import Refused
from game.net.protocol.invitation import ServerAddress
from game.net.protocol.replies import GameMessage, GameNews, Seated
from game.net.protocol.table_state import Knock, Question, Seat, TableState, Vote
from game.net.server.saved_table import SavedTable
from game.net.server.voting import OpenVote
from game.play.characters import characters_of
from game.play.player_names import colours_of, names_of
from game.play.setup.new_game import Setup
from game.rules import GIANT_SETUPS, SETUPS, Player, Record, Rules
from game.rules.notation import rules_json
from game.storage.games.game_summary import GameSummary

VISITORS = (GuestInfo("Radu", "fox"), GuestInfo("Ștefan"))


class FuzzFixture:
    """A table in the middle of a random game, and the true messages of both sides at that moment."""

    def __init__(self, chance: random.Random) -> None:
        giants = chance.random() < 0.5
        rules = Rules(*chance.choice(GIANT_SETUPS if giants else SETUPS), giants=giants)
        players = (Player("Ana", colour="red"), Player("", elsewhere=True), *[Player("", "duke")] * 3)
        setup = Setup(players[: rules.players], rules, chance.random() < 0.5, 0, chance.random() < 0.5, rated=True)
        self.lobby = SavedTable.new(setup, 60, None)
        table = self.lobby.with_guests(VISITORS[:1], None).started()
        self.earlier = self.table = table
        for _move in range(chance.choice([0, 3, 12, 40, 400])):
            if table.record and not table.is_over:
                self.earlier = table
                self.table = table = table.after_computer_move(chance.choice(table.record.game.position.legal_moves))
        assert table.record
        self.requests, self.replies = self._requests(setup, table.record), self._replies(table.record)

    def _requests(self, setup: Setup, record: Record) -> list[Json]:
        greeting = {"protocol": PROTOCOL, "table": "CODE", "id": "0a", "retry": "r" * 32}
        move = str((*record.game.position.legal_moves, "keep")[0])
        return [
            {"op": "create", "protocol": PROTOCOL, "name": "Ana", "rules": {}, "seats": ["human", "human", "knight"]},
            {"op": "create", **greeting, **to_json(requests.TableSetup.of(setup, 60))},
            *(
                {"op": op, **greeting, "name": "Radu", "character": "fox", "companions": [{"name": "Ștefan"}]}
                for op in ("join", "knock")
            ),
            *({"op": op, **greeting, "token": "t" * 32} for op in ("join", "look")),
            *[{"op": "move", "index": len(record.game.moves), "move": move}] * 3,
            *({"op": "ask", "question": question.value, "subject": 1} for question in Question),
            *({"op": op, "knock": 1, "vote": 1, "yes": True} for op in ("admit", "answer", "again", "rate")),
            *(
                {"op": op, "seat": 1, "level": "duke", "rating": 1500, "phrase": "oops"}
                for op in ("remove", "fill", "say")
            ),
            *({"op": op} for op in ("start", "back", "leave")),
        ]

    def _replies(self, record: Record) -> list[Json]:
        setup, vote = self.table.setup, Vote(1, Question.MIND, 0, 1, frozenset({1}))
        seats, knocks = tuple(map(Seat.of, setup.players)), (Knock(1, VISITORS),)
        state = TableState("0a", seats, 0, rules_json(setup.rules), setup.dynasty, setup.draws_quests, 60, knocks, vote)
        return [
            {"op": "seated", "table": "CODE", "seat": 1, "seats": [1], "token": "t" * 32, "nearby": True},
            json.loads(encode(state)),
            *[{"op": "game", "game": GameMessage.of(record).game, "undos": 0, "ms_left": 5000}] * 3,
            {"op": "said", "seat": 0, "phrase": "oops"},
            {"op": "decided", "question": "undo", "asker": 0, "agreed": True},
            {"op": "error", "code": "wrong_index", "index": 3},
        ]

    def as_host(self, message: str | bytes) -> None:
        match requests.read_request(message):
            case requests.Create(setup=setup, clock=clock, retry=retry):
                table = SavedTable.new(setup, clock, retry)
                record = table.with_guests([VISITORS[0]] * len(table.free_seats), None).started().record
                assert record and Record.from_json(json.loads(encode(GameMessage.of(record)))["game"])
            case requests.Join(token=str(token)) | requests.Look(token=token):
                self.table.member(token)
            case requests.SeatRequest(guests=visitors, retry=retry):
                self.lobby.retried(retry)
                names_of(self.lobby.with_guests(visitors[:1], retry).started().setup.players)
            case requests.Play(index=index, move=move):
                self.table.after_move(self.table.owner(self.table.mover or 0) or self.table.members[0], index, move)
            case requests.Fill(seat=seat, level=level, rating=rating):
                self.lobby.with_opponent(seat, level, rating).started()
            case requests.Ask(question, subject):
                OpenVote.open(1, question, subject, self.table.members[0], self.table).carried(
                    self.table, minds_one_turn=True
                )
            case _:
                pass

    def as_guest(self, message: str | bytes, was_playing: bool) -> None:
        client_state = ClientState(ServerAddress(("127.0.0.1:1",)))
        client_state.seated = Seated.of("CODE", "t" * 32, frozenset({1}), is_nearby=True)
        moves = self.table.record.game.moves if self.table.record else ()
        client_state.note(SeatHistory(wants_rated=True, sent=tuple(enumerate(map(str, moves)))))
        if was_playing and self.earlier.record:
            client_state.hear(GameNews(self.earlier.record))
        for each in (json.dumps(self.replies[1]), message):
            if isinstance(reply := client_state.read(each), Seated | TableState | GameNews):
                client_state.hear(reply)
        saved_seat = client_state.saved_seat
        assert saved_seat
        for players in (saved_seat.table.players, saved_seat.record.players if saved_seat.record else ()):
            "".join((*names_of(players), *colours_of(players), str(saved_seat.invitation), saved_seat.id)).encode()
            characters_of(players)
        if saved_seat.record:
            assert Record.from_bytes(saved_seat.record.to_bytes()) == saved_seat.record
            GameSummary.of(saved_seat.record).started.astimezone()


def spoilt(clean: Json, chance: random.Random) -> str | bytes:
    data: Any = copy.deepcopy(clean)
    for _change in range(chance.randrange(3)):
        if data:
            spoil_value(data, chance)
    raw = json.dumps(data, ensure_ascii=chance.random() < 0.8).encode("utf-8", "replace")
    for _change in range(chance.choice([0, 0, 0, 0, 1, 3])):
        start = chance.randrange(len(raw) + 1)
        splinter = chance.choice([b"", chance.randbytes(1), chance.choice(SPLINTERS)])
        raw = raw[:start] + splinter + raw[start + chance.choice([0, 1, 1, 8, len(raw)]) :]
    return raw if chance.random() < 0.01 else raw.decode("utf-8", "replace")


def outcomes(side: str, seed: int) -> Iterator[bool]:
    """Whether each message was accepted. Raises whatever should not have been raised."""
    chance = random.Random(seed)
    while True:
        scene = FuzzFixture(chance)
        for _message in range(200):
            message = spoilt(chance.choice(scene.requests if side == "host" else scene.replies), chance)
            try:
                scene.as_host(message) if side == "host" else scene.as_guest(message, chance.random() < 0.7)
            except Refused:
                yield False
            except Exception as error:
                error.add_note(f"The message was {message!r}")
                raise
            else:
                yield True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", choices=("host", "guest"), help="whose reader is tried")
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    end, counts = time.monotonic() + options.seconds, Counter[bool]()
    for is_accepted in outcomes(options.side, options.seed):
        counts[is_accepted] += 1
        if time.monotonic() > end:
            break
    print(f"{counts.total():,} messages: {counts[True]:,} accepted, {counts[False]:,} refused, and no other error")


if __name__ == "__main__":
    main()
