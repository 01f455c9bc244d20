"""What the table is being used for. A screen chooses one of these, and never subclasses the table."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.rules.bonuses import Bonus
from game.storage.settings import Settings


@dataclass(frozen=True)
class Mode:
    has_panel: bool = False  # The kingdoms leave one side to the screen.
    has_strip: bool = False  # One side leaves a strip over it to the screen.
    shows_deck: bool = True
    enlarges_in_place: bool = False  # A rival's kingdom takes the large mat, instead of opening over the table.
    hidden_bonuses: tuple[Bonus, ...] = ()
    makes_forced_moves: bool = False
    leaves_last_move: bool = False  # Even a forced one waits, since nothing can be undone after it.
    teaches: bool = False  # The first game with giants, or with quests, explains them.
    announces_turns: bool = True
    shows_stakes: bool = True  # What a move brings at once.
    offers_a_spot: bool = True  # A domino's ghost starts where it fits, and not only once it is moved.
    aids: Callable[[Settings], Settings] = lambda own: own


def _beside_values(own: Settings) -> Settings:
    """The aids that draw on the mat give way to the values of the moves."""
    return replace(own, legal_spots=False, fit_preview=False, pencil=False, live_scores=True, bonus_warnings=True)


PLAY = Mode(makes_forced_moves=True, teaches=True)
CHALLENGE = replace(PLAY, has_strip=True, leaves_last_move=True)
FOLLOW = Mode(announces_turns=False)
REPLAY = Mode(enlarges_in_place=True)
CHALLENGE_REPLAY = replace(REPLAY, has_strip=True)
REVIEW = Mode(has_panel=True, shows_deck=False)
ANALYSIS = Mode(has_panel=True, announces_turns=False, shows_stakes=False, aids=_beside_values)
PUZZLE = Mode(has_panel=True, offers_a_spot=False)
LESSON = Mode(aids=lambda _own: Settings(enlarge_rivals=False))
