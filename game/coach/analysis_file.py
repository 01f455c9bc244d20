"""A game's variations on disk."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from game.coach import review_file
from game.coach.analysis_tree import Row, Step, Tree
from game.i18n import _
from game.rules import Game, Unreadable
from game.rules.dominoes import LETTERS
from game.rules.fields import expect, optional, required, respelt
from game.rules.notation import parse_move
from game.storage import writer
from game.storage.home import home
from game.storage.kept_file import KeptFile
from game.storage.notices import Notices

FORMAT = "kingdomino-variations"
VERSION = 1


def path_of(game: Game) -> Path:
    """Named as its review is, so that it follows a game that is renamed."""
    return home() / "variations" / f"{review_file.path_of(game).stem}.lines"


class VariationsFile:
    def __init__(self, game: Game, notices: Notices) -> None:
        """Waits for the disk."""
        writer.wait()
        self._file = KeptFile(path_of(game), FORMAT, VERSION, ("variations",), notices)
        self.tree = self._file.read(partial(_parse, game))

    def save(self) -> None:
        lines = [{"after": shared, "steps": list(map(str, steps))} for shared, steps in self.tree.variations()]
        writer.later(partial(self._file.write, {"variations": lines}))


def delete(game: Game) -> None:
    writer.wait()
    with suppress(OSError):
        path_of(game).unlink()


def _parse(game: Game, data: dict[str, Any]) -> Tree:
    tree = Tree(game)
    for index, value in enumerate(optional(data, "variations", list) or ()):
        where = f"variations[{index}]"
        line = respelt(expect(value, dict, where), ("after", "steps"))
        shared, steps = required(line, "after", int, f"{where}."), required(line, "steps", list, f"{where}.")
        try:
            tree.add_variation(shared, [_step(expect(step, str, where)) for step in steps])
        except ValueError:
            raise Unreadable(where, _("cannot be played in this game")) from None
    return tree


def _step(text: str) -> Step:
    match text.upper().split():
        case ["ROW", *labels]:
            return Row(frozenset(LETTERS.get(label) or int(label) for label in labels))
    return parse_move(text)
