"""How far one game went towards a trophy: a count, or whether it was done. The wrong kind of game gives 0."""

from game.ai import LADDER
from game.progress.trophies.trophy import SeatResult
from game.rules import Terrain
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM
from game.rules.options import DUEL_SIZE
from game.rules.record import HUMAN


def has_both_bonuses(part: SeatResult) -> bool:
    return MIDDLE_KINGDOM.key in part.facts.won and HARMONY.key in part.facts.won


def has_company(part: SeatResult) -> bool:
    return [player.level for player in part.game.players].count(HUMAN) > 1


def scoring_terrains(part: SeatResult) -> int:
    return 0 if _is_duel(part) else len(part.facts.worths) - part.facts.worths.count(0)


def richest(terrain: Terrain, part: SeatResult) -> int:
    """A Mighty Duel has twice the room, and would give these away."""
    return 0 if _is_duel(part) else part.facts.richest(terrain)


def plain_score(size: int, part: SeatResult) -> int:
    rules = part.game.rules
    return 0 if rules.size != size or rules.has_expansion else part.game.totals[part.seat] - part.head_start


def beat(level: str, part: SeatResult) -> bool:
    """An opponent of this level or above. One who only matches a rating has no level."""
    if not part.won or part.head_start:
        return False
    strong = LADDER[LADDER.index(level) :]
    rivals = zip(part.game.players, part.game.ranks, strict=True)
    return any(rival.level in strong and not rival.is_matched and rank > 1 for rival, rank in rivals)


def won_narrowly(part: SeatResult) -> bool:
    totals = part.game.totals
    return part.won and part.game.ranks.count(1) == 1 and totals[part.seat] - sorted(totals)[-2] <= 1


def came_from_last(part: SeatResult) -> bool:
    """Of two players, one is nearly always last."""
    return part.won and part.facts.was_last and part.game.rules.players > 2


def winning_first_picks(part: SeatResult) -> int:
    """With two kings each, first choice comes round by itself."""
    return part.facts.first_picks if part.won and part.game.rules.players > 2 else 0


def _is_duel(part: SeatResult) -> bool:
    return part.game.rules.size == DUEL_SIZE
