"""Installs, upgrades and uninstalls the game silently. It runs in a Windows Python, and takes the installer's path."""

import os
import subprocess
import sys
import time
import winreg
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from build_scripts.served import served

assert sys.platform == "win32"  # Elsewhere, mypy stops here.

LOCAL = Path(os.environ["LOCALAPPDATA"])
FOLDER, DATA = LOCAL / "Programs" / "Kingdomino", LOCAL / "kingdomino"
PROGRAM, CONSOLE, UNINSTALLER = (FOLDER / f"{name}.exe" for name in ("Kingdomino", "kingdomino-console", "Uninstall"))
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs", "Kingdomino.lnk")
APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Kingdomino"
EXTENSION_KEY = r"Software\Classes\.kingdomino"
COMMAND_KEY = r"Software\Classes\Kingdomino.Game\shell\open\command"
UNINSTALL_SECONDS = 120


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The installer's trial failed: {fault}.")


def registry(key: str, name: str = "") -> object:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
        return winreg.QueryValueEx(opened, name)[0]
    return None


def run_silently(program: Path) -> bool:
    """With no pipes, because Wine's desktop would inherit them and hold them open."""
    nowhere = subprocess.DEVNULL
    return subprocess.run([program, "/S"], stdin=nowhere, stdout=nowhere, stderr=nowhere).returncode == 0


def traces() -> list[object]:
    values = registry(APP_KEY, "DisplayName"), registry(EXTENSION_KEY), registry(COMMAND_KEY)
    return [*filter(Path.exists, (FOLDER, SHORTCUT)), *filter(None, values)]


@contextmanager
def file_in_data_folder() -> Iterator[Path]:
    """On Windows this is the developer's real data folder, so it is left as it was."""
    was_there, marker = DATA.exists(), DATA / "installer-trial.txt"
    DATA.mkdir(exist_ok=True)
    marker.touch()
    try:
        yield marker
    finally:
        marker.unlink(missing_ok=True)
        if not was_there and DATA.exists():
            DATA.rmdir()


def install_and_upgrade(setup: Path) -> None:
    expect(run_silently(setup), "it did not install")
    expect(SHORTCUT.is_file(), "it made no Start menu entry")
    expect(registry(APP_KEY, "UninstallString") == f'"{UNINSTALLER}"', "it did not register its uninstaller")
    expect(registry(EXTENSION_KEY) and registry(COMMAND_KEY) == f'"{PROGRAM}" "%1"', "exported games would not open")

    env = os.environ | {"KINGDOMINO_HOME": str(setup.with_name("installed-data")), "SDL_VIDEODRIVER": "dummy"}
    (outdated := FOLDER / "_internal" / "outdated.pyc").touch()
    with served(env, program=[CONSOLE]):
        expect(not run_silently(setup) and outdated.exists(), "it replaced a game that was running")
    expect(run_silently(setup), "it did not upgrade")
    expect(not outdated.exists(), "the upgrade kept a file of the old version")
    selftest = subprocess.run([PROGRAM, "selftest"], env=env, input=b"", capture_output=True)
    expect(selftest.returncode == 0, "the installed game does not pass its selftest")


def uninstall() -> None:
    """The uninstaller hands over to a copy of itself, and ends before that has finished."""
    run_silently(UNINSTALLER)
    deadline = time.monotonic() + UNINSTALL_SECONDS
    while traces() and time.monotonic() < deadline:
        time.sleep(0.2)
    time.sleep(1)  # The data folder is its last concern.


def main(setup: Path) -> None:
    expect(not traces(), "Kingdomino is installed for this user, and the trial would remove it. Uninstall it first")
    with file_in_data_folder() as marker:
        try:
            install_and_upgrade(setup)
        finally:
            if UNINSTALLER.exists():
                uninstall()
        expect(not traces(), f"uninstalling left {traces()}")
        expect(marker.exists(), "the players' data was deleted")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
