"""Real servers and clients on loopback."""

import asyncio
import json
import random
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import replace

from websockets.sync.client import connect

from game.net.local_addresses import TLS_PORT_OFFSET, listen
from game.net.protocol.invitation import ServerAddress
from game.net.protocol.table_state import ConnectionStatus
from game.net.server.listener import serving
from game.play.player_view import GameView
from game.play.setup.new_game import Setup
from game.rules import Player, Record, Rules

PATIENCE = 30


@contextmanager
def running_server(folder, port=0, **options):
    started = Future()

    async def run():
        async with serving(listen("127.0.0.1", port), folder, **options) as server:
            started.set_result((server.url, asyncio.get_running_loop(), stop := asyncio.Event()))
            await stop.wait()

    (thread := threading.Thread(target=lambda: asyncio.run(run()), daemon=True)).start()
    url, loop, stop = started.result(PATIENCE)
    try:
        yield url
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(PATIENCE)


def port_of(url):
    """The plain port of the server that gave out this encrypted URL or invitation."""
    return int(url.place.addresses[0].rpartition(":")[2]) - TLS_PORT_OFFSET


def plain(url):
    """The same URL or invitation as version 2.0 gave it out."""
    return replace(url, place=ServerAddress((f"127.0.0.1:{port_of(url)}",)))


def at_port(url, port):
    return replace(url, place=replace(url.place, addresses=(f"127.0.0.1:{port}",)))


class Bare:
    """A client of another make, which knows only the plain port and the messages that it is told to wait for."""

    def __init__(self, url, **options):
        url = url if isinstance(url, str) or not url.place.pin else plain(url)
        self.socket = connect(
            str(url), **{"proxy": None, "max_queue": None, "close_timeout": 0.1} | options
        ).__enter__()
        self.heard = []

    def send(self, op, **fields):
        self.socket.send(json.dumps({"op": op, **fields}))

    def next(self, *ops):
        while True:
            self.heard.append(message := json.loads(self.socket.recv(PATIENCE)))
            if message["op"] in (*ops, "error"):
                return message

    def ask(self, op, **fields):
        self.send(op, **fields)
        return self.next("seated", "game", "knocked")

    def create(self, seats=("human", "human"), rules=None, **more):
        self.seated = self.ask("create", **{"protocol": 1, "name": "Ana", "rules": rules or {}, "seats": seats} | more)
        return self.seated

    def join(self, code, **more):
        self.seated = self.ask("join", **{"protocol": 1, "table": code, "name": "Radu"} | more)
        return self.seated

    def game(self):
        return Record.from_json(self.next("game")["game"]).game


def setup_of(*seats, rules=None, **more):
    """A seat is "here", "away" or a level."""
    players = tuple(
        Player(f"P{n}", elsewhere=seat == "away") if seat in ("here", "away") else Player("", seat)
        for n, seat in enumerate(seats)
    )
    return Setup(players, rules or Rules(len(seats), row=Rules.usual_row(len(seats))), **more)


class JoiningPlayers:
    """Clients as windows would hold them, each with a view of its game."""

    def __init__(self):
        self.clients, self.views, self.news = [], {}, {}
        self._chance = random.Random(1)

    def add(self, client):
        self.clients.append(client)
        self.news[client] = []
        return client

    def seat(self, client):
        self.add(client)
        self.until(lambda: client.status not in (ConnectionStatus.CONNECTING,))
        return client

    def view(self, client):
        if client.game not in self.views:
            self.views[client.game] = GameView(client.game.people, client.game.submit)
            client.game.add_listener(self.views[client.game])
        return self.views[client.game]

    def until(self, holds, playing=()):
        deadline = time.monotonic() + PATIENCE
        while True:
            for client in self.clients:
                client.poll()
                self.news[client] += client.take_news()
                if client.game:
                    self.view(client)
                    client.game.tick()
            if holds():
                return
            for view in (self.view(client) for client in playing if client.game):
                if view.is_to_move:
                    view.play(self._chance.choice(view.position.legal_moves))
            assert time.monotonic() < deadline, [(client.status, client.problem) for client in self.clients]
            time.sleep(0.001)

    def play_out(self, *clients):
        self.until(lambda: all(c.game and c.game.record.game.is_over for c in clients), clients)

    def close(self):
        for client in self.clients:
            client.close()
        assert all(client.wait_closed(PATIENCE) for client in self.clients)
