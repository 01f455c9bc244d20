"""Running other programs, and failing in words."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

import platformdirs

Command = Sequence[str | Path]

TIME_LIMIT = 1800


class BuildFailure(Exception):
    pass


def cache() -> Path:
    """Holds the Pythons that downloads are built with. Deleting it loses only time."""
    folder = Path(os.environ.get("KINGDOMINO_BUILD_CACHE") or platformdirs.user_cache_path("kingdomino-build"))
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def require(tools: Mapping[str, str]) -> None:
    """Takes each tool's name, and where to get it."""
    if missing := [f"{tool} ({source})" for tool, source in tools.items() if not shutil.which(tool)]:
        raise BuildFailure(f"this build needs {' and '.join(missing)}")


def run(command: Command, *, env: Mapping[str, str] | None = None, cwd: Path | None = None, text: str = "") -> str:
    """Returns the standard output."""
    name = " ".join(Path(word).name for word in command[:3])
    try:
        done = subprocess.run(command, input=text.encode(), capture_output=True, env=env, cwd=cwd, timeout=TIME_LIMIT)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildFailure(f"could not run {name}: {error}") from None
    output, complaints = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    if done.returncode:
        last_lines = "\n".join([*output.splitlines()[-200:], *complaints.splitlines()[-30:]])
        raise BuildFailure(f"{name} ended with status {done.returncode}:\n{last_lines}")
    return output
