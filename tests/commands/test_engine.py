import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import ai
from game.coach.evaluate_moves import win_chances
from game.commands.engine import answer
from game.rules import Rules
from game.rules.notation import parse_move
from tests.support import random_game, record_of

ROOT = Path(__file__).parents[2]
GAME = record_of(random_game(Rules(2), 1, moves=4)).to_json(hide_deck=True)
FINISHED = record_of(random_game(Rules(2), 1))
SCORE = {"op": "score", "kingdoms": [["F1 F0 ..", "W0 CC L0", "G0 G2 .."], ["CC M3"]]}


def ask(request):
    return answer(json.dumps(request).encode())


def kingdomino(*arguments, text=b""):
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, input=text, capture_output=True, cwd=ROOT, check=False, timeout=120)


def test_state():
    reply = ask({"op": "state", "game": GAME})
    assert (reply["phase"], reply["kingdoms"], reply["ranks"]) == ("place", [["CC"], ["CC"]], [1, 1])
    assert len(reply["legal"]) == 24
    end = ask({"op": "state", "game": FINISHED.to_json()})
    assert (end["phase"], end["seat"], end["legal"]) == ("over", None, [])
    assert [score["total"] for score in end["scores"]] == [score.total for score in FINISHED.game.position.scores]


@pytest.mark.skipif(not ai.is_compiled(), reason="only the kernel measures chances")
def test_analyse_gives_the_best_move_the_chance_that_the_window_shows():
    best = ask({"op": "analyse", "game": GAME})["moves"][0]
    position = random_game(Rules(2), 1, moves=4).position
    assert best["win"] == round(win_chances(position, parse_move(best["move"]))[position.mover], 3)


def test_score():
    assert ask(SCORE) == {
        "scores": [
            {"regions": 6, "middle_kingdom": 10, "harmony": 0, "total": 16},
            {"regions": 3, "middle_kingdom": 0, "harmony": 0, "total": 3},
        ],
        "ranks": [1, 2],
    }
    assert ask(SCORE | {"rules": {"middle_kingdom": False}})["scores"][0]["total"] == 6


def test_placements():
    walled_in = {"op": "placements", "kingdom": [".. L0 ..", "L0 CC L0", ".. G0 .."]}
    assert ask(walled_in | {"domino": ["F1", "W0"]}) == {"legal": ["discard"]}
    legal = ask(walled_in | {"domino": ["G1", "W0"]})["legal"]
    assert "place 0,2 0,3" in legal
    assert "place 0,3 0,2" not in legal


def test_a_move_is_legal_and_follows_from_the_seed():
    request = {"op": "move", "game": GAME, "level": "random"}
    moves = [ask(request | {"seed": seed})["move"] for seed in range(8)]
    assert moves == [ask(request | {"seed": seed})["move"] for seed in range(8)]
    assert len(set(moves)) > 1
    assert set(moves) <= set(ask({"op": "state", "game": GAME})["legal"])


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ([], "request: must be an object"),
        ({}, "op: is missing"),
        ({"op": "dance"}, "state, score, placements, move, analyse"),
        ({"op": "state"}, "game: is missing"),
        ({"op": "state", "game": GAME | {"version": 2}}, "newer version"),
        ({"op": "state", "game": GAME | {"moves": [*GAME["moves"], "discard"]}}, "(move 5)"),
        ({"op": "score", "kingdoms": []}, "kingdoms"),
        ({"op": "score", "kingdoms": [["CC"], ["CC Q1"]]}, "kingdoms[1][0]"),
        (SCORE | {"rules": {"dragons": True}}, '"dragons"'),
        ({"op": "placements", "kingdom": ["CC"], "domino": ["F1"]}, "domino"),
        ({"op": "placements", "kingdom": ["CC"], "domino": ["F1", 2]}, "domino[1]"),
        ({"op": "move", "game": GAME, "level": "human"}, "peasant, squire"),
        ({"op": "move", "game": GAME, "ms": -1}, "ms"),
        ({"op": "move", "game": GAME, "seed": "x"}, "seed"),
        ({"op": "move", "game": FINISHED.to_json()}, "is over"),
        ({"op": "analyse", "game": FINISHED.to_json()}, "is over"),
    ],
)
def test_a_bad_request_names_its_fault(request_, words):
    [(key, message)] = ask(request_).items()
    assert key == "error"
    assert words in message


def test_the_engine_goes_on_after_any_bad_line():
    bad = {b"{": "JSON", b"\xff\xfe\x00": "JSON", b"[" * 50_000: "nested", b'"' + b"x" * 3_000_000: "1 MB"}
    good = json.dumps(SCORE).encode()
    done = kingdomino("engine", text=b"".join(line + b"\n" + good + b"\r\n\n" for line in bad))
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, b"")
    assert replies[1::2] == [ask(SCORE)] * len(bad)
    for reply, words in zip(replies[::2], bad.values(), strict=True):
        assert words in reply["error"]


def test_the_engine_answers_each_line_at_once_and_needs_no_pygame():
    script = "import sys; sys.modules['pygame'] = None; from game.__main__ import main; main(['engine'])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"PYTHONUNBUFFERED": ""}}
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, text=True, **pipes) as engine:
        print(json.dumps(SCORE), file=engine.stdin, flush=True)
        assert json.loads(engine.stdout.readline()) == ask(SCORE)


@pytest.mark.parametrize("arguments", [["dance"], ["engine", "--fast"]])
def test_a_bad_command_line_gets_one_line(arguments):
    done = kingdomino(*arguments)
    assert (done.returncode, done.stdout) == (2, b"")
    [line] = done.stderr.decode().splitlines()
    assert arguments[-1] in line


def test_a_minstrel_needs_a_rating():
    game = random_game(Rules(), 1, 10)
    request = {"op": "move", "game": record_of(game).to_json(), "level": "minstrel"}
    assert ask(request | {"rating": 900})["move"] in map(str, game.position.legal_moves)
    assert ask(request)["error"].startswith("rating")


def test_state_shows_the_gems_and_still_answers_without_the_refill():
    game = random_game(Rules(2, 7, treasures=True), 1)
    step = next(index for index, move in enumerate(game.moves) if str(move).startswith("gem"))
    record, move = record_of(game.until(step)).to_json(hide_deck=True), game.moves[step]
    state = ask({"op": "state", "game": record})
    assert (state["phase"], state["gems"], state["offer"]) == ("gem", [[], []], record["gems"])
    assert str(move) in state["legal"] and len(state["legal"]) == 4 * len(set(record["gems"]))
    for level in ai.OPPONENTS:
        assert ask({"op": "move", "game": record, "level": level, "ms": 20})["move"] in state["legal"]

    after = ask({"op": "state", "game": record | {"moves": [*record["moves"], str(move)]}})
    assert (after["gems"][state["seat"]], after["gem_moves"][state["seat"]]) == ([move.gem.value], [str(move)])
    assert (after["phase"], len(after["offer"]), after["kingdoms"]) == ("pick", 1, state["kingdoms"])
    absent = next(name for name in ("red", "blue", "pink") if name not in record["gems"])
    refused = ask({"op": "state", "game": record | {"moves": [*record["moves"], f"gem {absent} {move.block} 0"]}})
    assert refused["error"].endswith("That gem is not on offer.")
