"""Splits the difference in points between two moves into causes: each terrain, the bonuses and the rivals' scores."""

from statistics import fmean, pvariance

from game.ai.rollout_scores import Contrast, FinalScores
from game.rules import Terrain

BONUSES, RIVALS = "bonuses", "rivals"
TERRAINS = {terrain.name.lower(): terrain for terrain in Terrain}
CAUSES = (*TERRAINS, BONUSES, RIVALS)

_MODEL_ERROR = 0.25  # As a share of a part's size. Sample games are played faster, and worse, than the engine plays.
_LEAST_DOUBT = 1e-6


def measured(contrast: Contrast, seat: int) -> list[list[float]]:
    """Returns the points that the better of two moves gained over the worse in each pair of simulated games.

    There is one list for each terrain, one for bonuses and quests, and one for holding down the best rival's score.
    """
    pairs = zip(contrast.better, contrast.worse, strict=True)
    gaps = ([a - b for a, b in zip(_margin(good, seat), _margin(bad, seat), strict=True)] for good, bad in pairs)
    return list(map(list, zip(*gaps, strict=True)))


def split(contrast: Contrast, seat: int, lost: float) -> dict[str, float]:
    """Divides `lost`, the points by which one move is worse than another, among the terrains, bonuses and rivals.

    The parts are estimated from the simulated games in `contrast`, and the largest comes first. They are made to add up
    to `lost` by adjusting the least certain ones most.
    """
    samples = measured(contrast, seat)
    means = list(map(fmean, samples))
    doubts = [pvariance(gaps) / len(gaps) + (_MODEL_ERROR * fmean(gaps)) ** 2 + _LEAST_DOUBT for gaps in samples]
    share = (lost - sum(means)) / sum(doubts)
    parts = (round(mean + share * doubt, 2) for mean, doubt in zip(means, doubts, strict=True))
    return {cause: part for cause, part in sorted(zip(CAUSES, parts, strict=True), key=lambda each: -each[1]) if part}


def _margin(game: FinalScores, seat: int) -> list[float]:
    best_rival = max(total for other, total in enumerate(game.totals) if other != seat)
    return [*map(float, game.terrains), float(sum(game.goals)), -float(best_rival)]
