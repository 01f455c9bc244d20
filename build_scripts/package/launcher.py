"""Where a download starts. It reports what the game cannot, such as the loss of the library that draws windows."""

import io
import locale
import os
import sys
from contextlib import suppress
from pathlib import Path


def start() -> int:
    # Programs that the game starts must get the system's libraries, and another copy of ours a fresh start.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    folder = Path(__file__).parent
    try:
        if sys.platform == "linux":
            write_for_the_terminal()
        check_contents(folder)
        if os.environ.get("KINGDOMINO_TRY_IMPORTS"):
            return try_imports(sys.stdin.read().split())
        from game.__main__ import main

        return main()
    except Exception as error:  # noqa: BLE001 (it is logged)
        report(error, folder)
        return 1


def write_for_the_terminal() -> None:
    """A download runs in UTF-8 mode for its paths' sake, but a terminal still shows the locale's encoding."""
    with suppress(LookupError):
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and locale.getencoding() != "ANSI_X3.4-1968":  # No locale is set.
                stream.reconfigure(encoding=locale.getencoding(), errors="backslashreplace")


def check_contents(folder: Path) -> None:
    """A virus scanner or a broken unpacking may have taken a file that the game would miss only later."""
    for name in (folder / "contents.txt").read_text(encoding="utf-8").splitlines():
        (folder / name).stat()


def try_imports(names: list[str]) -> int:
    """For the build's trial. The game loads some libraries only when a player needs them, such as for `wss://`."""
    import pkgutil
    import traceback

    for name in names:
        try:
            pkgutil.resolve_name(name)
        except (ImportError, AttributeError, OSError, ValueError):
            print(f"The download cannot load {name}.\n{traceback.format_exc()}", file=sys.stderr)
            return 1
    return 0


def report(error: Exception, folder: Path) -> None:
    """Unpacking again is advised only where the download's own files may be at fault."""
    if isinstance(error, FileNotFoundError) and str(error.filename).startswith(str(folder)):
        text = f"Kingdomino cannot start, because {error.filename} is missing. Unpack or install the game again."
    else:
        text = f"Kingdomino cannot run ({type(error).__name__}: {error})."
        if isinstance(error, ImportError):
            text += " Unpacking or installing the game again may help."
    with suppress(ImportError):
        from game.storage.log import log_exception

        if log := log_exception(error):
            text += f" The details are in {log}"
    if sys.stderr:
        print(text, file=sys.stderr)
    if len(sys.argv) == 1 or sys.argv[1].lower().endswith(".kingdomino"):  # A double-click, so there is no terminal.
        show(text)


def show(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Kingdomino", 0x10)
    else:
        import subprocess
        import textwrap

        alert = ["-e", "on run argv", "-e", 'display alert "Kingdomino" message (item 1 of argv)', "-e", "end run"]
        for command in (
            ["osascript", *alert, text],
            ["zenity", "--error", "--no-markup", "--title=Kingdomino", f"--text={text}"],
            ["kdialog", "--title", "Kingdomino", "--error", text],
            ["xmessage", "-title", "Kingdomino", "-center", textwrap.fill(text, 80)],
        ):
            with suppress(OSError):
                subprocess.run(command, stderr=subprocess.DEVNULL, check=False)
                return


if __name__ == "__main__":
    sys.exit(start())
