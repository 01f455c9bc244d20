"""Whether what an explanation claims is true, and true of the better move alone."""

from build_scripts.claims.forecast_claims import FORECASTS, ForecastClaims
from build_scripts.claims.kingdom_claims import KingdomClaims
from build_scripts.claims.pick_claims import PickClaims
from game.coach import Explanation
from game.coach.explaining.fact_kinds import FactKind
from game.rules import Pick, Position


class Claims:
    """Checks one explanation. Each kind of fact is checked by the method that has the kind's value as its name."""

    def __init__(self, position: Position, explanation: Explanation) -> None:
        own = PickClaims if isinstance(explanation.better, Pick) else KingdomClaims
        self._why = explanation.fact.why
        self._recount = (ForecastClaims if self._why in FORECASTS else own)(position, explanation)

    def faults(self) -> list[str]:
        recount, fact = self._recount, self._recount.fact
        checks = {
            "names a domino that is not at hand": {*fact.dominoes, *fact.others} <= recount.at_hand,
            "names a goal that is not in play": set(fact.goals) <= set(recount.position.rules.tiles),
            f"is not true as {self._why.value}": self._why is FactKind.UNCLEAR or getattr(recount, self._why.value)(),
        }
        return [fault for fault, holds in checks.items() if not holds]
