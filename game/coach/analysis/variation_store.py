"""Stores the variations that have been tried for a game on the analysis board.

Each variation is a fact of its own, so two windows or two computers keep each other's.
"""

from collections.abc import Iterable

from game.coach.analysis.variation_tree import DealtRow, Step, VariationTree
from game.rules import Game
from game.rules.dominoes import LETTERS
from game.rules.notation import parse_move
from game.storage.fact_store import BAD_FACT, FactStore
from game.storage.games.review_key import digest_of
from game.storage.user_notices import Notices

VARIATION = "variation"


def variation_key(game: str, shared: int, steps: Iterable[object]) -> str:
    """Returns the key of a variation's fact: the game's digest, the steps shared with the game, and its own steps."""
    return ";".join((game, str(shared), *map(str, steps)))


class VariationStore:
    """One game's tree of variations, together with the facts in which it is saved."""

    def __init__(self, game: Game, facts: FactStore, notices: Notices | None = None) -> None:
        """Loads the game's saved variations into `tree`, and tells `notices` of any that is bad. Waits for the disk."""
        self.tree, self._facts, self._game = VariationTree(game), facts, digest_of(game)
        self._saved: list[str] = []
        for fact in facts.read(VARIATION):
            if fact.value is True and fact.key.startswith(f"{self._game};"):
                try:
                    _game, shared, *steps = fact.key.split(";")
                    VariationTree(game).add_variation(int(shared), parsed := list(map(_step, steps)))
                    self.tree.add_variation(int(shared), parsed)
                    self._saved.append(fact.key)
                except ValueError:  # One that cannot be played is left as it is, and costs no other.
                    if notices:
                        notices.tell(BAD_FACT, about=VARIATION, kind=f"“{VARIATION}”")

    def save(self) -> None:
        """Stores the variations that have been added or removed here. It returns at once."""
        before, self._saved = self._saved, [variation_key(self._game, *each) for each in self.tree.variations()]
        # One that has only been made longer is not removed, since another window may have kept it as it was.
        removed = (key for key in before if not any(f"{now};".startswith(f"{key};") for now in self._saved))
        changes = dict.fromkeys(removed, False) | {key: True for key in self._saved if key not in before}
        self._saved += [key for key in before if key not in changes and key not in self._saved]
        self._facts.add_later([self._facts.new_fact(VARIATION, "", key, value) for key, value in changes.items()])

    def delete_all(self) -> None:
        """Removes every variation of the game. Waits for the disk."""
        self._facts.add([self._facts.new_fact(VARIATION, "", key, False) for key in self._saved])


def _step(text: str) -> Step:
    match text.upper().split():
        case ["ROW", *labels]:
            return DealtRow(frozenset(LETTERS.get(label) or int(label) for label in labels))
        case _:
            pass
    return parse_move(text)
