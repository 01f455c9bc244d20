"""A real `kingdomino serve` on loopback, for the benchmark and the trials."""

import json
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

FROM_SOURCE = (sys.executable, "-m", "game")


@contextmanager
def served(
    env: Mapping[str, str], port: int = 0, program: Sequence[str | Path] = FROM_SOURCE, *, encrypted: bool = False
) -> Iterator[tuple[str, int]]:
    """Its URL and its process's id. At the end it is killed, with no warning."""
    command, pipe = [*program, "serve", "--listen", f"127.0.0.1:{port}", "--json"], subprocess.PIPE
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, stderr=pipe) as server:
        try:
            assert server.stdout and server.stderr
            if not (line := server.stdout.readline()):
                raise OSError(f"the server did not start: {server.stderr.read().decode(errors='replace')}")
            yield json.loads(line)["encrypted_url" if encrypted else "url"], server.pid
        finally:
            server.kill()
