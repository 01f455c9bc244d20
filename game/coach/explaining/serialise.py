"""Converts an explanation to and from JSON for a review file.

Only numbers and keys are stored, so it can be shown in any language.
"""

from dataclasses import asdict
from typing import Any

from game.coach.explaining.explanation import Explanation, lookalikes_in
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.points_by_cause import CAUSES
from game.rules import Move, Position, Square, Terrain
from game.rules.expansions import GIANTS, TREASURES
from game.rules.json_fields import expect, optional, required

_MOST = 10_000


def explanation_json(explanation: Explanation) -> dict[str, Any]:
    second = {"second": _fact_json(explanation.second)} if explanation.second else {}
    return {"parts": dict(explanation.parts), "fact": _fact_json(explanation.fact)} | second


def _fact_json(fact: MoveFact) -> dict[str, Any]:
    keys = {
        "why": fact.why.value,
        "terrain": fact.terrain and fact.terrain.value,
        "terrains": [each.value for each in fact.terrains],
        "squares": [[seat, *square] for seat, square in fact.squares],
    }
    return {key: value for key, value in (asdict(fact) | keys).items() if value not in (None, (), [])}


def read_explanation(data: dict[str, Any], position: Position, better: Move, worse: Move) -> Explanation:
    """Rebuilds an explanation from its JSON. Raises ValueError if the data is invalid or does not suit the game."""
    parts = {cause: figure(part) for cause, part in required(data, "parts", dict).items()}
    parts = dict(sorted(parts.items(), key=lambda each: -each[1]))  # JSON keeps no order.
    if not set(parts) <= set(CAUSES):
        raise ValueError("not a cause")
    fact, second = _fact(required(data, "fact", dict), position), optional(data, "second", dict)
    following = _fact(second, position) if second else None
    return Explanation(better, worse, parts, fact, lookalikes_in(position), following)


def figure(value: object) -> float:
    """Returns a stored number as a float. Raises ValueError if it is not a number, or is implausibly large."""
    if not (isinstance(value, int | float) and abs(value) < _MOST):
        raise ValueError("not a figure")
    return float(value)


def _whole(value: object) -> int:
    return int(figure(value))


def _fact(data: dict[str, Any], position: Position) -> MoveFact:
    def listed(key: str) -> list[Any]:
        return optional(data, key, list) or []

    rules, letter = position.rules, optional(data, "terrain", str)
    lit = (map(_whole, expect(each, list, "squares")) for each in listed("squares"))
    fact = MoveFact(
        why=FactKind(required(data, "why", str)),
        better=_whole(data.get("better")),
        worse=_whole(data.get("worse")),
        size=_whole(data.get("size")),
        crowns=_whole(data.get("crowns")),
        terrain=Terrain(letter) if letter else None,
        terrains=tuple(Terrain(expect(each, str, "terrains")) for each in listed("terrains")),
        is_certain=required(data, "is_certain", bool),
        goals=tuple(expect(key, str, "goals") for key in listed("goals")),
        rival=optional(data, "rival", int),
        dominoes=tuple(map(_whole, listed("dominoes"))),
        others=tuple(map(_whole, listed("others"))),
        squares=tuple((seat, Square(x, y)) for seat, x, y in lit),
        spared=tuple(expect(key, str, "spared") for key in listed("spared")),
    )
    seats = {fact.rival or 0, *(seat for seat, _ in fact.squares)}
    goals = {*fact.goals, *(each for each in fact.spared if each not in (TREASURES.key, GIANTS.key))}
    known = {*fact.dominoes, *fact.others} <= rules.dominoes.keys() and goals <= set(rules.tiles)
    if not (known and seats <= set(range(rules.players))):
        raise ValueError("not a fact of this game")
    return fact
