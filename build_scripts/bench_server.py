"""Loads a server, on one core, with tables of four that each make a move a second for a whole game. For Linux.

python -m build_scripts.bench_server --tables 200 20
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import tempfile
import time
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection

from build_scripts.served import served
from game.net.client.open_socket import dial
from game.net.protocol.encoding import encode
from game.net.protocol.invitation import ServerUrl
from game.net.protocol.requests import Create, Join, Play, Start
from game.rules import Phase, Position, Record

SEATS = 4


class BusyTable:
    """Four clients, which connect over TLS and know only the protocol's core."""

    def __init__(self, seed: int) -> None:
        self.delays: list[float] = []  # From the sending of each move until the last of the four has it.
        self._chance = random.Random(seed)
        self._clients: list[ClientConnection] = []

    async def sit_down(self, url: ServerUrl) -> Position:
        self._clients = creator, *guests = [await dial(url.place, url.key) for _ in range(SEATS)]
        await creator.send(encode(Create(name="Ana", seats=("human",) * SEATS)))
        code = json.loads(await _next(creator, "seated"))["table"]
        for guest in guests:
            await guest.send(encode(Join(code=code, name="Radu")))
            await _next(guest, "seated")
        await creator.send(encode(Start()))
        return Record.from_json(await self._game()).game.position

    async def play(self, position: Position) -> None:
        due = time.perf_counter() + self._chance.random()
        while position.seat is not None:
            move = self._chance.choice(position.legal_moves)
            await asyncio.sleep(due - time.perf_counter())
            sent, due = time.perf_counter(), due + 1
            await self._clients[position.seat].send(encode(Play(len(self.delays), str(move))))
            game = await self._game()
            self.delays.append(time.perf_counter() - sent)
            assert game["moves"][len(self.delays) - 1 :] == [str(move)]
            if (position := position.play(move)).phase is Phase.DEAL:
                position = position.show_row(game["deck"][len(position.seen) :])

    async def _game(self) -> Any:
        (message,) = {await _next(client, "game") for client in self._clients}
        return json.loads(message)["game"]

    async def leave(self) -> None:
        await asyncio.gather(*(client.close() for client in self._clients))


async def _next(client: ClientConnection, op: str) -> str:
    while not (message := str(await client.recv())).startswith(f'{{"op":"{op}"'):
        assert not message.startswith('{"op":"error"'), message
    return message


def cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process: int) -> float:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[0]) * 1024 / 1e6


async def measure(url: ServerUrl, server: int, count: int) -> str:
    tables = [BusyTable(seed) for seed in range(count)]
    positions = [await table.sit_down(url) for table in tables]
    gc.disable()  # The clients' own pauses would be put down to the server.
    before = cpu_seconds(server)
    await asyncio.gather(*map(BusyTable.play, tables, positions))
    cost, memory = cpu_seconds(server) - before, peak_megabytes(server)
    gc.enable()
    await asyncio.gather(*(table.leave() for table in tables))
    delays = sorted(1000 * delay for table in tables for delay in table.delays)
    median, high = delays[len(delays) // 2], delays[len(delays) * 99 // 100]
    return (
        f"{count} tables, {len(delays):,} moves: median {median:.1f} ms, 99% within {high:.1f} ms, "
        f"longest {delays[-1]:.0f} ms; {1000 * cost / len(delays):.2f} ms of CPU a move; {memory:.0f} MB at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[200, 20])
    cores = sorted(os.sched_getaffinity(0))
    for count in parser.parse_args().tables:
        os.sched_setaffinity(0, cores[:1])  # The server inherits it.
        with (
            tempfile.TemporaryDirectory() as home,
            served(os.environ | {"KINGDOMINO_HOME": home}, encrypted=True) as (url, server),
        ):
            os.sched_setaffinity(0, cores[1:] or cores)
            print(asyncio.run(measure(ServerUrl.find(url), server, count)), flush=True)


if __name__ == "__main__":
    main()
