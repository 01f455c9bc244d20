"""A review on disk. It can always be worked out again, so trouble with it is never the player's concern."""

import hashlib
import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game import ai
from game.coach.explaining.stored import explanation_json, figure, read_explanation
from game.coach.grades import Grade, Verdict
from game.rules import Game, Unreadable
from game.rules.errors import TooNew
from game.rules.fields import expect, optional, required
from game.rules.notation import parse_move, rules_json
from game.storage.files import read_versioned, write_atomically
from game.storage.home import home

FORMAT = "kingdomino-review"
VERSION = 1
COACH = 3  # Raise it when the engine's grades change. A file without one is the first coach's.


class Kept(NamedTuple):
    grades: list[Grade]
    coach: int = COACH


def path_of(game: Game) -> Path:
    """Named by all that the grades depend on, so that a renamed or shared copy of a game finds its review."""
    position = game.position
    shown = game.deal.deck[: len(position.seen)]
    facts = [rules_json(game.rules), position.head_starts, game.deal.opening, shown, list(map(str, game.moves))]
    return home() / "reviews" / f"{hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:32]}.review"


def grade_json(grade: Grade) -> dict[str, Any]:
    moves = {"played": str(grade.played), "best": str(grade.best)}
    results = {"verdict": grade.verdict.value, "margins": grade.margins, "wins": grade.wins}
    return {"index": grade.index, "seat": grade.seat, **moves, "lost": grade.lost, **results}


def load(game: Game) -> Kept:
    """Nothing from a file that is missing or damaged, or that the weaker engine wrote when we have the full one."""
    try:
        data = read_versioned(path_of(game), FORMAT, VERSION)
        if ai.is_compiled() and not required(data, "compiled", bool):
            return Kept([])
        grades = [_grade(expect(entry, dict, "decisions"), game) for entry in required(data, "decisions", list)]
        return Kept(grades, optional(data, "coach", int) or 1)
    except (OSError, ValueError):
        return Kept([])


def save(game: Game, grades: Iterable[Grade], coach: int = COACH) -> None:
    path = path_of(game)
    try:
        read_versioned(path, FORMAT, VERSION)
    except TooNew:
        return
    except (OSError, Unreadable):
        pass
    data = {"format": FORMAT, "version": VERSION, "compiled": ai.is_compiled(), "coach": coach}
    with suppress(OSError):
        write_atomically(path, json.dumps(data | {"decisions": list(map(_entry, grades))}).encode() + b"\n")


def _entry(grade: Grade) -> dict[str, Any]:
    return grade_json(grade) | ({"explanation": explanation_json(grade.explanation)} if grade.explanation else {})


def _grade(entry: dict[str, Any], game: Game) -> Grade:
    index, best = required(entry, "index", int), parse_move(entry.get("best"))
    if not 0 <= index < len(game.moves) or game.positions[index].refusal(best):
        raise ValueError("not a decision of this game")
    margins, wins = (tuple(map(figure, required(entry, key, list))) for key in ("margins", "wins"))
    lost, verdict = figure(entry.get("lost")), Verdict(required(entry, "verdict", str))
    if lost < 0 or not len(margins) == len(wins) == game.rules.players:
        raise ValueError("not figures for this game")
    position, played, kept = game.positions[index], game.moves[index], optional(entry, "explanation", dict)
    explanation = read_explanation(kept, position, best, played) if kept else None
    return Grade(index, position.mover, played, best, lost, verdict, margins, wins, explanation)
