"""Writes a position and its scores as JSON, for the engine's replies and the network's `game` message."""

from collections.abc import Sequence
from typing import Any

from game.rules.bonuses import BONUSES
from game.rules.notation import kingdom_rows
from game.rules.options import Rules
from game.rules.position import Position
from game.rules.scoring import Score, ranks


def state_json(position: Position) -> dict[str, Any]:
    return {
        "phase": position.phase.value,
        "seat": position.seat,
        "legal": [str(move) for move in position.legal_moves],
        "kingdoms": [kingdom_rows(kingdom) for kingdom in position.kingdoms],
        **standings_json(position.scores, position.rules),
        **(_treasures(position) if position.rules.treasures else {}),
    }


def _treasures(position: Position) -> dict[str, Any]:
    return {
        "gems": [[each.gem.value for each in kingdom.gems] for kingdom in position.kingdoms],
        "gem_moves": [list(map(str, kingdom.gems)) for kingdom in position.kingdoms],
        "offer": [gem.value for gem in position.supply.offer],
        "gems_face_down": position.supply.face_down,
    }


def standings_json(scores: Sequence[Score], rules: Rules) -> dict[str, Any]:
    return {"scores": [_score_json(score, rules) for score in scores], "ranks": list(ranks(scores))}


def _score_json(score: Score, rules: Rules) -> dict[str, int]:
    parts = {"regions": score.regions, **{bonus.key: score.points_for(bonus) for bonus in BONUSES}}
    parts |= {"quests": score.quests} if rules.has_age_of_giants else {}
    return parts | ({"head_start": score.head_start} if score.head_start else {}) | {"total": score.total}
