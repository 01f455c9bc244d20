"""Saves and loads a game's variations: the alternative moves that the player has tried on the analysis screen."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from game.coach.analysis.variation_tree import DealtRow, Step, VariationTree
from game.coach.review import review_file
from game.i18n import _
from game.rules import Game, Unreadable
from game.rules.dominoes import LETTERS
from game.rules.json_fields import expect, normalise_keys, optional, required
from game.rules.notation import parse_move
from game.storage import writer_thread
from game.storage.data_folder import home
from game.storage.json_file import FileFormat, Json, JsonFile
from game.storage.user_notices import Notices

Variations = list[tuple[int, list[Step]]]  # Each has the number of the game's steps that it shares, and its own.


def format_for(game: Game) -> FileFormat[Variations]:
    """Returns the format of the file that stores the alternative moves tried while analysing a game.

    The format depends on the game, because a file with moves that are illegal in that game is treated as damaged.
    """
    return FileFormat("kingdomino-variations", partial(_parse, game), _dump, keys=("variations",))


def path_of(game: Game) -> Path:
    """Returns the path of the file that stores the alternative moves tried while analysing a game.

    The file is named after a hash of the game's contents, so renaming the game does not lose it.
    """
    return home() / "variations" / f"{review_file.path_of(game).stem}.lines"


class VariationsFile:
    """The tree of alternative moves tried while analysing one game, together with the file in which it is saved."""

    def __init__(self, game: Game, notices: Notices) -> None:
        """Reads the alternative moves saved for a game into `self.tree`, blocking until the file is read.

        Any problem with the file is reported to the player through `notices`.
        """
        self._file = JsonFile(path_of(game), format_for(game), notices)
        self.tree = VariationTree(game)
        for shared, steps in self._file.read():
            self.tree.add_variation(shared, steps)

    def save(self) -> None:
        """Saves the tree's variations. It returns at once, and the file is written in the background."""
        variations: Variations = list(self.tree.variations())
        self._file.update_later(lambda _stored: variations)


def delete(game: Game) -> None:
    writer_thread.wait()
    with suppress(OSError):
        path_of(game).unlink()


def _dump(variations: Variations) -> Json:
    return {"variations": [{"after": shared, "steps": list(map(str, steps))} for shared, steps in variations]}


def _parse(game: Game, data: Json) -> Variations:
    tree = VariationTree(game)
    for index, value in enumerate(optional(data, "variations", list) or ()):
        where = f"variations[{index}]"
        line = normalise_keys(expect(value, dict, where), ("after", "steps"))
        shared, steps = required(line, "after", int, f"{where}."), required(line, "steps", list, f"{where}.")
        try:
            tree.add_variation(shared, [_step(expect(step, str, where)) for step in steps])
        except ValueError:
            raise Unreadable(where, _("cannot be played in this game")) from None
    return list(tree.variations())


def _step(text: str) -> Step:
    match text.upper().split():
        case ["ROW", *labels]:
            return DealtRow(frozenset(LETTERS.get(label) or int(label) for label in labels))
        case _:
            pass
    return parse_move(text)
