"""The two kinds of contestant in a match between computer players: the built-in AI, and an external program."""

import json
import os
import queue
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass

from game import ai
from game.ai.level_ratings import Skill
from game.play.characters import MINSTREL
from game.rules import Game, Move, Player, Record, Unreadable
from game.rules.json_fields import expect, parse_json, shown
from game.rules.notation import parse_move

EXEC, AT_RATING = "exec:", f"{MINSTREL}:"
_LONGEST_REPLY = 1 << 20
_POLL_SECONDS = 0.1
_EXIT_SECONDS = 0.5


class BotError(Exception):
    """An external program that plays in a match failed to give a legal move.

    The message is the rest of a sentence that starts with the program's name.
    """


@dataclass(frozen=True, slots=True)
class MatchSettings:
    """The time limits, number of threads and cancellation flag that both sides of a match use."""

    ms: int | None
    timeout: float  # Seconds that an outside program may take beyond `ms`.
    threads: int
    stop: ai.Stop


class Level:
    """A contestant that is played by the built-in AI, at a named difficulty level or an Elo rating."""

    def __init__(self, name: str, terms: MatchSettings) -> None:
        self.name = name
        self._skill: Skill = int(name.removeprefix(AT_RATING)) if name.startswith(AT_RATING) else name
        self._terms = terms

    def move(self, game: Game, seed: int) -> Move:
        terms = self._terms
        return ai.choose(game.position, self._skill, seed, ms=terms.ms, stop=terms.stop, threads=terms.threads)

    def close(self) -> None:
        pass


class Program:
    """A contestant that is an external program, which answers JSON requests on its standard input and output.

    The program is started when its first move is needed, and gets one request at a time.
    """

    def __init__(self, name: str, terms: MatchSettings) -> None:
        self.name = name
        self._terms = terms
        self._process: subprocess.Popen[bytes] | None = None
        self._requests = queue.SimpleQueue[bytes]()
        self._replies = queue.SimpleQueue[bytes]()

    def move(self, game: Game, seed: int) -> Move:
        players = tuple(Player(f"Seat {seat}") for seat in range(game.rules.players))
        request = {"op": "move", "game": Record(game, players).to_json(hide_deck=True), "seed": seed}
        if self._terms.ms is not None:
            request["ms"] = self._terms.ms
        line = self._ask(json.dumps(request).encode() + b"\n")
        try:
            reply = expect(parse_json(line), dict, "reply")
            if "move" not in reply and "error" in reply:
                raise BotError(f"answered with an error: {str(reply['error'])[:200]}")
            move = parse_move(reply.get("move"))
        except Unreadable:
            said = shown(line.decode(errors="replace").strip())
            raise BotError(f'answered {said}, which is not like {{"move": "pick 27"}}') from None
        if refusal := game.position.refusal(move):
            raise BotError(f'played "{move}", which is illegal. {refusal}')
        return move

    def close(self) -> None:
        if not (process := self._process):
            return
        self._requests.put(b"")
        with suppress(subprocess.TimeoutExpired):
            process.wait(_EXIT_SECONDS)
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)  # Also ends any processes that it started.
        process.kill()
        process.wait()

    def _ask(self, request: bytes) -> bytes:
        process = self._process or self._start()
        self._requests.put(request)
        allowed = self._terms.timeout + (self._terms.ms or 0) / 1000
        for _ in range(max(1, round(allowed / _POLL_SECONDS))):
            if self._terms.stop.is_set():
                raise ai.Stopped
            with suppress(queue.Empty):
                if line := self._replies.get(timeout=_POLL_SECONDS):
                    return line
                with suppress(subprocess.TimeoutExpired):
                    raise BotError(f"ended with status {process.wait(_EXIT_SECONDS)} before it answered")
                raise BotError("closed its input or output before it answered")
        raise BotError(f"gave no answer in {allowed:g} s (see --timeout)")

    def _start(self) -> "subprocess.Popen[bytes]":
        text = self.name.removeprefix(EXEC)
        try:
            command = text if sys.platform == "win32" else shlex.split(text)
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        except (OSError, ValueError) as error:
            raise BotError(f"could not be started: {getattr(error, 'strerror', None) or error}") from None
        self._process = process
        threading.Thread(target=self._exchange_messages, args=(process,), daemon=True).start()
        return process

    def _exchange_messages(self, process: "subprocess.Popen[bytes]") -> None:
        """Writes each queued request to the program, and queues its reply.

        It runs on its own thread, because a stuck program can block a write as well as a read.
        """
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdout, process.stdin:
            while request := self._requests.get():
                process.stdin.write(request)
                process.stdin.flush()
                self._replies.put(process.stdout.readline(_LONGEST_REPLY))
        self._replies.put(b"")


Side = Level | Program


def side(name: str, terms: MatchSettings) -> Side:
    return Program(name, terms) if name.startswith(EXEC) else Level(name, terms)
