"""The settings of each difficulty level. Weak levels overlook good moves, but never play badly on purpose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from game.ai.move_evaluation import POINT, QuickRating
from game.rules import Move, Pick, Place, Rules
from game.rules.deal import SplitMix64


@dataclass(frozen=True, slots=True)
class HeuristicLevel:
    """A difficulty level that chooses from quick estimates of the moves, with deliberate oversights and no search."""

    notices: int  # The percentage of placements that it considers at all.
    foresight: int  # The weight of future points against present ones, as a percentage.
    noise: int  # It misjudges a move by up to this many points.
    watches_rivals: bool = False  # When picking, it considers what the others would get.
    plans_ahead: bool = False  # When placing, it considers the dominoes that are face up.

    def choose(self, quick_ratings: Sequence[QuickRating], rng: SplitMix64) -> Move:
        """Returns the move in `quick_ratings` that looks best to an opponent of this difficulty level.

        To imitate a weaker player, it overlooks some placements at random and adds random errors to its estimates.
        """
        seen = [each for each in quick_ratings if not isinstance(each.move, Place) or rng.below(100) < self.notices]

        def appeal(each: QuickRating) -> int:
            to_come = (each.expected_score - each.points) * self.foresight // 100
            noise = self.noise if isinstance(each.move, Pick | Place) else 0  # A giant's few choices are plain to see.
            return each.points + to_come + rng.below(noise * POINT + 1)

        return max(seen or quick_ratings, key=appeal).move


@dataclass(frozen=True, slots=True)
class SearchLevel:
    """A difficulty level that searches, by simulating the game over random samples of the unseen dominoes."""

    rows: int  # The most rows of picks that it plays out in all, unless it is given a time instead.
    win: int  # What a sure win is worth, in points of margin.


_MONARCH = SearchLevel(rows=6000, win=30)

# Keyed by kingdom size. Mighty Duel has twice the moves and costlier mistakes, so its levels must err less often.
LEVELS: Mapping[int, Mapping[str, HeuristicLevel | SearchLevel]] = {
    5: {
        "peasant": HeuristicLevel(notices=30, foresight=10, noise=5),
        "squire": HeuristicLevel(notices=58, foresight=28, noise=4),
        "knight": HeuristicLevel(notices=76, foresight=55, noise=4, watches_rivals=True),
        "duke": HeuristicLevel(notices=100, foresight=100, noise=5, watches_rivals=True, plans_ahead=True),
        "monarch": _MONARCH,
    },
    7: {
        "peasant": HeuristicLevel(notices=79, foresight=66, noise=5),
        "squire": HeuristicLevel(notices=92, foresight=83, noise=4),
        "knight": HeuristicLevel(notices=96, foresight=92, noise=4, watches_rivals=True),
        "duke": HeuristicLevel(notices=100, foresight=100, noise=3, watches_rivals=True, plans_ahead=True),
        "monarch": _MONARCH,
    },
}

# Treasures reward planning more, so with them Duke must misjudge by more to stay one step above Knight.
_NOISE_WITH_TREASURES = {"duke": 9}


def level_settings(level: str, rules: Rules) -> HeuristicLevel | SearchLevel:
    settings = LEVELS[rules.size][level]
    if rules.treasures and isinstance(settings, HeuristicLevel):
        return replace(settings, noise=_NOISE_WITH_TREASURES.get(level, settings.noise))
    return settings


ANALYSIS = SearchLevel(rows=3600, win=0)
DUEL = SearchLevel(rows=1200, win=0)  # For comparing just two moves.
CHANCES = SearchLevel(rows=4800, win=200)  # For finding the move that wins most often, by whatever margin.
CONTRAST_ROWS = 1800

LADDER = tuple(LEVELS[5])
OPPONENTS = (*LADDER, "random", "greedy")
