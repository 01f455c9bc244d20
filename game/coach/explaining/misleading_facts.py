"""Recognises the facts that are true as counted, but that would give a player a false idea."""

from game.ai.remaining_moves import still_to_pick
from game.coach.explaining.fact_kinds import HANDED_TO_A_RIVAL, SCORES_OF_DOMINOES, SCORES_OF_PICKS, FactKind, MoveFact
from game.coach.explaining.move_pair import Comparison
from game.rules import Domino, Kingdom, Mark, Pick


def misleads(pair: Comparison, fact: MoveFact) -> bool:
    return _leaves_out_a_giant(pair, fact) or (fact.why in HANDED_TO_A_RIVAL and _can_still_prevent(pair, fact))


def moves_a_giant(kingdom: Kingdom, domino: Domino) -> bool:
    """Whether placing a domino would cover or free a crown, which the points of its squares do not show."""
    if domino.mark is Mark.GIANT:
        return bool(kingdom.free_crowns or domino.crowns)
    return domino.mark is Mark.FOOTPRINTS and bool(kingdom.giants)


def _leaves_out_a_giant(pair: Comparison, fact: MoveFact) -> bool:
    position, scored = pair.position, list[Domino]()
    if fact.why in SCORES_OF_DOMINOES:
        scored += (position.rules.dominoes[each] for each in (*fact.dominoes, *fact.others))
    if (
        fact.why in SCORES_OF_PICKS
        and isinstance(pair.better, Pick)
        and (fact.better or fact.why is not FactKind.WAITS)
    ):
        scored += pair.choices
    if fact.rival is not None and fact.why is not FactKind.ORDER:
        return any(moves_a_giant(position.kingdoms[fact.rival], each) for each in scored)
    return any(moves_a_giant(kingdom, each) for kingdom in (pair.good, pair.bad) for each in scored)


def _can_still_prevent(pair: Comparison, fact: MoveFact) -> bool:
    """Whether the mover's other king picks before the rival, so that the worse move hands nothing over yet."""
    later = still_to_pick(pair.position)[isinstance(pair.better, Pick) :]
    return next((seat for seat in later if seat in (pair.seat, fact.rival)), None) == pair.seat
