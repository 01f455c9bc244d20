"""Whether what an explanation claims is true, and true of the better move alone."""

from dataclasses import replace

from build_scripts.claims.forecast_claims import FORECASTS, ForecastClaims
from build_scripts.claims.kingdom_claims import KingdomClaims
from build_scripts.claims.pick_claims import PickClaims
from build_scripts.claims.treasure_claims import OF_TREASURES, TreasureClaims
from game.coach import Explanation
from game.coach.explaining.fact_kinds import HANDED_TO_A_RIVAL, MoveFact
from game.rules import Pick, Position


class Claims:
    """Checks one explanation. Each kind of fact is checked by the method that has the kind's value as its name."""

    def __init__(self, position: Position, explanation: Explanation) -> None:
        self._position, self._explanation = position, explanation

    def faults(self) -> list[str]:
        explanation = self._explanation
        return [fault for fact in (explanation.fact, explanation.second) if fact for fault in self._faults_of(fact)]

    def _faults_of(self, fact: MoveFact) -> list[str]:
        own = PickClaims if isinstance(self._explanation.better, Pick) else KingdomClaims
        kind = TreasureClaims if fact.why in OF_TREASURES else ForecastClaims if fact.why in FORECASTS else own
        recount = kind(self._position, replace(self._explanation, fact=fact))
        rules = self._position.rules
        in_play = {*rules.tiles, *(each.key for each in rules.expansions)}
        checks = {
            "names a domino that is not at hand": {*fact.dominoes, *fact.others} <= recount.at_hand,
            "names a goal that is not in play": {*fact.goals, *fact.spared} <= in_play,
            "hands over a domino that the mover can still take": fact.why not in HANDED_TO_A_RIVAL
            or recount.rival_picks_first,
            f"is not true as {fact.why.value}": getattr(recount, fact.why.value)(),
        }
        return [fault for fault, holds in checks.items() if not holds]
