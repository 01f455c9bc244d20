"""The conditions for earning trophies.

Each function measures one player's result in a game as a count or a bool, and gives 0 if that kind of game cannot earn
the trophy.
"""

from game.ai import LADDER
from game.progress.trophies.trophy import SeatResult
from game.rules import Terrain
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM
from game.rules.options import DUEL_SIZE
from game.rules.record import HUMAN


def has_both_bonuses(result: SeatResult) -> bool:
    return MIDDLE_KINGDOM.key in result.facts.won and HARMONY.key in result.facts.won


def has_company(result: SeatResult) -> bool:
    return [player.level for player in result.game.players].count(HUMAN) > 1


def scoring_terrains(result: SeatResult) -> int:
    return 0 if _is_duel(result) else len(result.facts.worths) - result.facts.worths.count(0)


def richest(terrain: Terrain, result: SeatResult) -> int:
    """Returns the points of the player's best region of a terrain.

    A game with 7×7 kingdoms gives 0, because the larger kingdom would make the trophy for such a region too easy.
    """
    return 0 if _is_duel(result) else result.facts.richest(terrain)


def plain_score(size: int, result: SeatResult) -> int:
    """Returns the player's score without any head start, or 0 if the game is of the wrong kind for the trophy.

    The game must have kingdoms `size` squares wide, and no expansion rules.
    """
    rules = result.game.rules
    return 0 if rules.size != size or rules.has_expansion else result.game.totals[result.seat] - result.head_start


def beat(level: str, result: SeatResult) -> bool:
    """Whether the player won, with no head start, against a computer opponent of this level or above.

    An opponent that adapts to the player's rating does not count.
    """
    if not result.won or result.head_start:
        return False
    strong = LADDER[LADDER.index(level) :]
    rivals = zip(result.game.players, result.game.ranks, strict=True)
    return any(rival.level in strong and not rival.is_matched and rank > 1 for rival, rank in rivals)


def won_narrowly(result: SeatResult) -> bool:
    """Whether the player alone won on points, by one point or by a tie-break."""
    totals, on_points = result.game.totals, result.won and not won_with_gems(result)
    return on_points and result.game.ranks.count(1) == 1 and totals[result.seat] - sorted(totals)[-2] <= 1


def won_with_gems(result: SeatResult) -> bool:
    return result.game.outright_winner == result.seat


def came_from_last(result: SeatResult) -> bool:
    """Whether the player won after being last late in the game.

    Two-player games do not count, because one of the two is nearly always last.
    """
    return result.won and result.facts.was_last and result.game.rules.players > 2


def winning_first_picks(result: SeatResult) -> int:
    """Returns the number of rounds in which the player picked first, or 0 unless they won.

    Two-player games also give 0, because picking first is too common with two kings each.
    """
    return result.facts.first_picks if result.won and result.game.rules.players > 2 else 0


def _is_duel(result: SeatResult) -> bool:
    return result.game.rules.size == DUEL_SIZE
