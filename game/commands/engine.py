"""`kingdomino engine`: lets another program use the game's rules and AI through standard input and output.

It reads one JSON request from each line, and prints one line of JSON in reply.
"""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from typing import IO, Any

from game import ai
from game.ai.level_ratings import Skill
from game.coach.analysis.position_analysis import with_measured_chances
from game.commands.common.cli_errors import Failure
from game.play.characters import MINSTREL
from game.rules import Domino, Phase, Position, Record, Rules, Unreadable, scoring
from game.rules.json_fields import (
    MAX_BYTES,
    between,
    expect,
    normalise_keys,
    one_of,
    optional,
    parse_json,
    reject_misspelt_key,
    required,
)
from game.rules.notation import parse_face, parse_kingdom, parse_rules
from game.rules.record import HUMAN, LEVELS, MAX_RATING
from game.rules.state_json import standings_json, state_json

Json = dict[str, Any]

OPPONENTS = tuple(level for level in LEVELS if level != HUMAN)
MAX_MS = 3_600_000
_KEYS = ("op", "game", "rules", "kingdoms", "kingdom", "domino", "level", "rating", "seed", "ms")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f'Each request is an object whose "op" is one of: {", ".join(OPS)}.'


def run(options: argparse.Namespace) -> int:
    if sys.stdin is None or sys.stdout is None:
        raise Failure("the engine needs standard input and output")
    for line in _lines(sys.stdin.buffer):
        print(json.dumps(answer(line)), flush=True)
    return 0


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Yields the stream's non-blank lines.

    An overlong line is yielded cut short and its remainder is skipped, so that it never fills the memory.
    """
    while line := stream.readline(MAX_BYTES + 1):
        if line.strip() or len(line) > MAX_BYTES:
            yield line
        while line and not line.endswith(b"\n"):
            line = stream.readline(MAX_BYTES)


def answer(line: bytes) -> Json:
    """Returns the reply to one JSON request. A bad request gets a reply with an "error" key."""
    try:
        request = normalise_keys(expect(parse_json(line), dict, "request"), _KEYS)
        return OPS[one_of(required(request, "op", str), tuple(OPS), "op")](request)
    except Unreadable as error:
        return {"error": f"{error.field or 'request'}: {error.problem}"}
    except ai.WeightsError as error:
        return {"error": str(error)}


def _state(request: Json) -> Json:
    return state_json(_position(request))


def _score(request: Json) -> Json:
    rules = _rules(request)
    pictures = required(request, "kingdoms", list)
    if not 1 <= len(pictures) <= 1000:
        raise Unreadable("kingdoms", "must hold from 1 to 1000 kingdoms")
    kingdoms = [parse_kingdom(rows, rules.size, f"kingdoms[{seat}]") for seat, rows in enumerate(pictures)]
    return standings_json([scoring.score(kingdom, rules) for kingdom in kingdoms], rules)


def _placements(request: Json) -> Json:
    kingdom = parse_kingdom(required(request, "kingdom", list), _rules(request).size)
    faces = required(request, "domino", list)
    if len(faces) != 2:
        raise Unreadable("domino", 'must be two faces, like ["F1", "W0"]')
    domino = Domino(0, parse_face(faces[0], "domino[0]"), parse_face(faces[1], "domino[1]"))
    return {"legal": [str(place) for place in kingdom.placements(domino)] or ["discard"]}


def _move(request: Json) -> Json:
    skill = _skill(request)
    return {"move": str(ai.choose(_in_play(request), skill, _seed(request), ms=_ms(request)))}


def _skill(request: Json) -> Skill:
    named = optional(request, "level", str)
    level = "monarch" if named is None else one_of(named, (*OPPONENTS, MINSTREL), "level")
    return between(required(request, "rating", int), 0, MAX_RATING, "rating") if level == MINSTREL else level


def _analyse(request: Json) -> Json:
    position, seed, ms = _in_play(request), _seed(request), _ms(request)
    found = ai.analyse(position, seed, ms=ms)
    if ms is None:
        found = with_measured_chances(position, found, seed)
    return {"moves": [{"move": str(e.move), "margin": round(e.margin, 2), "win": round(e.win, 3)} for e in found]}


def _rules(request: Json) -> Rules:
    reject_misspelt_key(request, "rules", _KEYS)
    return parse_rules(request.get("rules"), None)


def _position(request: Json) -> Position:
    return Record.from_json(required(request, "game", dict)).game.position


def _in_play(request: Json) -> Position:
    position = _position(request)
    if position.phase is Phase.OVER:
        raise Unreadable("game", "is over, so there is no move to make")
    if not position.legal_moves:
        raise Unreadable("gems", "holds none of the gems that are now on offer")
    return position


def _seed(request: Json) -> int:
    return optional(request, "seed", int) or 0


def _ms(request: Json) -> int | None:
    ms = optional(request, "ms", int)
    if ms is not None and not 0 <= ms <= MAX_MS:
        raise Unreadable("ms", f"must be from 0 to {MAX_MS}")
    return ms


OPS: dict[str, Callable[[Json], Json]] = {
    "state": _state,
    "score": _score,
    "placements": _placements,
    "move": _move,
    "analyse": _analyse,
}
