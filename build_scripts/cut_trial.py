"""Plays games through the real client while connections are cut at random and the server is killed.

Every game must end, and no move that anyone saw confirmed may be lost or made twice.

python -m build_scripts.cut_trial --games 200 --kills 50
"""

import argparse
import asyncio
import os
import random
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

from build_scripts.served import served
from game.net.client.client import Client
from game.net.local_addresses import TLS_PORT_OFFSET
from game.net.protocol.invitation import ServerUrl
from game.net.protocol.table_state import ConnectionStatus, Visitor
from game.play.player_view import GameView
from game.play.setup.new_game import Setup
from game.rules import Move, Player, Rules
from game.storage import writer_thread

AT_ONCE = 10
CHANCE_OF_A_CUT = 0.01  # For each packet, either way. It is lost with the connection.
PATIENCE = 120  # Seconds in which some game must move on.


class BadLine:
    """A relay on loopback."""

    def __init__(self, to_port: int, seed: int) -> None:
        self.cuts = 0
        self._to_port, self._chance = to_port, random.Random(seed)
        port = Future[int]()
        threading.Thread(target=asyncio.run, args=(self._listen(port),), daemon=True).start()
        self.address = f"127.0.0.1:{port.result()}"

    async def _listen(self, port: Future[int]) -> None:
        relay = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        port.set_result(relay.sockets[0].getsockname()[1])
        await relay.serve_forever()

    async def _relay(self, from_client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._to_port)
            await asyncio.gather(self._pass_on(from_client, to_server), self._pass_on(from_server, to_client))
        to_client.transport.abort()

    async def _pass_on(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while (packet := await source.read(65_536)) and not sink.is_closing():
                if self._chance.random() < CHANCE_OF_A_CUT:
                    self.cuts += 1
                    break
                sink.write(packet)
        sink.transport.abort()


class Evening:
    """Two people, and in every other game an opponent and the giants."""

    def __init__(self, url: ServerUrl, seed: int) -> None:
        self.seed, self._chance = seed, random.Random(seed)
        players = (Player("Ana"), Player("", elsewhere=True), Player("", "peasant"))
        setup = Setup(players, Rules(3, row=5, giants=True)) if seed % 2 else Setup(players[:2], Rules(2))
        self.clients = [Client.create(setup, server=url)]
        self._views: dict[Client, GameView] = {}
        self._confirmed: set[tuple[Move, ...]] = set()
        self._chosen: dict[int, Move] = {}

    @property
    def has_failed(self) -> bool:
        return any(client.status is ConnectionStatus.FAILED for client in self.clients)

    @property
    def has_begun(self) -> bool:
        return bool(self._views)

    @property
    def is_over(self) -> bool:
        return len(self._views) == 2 and all(client.game and client.game.record.game.is_over for client in self.clients)

    def step(self) -> bool:
        """Says whether anything happened."""
        changed = [client for client in self.clients if client.poll()]
        creator = self.clients[0]
        if creator.invitation and len(self.clients) == 1:
            self.clients.append(Client.join(creator.invitation, [Visitor("Radu")]))
        if changed and not creator.game and len(self.clients) == 2 and self.clients[1].table:
            creator.start()
        for client in self.clients:
            if game := client.game:
                if client not in self._views:
                    game.add_listener(self._views.setdefault(client, GameView(game.people, game.submit)))
                if client in changed:
                    self._confirmed.add(game.record.game.moves)
                game.tick()
                self._move(self._views[client])
        return bool(changed)

    def _move(self, view: GameView) -> None:
        if view.is_to_move and len(view.moves) not in self._chosen:  # Once: the client must see it through.
            self._chosen[len(view.moves)] = move = self._chance.choice(view.position.legal_moves)
            view.play(move)

    def count_moves(self) -> int:
        """Raises if one was lost, or made twice."""
        (game,) = {client.game.record.game for client in self.clients if client.game}
        assert all(game.moves[: len(moves)] == moves for moves in self._confirmed), "a confirmed move was lost"
        made = {index: move for index, move in enumerate(game.moves) if game.positions[index].seat in (0, 1)}
        assert made == self._chosen, "the people's moves are not the ones that they chose"
        return len(game.moves)

    def close(self) -> None:
        for client in self.clients:
            client.close()


def trial(games: int, kills: int, seed: int) -> Counter[str]:
    chance, counts = random.Random(seed), Counter[str]()
    kill_after = sorted(chance.uniform(0, games - 1) for _ in range(kills))  # So many games.
    with ExitStack() as running:
        first = running.enter_context(served(os.environ, encrypted=True))[0]
        line = BadLine(port := urlsplit(first).port or 0, seed)
        url = ServerUrl.find(first.replace(urlsplit(first).netloc, line.address))
        waiting = list(range(seed * games, (seed + 1) * games))
        evenings: list[Evening] = []
        last_change = earliest_kill = time.monotonic()
        while waiting or evenings:
            if waiting and len(evenings) < AT_ONCE:
                evenings.append(Evening(url, waiting.pop()))
            for evening in list(evenings):
                last_change = time.monotonic() if evening.step() else last_change
                if evening.is_over:
                    counts.update(games=1, moves=evening.count_moves())
                elif evening.has_failed:
                    assert not evening.has_begun, [client.problem for client in evening.clients]
                    waiting.append(evening.seed)  # The first try to connect met no server, as a player would be told.
                    counts["tries again"] += 1
                else:
                    continue
                evening.close()
                evenings.remove(evening)
            is_due = kill_after and counts["games"] + AT_ONCE >= kill_after[0] and time.monotonic() > earliest_kill
            if is_due and any(evening.has_begun for evening in evenings):
                running.close()
                assert running.enter_context(served(os.environ, port - TLS_PORT_OFFSET, encrypted=True))[0] == first
                counts["kills"] += 1
                del kill_after[0]
                earliest_kill = time.monotonic() + chance.uniform(0.5, 3)
            assert time.monotonic() - last_change < PATIENCE, "the games are stuck"
            time.sleep(0.005)
    return counts + Counter(cuts=line.cuts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KINGDOMINO_HOME=home, KINGDOMINO_LISTEN="127.0.0.1")
        counts = trial(options.games, options.kills, options.seed)
        writer_thread.wait()
    print(
        f"{counts['games']} games ended, through {counts['kills']} kills and {counts['cuts']:,} cuts. "
        f"None of their {counts['moves']:,} moves was lost or made twice. "
        f"{counts['tries again']} lobbies were made again, since a first try to connect failed."
    )


if __name__ == "__main__":
    main()
