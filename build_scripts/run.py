"""Runs the game from a checkout, with nothing installed but Python.

python3 build_scripts/run.py [ARGUMENTS]            the game; see --help
python3 build_scripts/run.py test [ARGUMENTS]       every check; with arguments, pytest alone
python3 build_scripts/run.py test --windows         the tests, in a Windows Python under Wine
python3 build_scripts/run.py package [--windows]    the downloads, in dist/; see package --help
python3 build_scripts/run.py translate              the translations
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an older Python may be given)
    sys.exit("Kingdomino needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import hashlib
import os
import shutil
import signal
import subprocess
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
PIP = ("-m", "pip", "--disable-pip-version-check")
KERNEL = ROOT / "game" / "ai"
BUILDER = ROOT / "build_scripts" / "build_kernel.py"

CHECKS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command as lint; lint()"),
    ("-m", "pytest", "-n", "auto", "--dist", "worksteal"),
)


class StepStamp:
    """Remembers what a step was last done with, so that later runs skip it and need no network."""

    def __init__(self, path: Path, *inputs: object) -> None:
        self._path = path
        self._digest = hashlib.sha256(repr(inputs).encode()).hexdigest()

    def is_current(self) -> bool:
        return self._path.is_file() and self._path.read_text(encoding="ascii") == self._digest

    def write(self) -> None:
        self._path.write_text(self._digest, encoding="ascii")


def requirements(group: str = "game") -> list[str]:
    """What the game and its kernel need, and what the group `test` or `package` adds."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = {"game": []} | project["project"]["optional-dependencies"] | project["dependency-groups"]
    return [*project["project"]["dependencies"], *project["build-system"]["requires"], *groups[group]]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # Standard output belongs to the game's commands.


def quietly(*command: str | Path) -> str | None:
    """None if the command succeeds, and otherwise the end of what it printed."""
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return "\n".join(done.stdout.decode(errors="replace").splitlines()[-15:]) if done.returncode else None


def make_environment() -> None:
    stamp = StepStamp(VENV / "python.stamp", sys.version_info[:2], sys.platform, ROOT)
    if not (PYTHON.exists() and stamp.is_current()):
        say(f"Making a Python environment in {VENV} ...")
        if failure := quietly(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(f"{failure}\nPython could not make an environment. On Debian and Ubuntu, install python3-venv.")
        stamp.write()


def install(group: str) -> None:
    stamp = StepStamp(VENV / f"{group}.stamp", wanted := requirements(group))
    if not stamp.is_current():
        say(f"Installing the packages for the {group} (only this once) ...")
        if failure := quietly(PYTHON, *PIP, "install", *wanted):
            sys.exit(f"{failure}\nThe packages could not be installed. The first run needs the internet.")
        stamp.write()


def missing_compiler() -> list[str]:
    """The package from PyPI that stands in for a C compiler, if this computer needs it."""
    asked = subprocess.run([PYTHON, BUILDER, "--requirements"], stdin=subprocess.DEVNULL, capture_output=True)
    return asked.stdout.decode(errors="replace").split()


def compile_kernel() -> None:
    """A failure to compile is remembered as well, until the sources change or a compiler or Python's headers appear."""
    sources = [
        path.read_bytes() for path in (BUILDER, *sorted((KERNEL / "kernel").rglob("*.p[xy]*"))) if path.is_file()
    ]
    headers = Path(sysconfig.get_path("include"), "Python.h").is_file()
    tools = [headers, os.environ.get("CC"), *map(shutil.which, ("cc", "gcc", "clang", "cl"))]

    def stamp() -> StepStamp:
        built = sorted(path.name for path in KERNEL.glob("_kernel.*"))
        return StepStamp(VENV / "kernel.stamp", sources, built or tools)

    if stamp().is_current():
        return None
    compiler = missing_compiler()
    try:
        if compiler:
            say("This computer has no C compiler. Fetching one for the opponents (100 MB, removed afterwards) ...")
            if failure := quietly(PYTHON, *PIP, "install", "--no-compile", "--no-cache-dir", "--retries=1", *compiler):
                return do_without_kernel(failure, "The next start will try again, which needs the internet.")
        say("Compiling the opponents ...")
        if failure := quietly(PYTHON, BUILDER):
            do_without_kernel(failure, f"When you have fixed that, delete {VENV} to try again.")
        stamp().write()
    finally:
        if compiler:
            quietly(PYTHON, *PIP, "uninstall", "--yes", *compiler)


def do_without_kernel(failure: str, advice: str) -> None:
    for stale in KERNEL.glob("_kernel.*"):
        stale.unlink()
    say(f"{failure.splitlines()[-1]}\nThe game will play, but its opponents are weaker and no game is rated.\n{advice}")


def python(*arguments: str, folder: Path | None = None) -> int:
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [str(PYTHON), "-P", *arguments]  # With -P, a folder named "game" where we stand cannot hide ours.
    if sys.platform != "win32" and folder is None:
        os.execve(PYTHON, command, environment)
    with subprocess.Popen(command, env=environment, cwd=folder) as process:
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # The child hears Ctrl+C too, and ends tidily.
        status = process.wait()
        signal.signal(signal.SIGINT, handler)
    return status


def test(arguments: Sequence[str]) -> int:
    if arguments[:1] == ["--windows"]:
        return python("-m", "build_scripts.package.wine", *arguments[1:])
    if arguments:
        return python("-m", "pytest", *arguments, folder=ROOT)
    failed = sum(python(*check, folder=ROOT) != 0 for check in CHECKS)
    say(f"{failed} of the {len(CHECKS)} checks failed." if failed else "Every check passed.")
    return int(failed > 0)


def main(arguments: list[str]) -> int:
    command, rest = arguments[0] if arguments else "", arguments[1:]
    make_environment()
    install("test" if command in ("test", "translate") else "game")
    if command == "translate":
        return python("-m", "build_scripts.translate", *rest, folder=ROOT)
    compile_kernel()
    if command == "test":
        return test(rest)
    if command == "package":
        return python("-m", "build_scripts.package", *rest)
    return python("-m", "game", *arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"run.py: {error}")
