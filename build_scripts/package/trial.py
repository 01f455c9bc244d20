"""Tries a download as a player would meet it, and times it beside the sources."""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from build_scripts.package import bundle, imports
from build_scripts.package.targets import Target
from build_scripts.package.tools import BuildFailure, run
from build_scripts.run import ROOT, say
from build_scripts.served import served
from game import ai
from game.net.client.open_socket import dial
from game.net.protocol.encoding import encode
from game.net.protocol.invitation import ServerUrl
from game.net.protocol.requests import Create, Play, Start
from game.rules import SETUPS, DealCode, Game, Player, Record, Rules

LAUNCHES = 15
LOCK_SECONDS = 120
EIGHT_BIT_LOCALE = "ro_RO.ISO-8859-2"
UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


@dataclass(frozen=True)
class Trial:
    target: Target
    folder: Path
    work: Path
    env: dict[str, str]

    def run(self, *arguments: str, windowed: bool = False, text: str = "", **variables: str) -> str:
        program = self.folder / bundle.PROGRAMS[self.target.system][not windowed]
        return run(self.target.command(program, *arguments), env=self.env | variables, cwd=self.folder, text=text)

    def check(self) -> None:
        # With no argument, the launcher would show a failure in a box, and wait for a click.
        self.run("--version", text="\n".join(imports.needed()), KINGDOMINO_TRY_IMPORTS="1")
        self.run("selftest", windowed=True)
        if not json.loads(self.run("bench", "--games", "100", "--json"))["compiled"]:
            raise BuildFailure("the download has no compiled kernel")
        if not ai.is_compiled():
            raise BuildFailure("the checkout has no compiled kernel to compare the download's moves with")
        requests = "".join(f"{json.dumps(request)}\n" for request in move_requests())
        ours = run([sys.executable, "-m", "game", "engine"], cwd=ROOT, text=requests).splitlines()
        theirs = self.run("engine", text=requests).splitlines()
        if theirs != ours or any("error" in reply for reply in ours):
            raise BuildFailure(f"the download's engine answers\n{theirs}\nand the checkout's\n{ours}")
        self._check_lock()
        self._check_log()
        self._check_server()
        self._check_page()
        if self.target.system == "linux":
            self._check_eight_bit_locale()

    def _check_lock(self) -> None:
        """The modules for locks and for the log are imported late, so a start alone would not miss them."""
        home, program = self.work / "locking", self.folder / bundle.PROGRAMS[self.target.system][1]
        command = self.target.command(program, "play", "--players", "knight,knight,human")
        env = self.env | UNSEEN | {"KINGDOMINO_HOME": self.target.native(home)}
        deadline, pipe = time.monotonic() + LOCK_SECONDS, subprocess.PIPE
        with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, stderr=pipe) as game:
            try:
                while not any(home.rglob("*.lock")):
                    if game.poll() is not None or time.monotonic() > deadline:
                        raise BuildFailure("the download did not lock the game that it was playing")
                    time.sleep(0.1)
            finally:
                game.kill()

    def _check_log(self) -> None:
        home, victim = self.work / "logging", next(self.folder.rglob("win.wav"))
        mode = victim.parent.stat().st_mode
        victim.parent.chmod(mode | 0o200)
        hidden = victim.rename(victim.with_suffix(".hidden"))
        try:
            with suppress(BuildFailure):
                self.run("--version", KINGDOMINO_HOME=self.target.native(home))
        finally:
            hidden.rename(victim)
            victim.parent.chmod(mode)
        if not any(victim.name in log.read_text(encoding="utf-8") for log in home.rglob("*.log")):
            raise BuildFailure("the download did not log the loss of one of its files")

    def _check_server(self) -> None:
        """The checkout's client plays a whole game at the download's server, over TLS."""
        program = self.target.command(self.folder / bundle.PROGRAMS[self.target.system][1])
        with served(self.env, program=program, encrypted=True) as (url, _process):
            asyncio.run(self._play_at(ServerUrl.find(url)))

    def _check_page(self) -> None:
        """The server reads every file of the browser page before it sends the first."""
        program = self.target.command(self.folder / bundle.PROGRAMS[self.target.system][1])
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with served(self.env, program=program) as (url, _process), direct.open(url.replace("ws", "http", 1)) as page:
            if b"scripts/main.js" not in page.read():
                raise BuildFailure("the download's server does not serve the browser page")

    async def _play_at(self, url: ServerUrl) -> None:
        async with await dial(url.place, url.key) as client:
            await client.send(encode(Create(name="Ana", seats=("human", "knight"))))
            await client.send(encode(Start()))
            while True:
                message = json.loads(await asyncio.wait_for(client.recv(), LOCK_SECONDS))
                if message["op"] == "error":
                    raise BuildFailure(f"the download's server answers {message}")
                if message["op"] == "game":
                    if (game := Record.from_json(message["game"]).game).is_over:
                        return
                    if game.position.seat == 0:
                        await client.send(encode(Play(len(game.moves), str(game.position.legal_moves[0]))))

    def _check_eight_bit_locale(self) -> None:
        """The locale lacks a letter of the game's folder, and the player's folder is named in the locale's bytes."""
        try:
            run(["localedef", "-i", "ro_RO", "-f", "ISO-8859-2", self.work / EIGHT_BIT_LOCALE])
        except BuildFailure:
            say("It is not tried under an 8-bit locale, as localedef cannot make one (install Debian's locales).")
            return
        home = self.work / os.fsdecode("Descărcări".encode("iso-8859-2"))
        variables = {"LOCPATH": str(self.work), "LC_ALL": EIGHT_BIT_LOCALE, "KINGDOMINO_HOME": str(home)}
        self.run("selftest", windowed=True, text="", **variables)
        self.run(windowed=True, text="", KINGDOMINO_FIRST_FRAME="1", **UNSEEN, **variables)

    def start_up_seconds(self, source: Path) -> tuple[float, float]:
        """From the launch until the program has shown its menu and ended: the download's median, and the source's."""
        quick = UNSEEN | {"KINGDOMINO_FIRST_FRAME": "1"}
        command = self.target.command(self.target.python, "-m", "game")
        env = self.target.env | quick | {"KINGDOMINO_HOME": self.env["KINGDOMINO_HOME"]}
        frozen, plain = [], []
        for _ in range(LAUNCHES + 1):
            start = time.perf_counter()
            self.run(windowed=True, text="", **quick)
            middle = time.perf_counter()
            run(command, env=env, cwd=source)
            frozen.append(middle - start)
            plain.append(time.perf_counter() - middle)
        return statistics.median(frozen[1:]), statistics.median(plain[1:])  # The first run writes the bytecode.


@contextmanager
def unpacked(target: Target, archive: Path) -> Iterator[Trial]:
    """In a read-only folder with an awkward name, with no screen, and with no Python on the path."""
    work = archive.parent
    folder = bundle.unpack(archive, work / "Jocuri și regate")
    hidden = ("PATH", "WINEPATH", "DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in target.env.items() if name not in hidden}
    env |= {"PATH": str(work / "nothing"), "KINGDOMINO_HOME": target.native(work / "datele lui Ștefan")}
    if target.system == "windows":
        env["SDL_VIDEODRIVER"] = "dummy"  # Windows cannot be denied its screen, and Wine always claims to have one.
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*")) if not path.is_symlink()}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        yield Trial(target, folder, work, env)
        # The modes do not hold back root, or a folder on Windows.
        if written := [path for path in folder.rglob("*") if path not in modes and not path.is_symlink()]:
            raise BuildFailure(f"the download wrote into its own folder: {written[0]}")
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


def move_requests() -> Iterator[dict[str, object]]:
    """Each level in each set-up, at different stages of the game."""
    for seed, setup in enumerate(SETUPS):
        code = DealCode(Rules(*setup), seed)
        game, players = Game.start(code.rules, code.deal), (Player("Ana"),) * code.rules.players
        while not game.is_over:
            game = game.play(ai.choose(game.position, "greedy", seed))
        for stage, level in enumerate(ai.LADDER):
            moves = len(game.moves) * ((stage + seed) % 5) // 5 + seed
            yield {"op": "move", "game": Record(game.until(moves), players).to_json(), "level": level, "seed": seed}
