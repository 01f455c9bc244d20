"""What the table is being used for. A screen chooses one of these, and never subclasses the table."""

from dataclasses import dataclass, replace

from game.rules.bonuses import Bonus
from game.storage.settings import Settings


@dataclass(frozen=True)
class Mode:
    shows_rivals: bool = True
    shows_deck: bool = True
    enlarges_in_place: bool = False  # A rival's kingdom takes the large mat, instead of opening over the table.
    hidden_bonuses: tuple[Bonus, ...] = ()
    makes_forced_moves: bool = False
    teaches: bool = False  # The first game with giants, or with quests, explains them.
    aids: Settings | None = None  # In place of the player's own.


PLAY = Mode(makes_forced_moves=True, teaches=True)
REPLAY = Mode(enlarges_in_place=True)
REVIEW = Mode(shows_rivals=False, shows_deck=False)
PUZZLE = Mode()
ANSWERED_PUZZLE = replace(PUZZLE, shows_deck=False)
LESSON = Mode(aids=Settings(enlarge_rivals=False))
