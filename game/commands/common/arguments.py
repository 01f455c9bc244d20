"""What the long-running commands share: bounded numbers on the command line, and a progress bar."""

import argparse
import sys
from collections.abc import Callable

_WIDTH = 30


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}, not {text!r}")

    return parse


class Progress:
    """A bar on standard error, if that is a terminal. It is wiped at the end."""

    def __init__(self, total: int, unit: str) -> None:
        self._total = total
        self._unit = unit
        self._shown = ""

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *error: object) -> None:
        if self._shown:
            self._write(" " * len(self._shown) + "\r")

    def show(self, done: int) -> None:
        bar = "#" * (_WIDTH * done // max(self._total, 1))
        self._write(f"[{bar:.<{_WIDTH}}] {done}/{self._total} {self._unit}")

    def _write(self, text: str) -> None:
        if sys.stderr and sys.stderr.isatty() and text != self._shown:
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
            self._shown = text
