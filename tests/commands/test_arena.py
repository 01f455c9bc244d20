import json
import shlex
import subprocess
import sys

import pytest

from game.__main__ import main
from game.ai import weights
from game.commands.arena.match import GameResult, margin, win_share
from game.rules import Game
from tests.ai.engines import needs_kernel

BOT = """
import json, sys, time
from game.rules import Record
for count, line in enumerate(sys.stdin):
    request = json.loads(line)
    game = Record.from_json(request["game"]).game
    assert len(game.deal.deck) == len(game.position.seen)
    assert game.deal.gems == game.position.supply.shown
    reply = json.dumps({"move": str(game.position.legal_moves[0])})
    if count == 30:
        FAULT
    print(reply, flush=True)
"""


@pytest.fixture
def bot(tmp_path, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))

    def write(fault, source=BOT):
        path = tmp_path / "my bot.py"
        path.write_text(source.replace("FAULT", fault), encoding="utf-8")
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        return "exec:" + join([sys.executable, str(path)])

    return write


def arena(capsys, *arguments):
    status = main(["arena", *arguments, "--json"])
    printed = capsys.readouterr()
    return status, json.loads(printed.out or "null"), printed.err


def test_a_match_repeats_from_its_seed_on_any_number_of_cores(capsys):
    match = ["squire", "random", "--players", "2", "--games", "6"]
    reports = [arena(capsys, *match, *more)[1] for more in (["--jobs", "1"], ["--jobs", "3"], ["--seed", "1"])]
    figures = [(report["games"], report["win_share"], report["margin"]) for report in reports]
    assert figures[0] == figures[1] != figures[2]
    assert reports[0]["margin_interval"][0] < reports[0]["margin"] < reports[0]["margin_interval"][1]


def test_seats_rotate_so_that_equal_programs_split_each_deal(bot, capsys):
    status, report, _ = arena(capsys, bot("pass"), bot("pass"), "--players", "2", "--games", "4", "--jobs", "1")
    assert (status, report["win_share"], report["margin"]) == (0, 0.5, 0)


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("time.sleep(60)", "gave no answer in 3 s"),
        ("sys.exit(3)", "ended with status 3"),
        ("reply = 'hello \\x1b[2J'", 'answered "hello \\u001b[2J"'),
        ("reply = '[]'", 'answered "[]"'),
        ("reply = '{\"move\": 4}'", "which is not like"),
        ('reply = \'{"error": "no idea"}\'', "answered with an error: no idea"),
        ('reply = \'{"move": "place 9,9 9,8"}\'', 'played "place 9,9 9,8", which is illegal'),
    ],
)
def test_a_faulty_program_is_named_and_the_results_so_far_are_printed(fault, complaint, bot, capsys):
    status, report, error = arena(capsys, "random", bot(fault), "--players", "2", "--jobs", "1", "--timeout", "3")
    assert (status, report["games"]) == (1, 1)
    assert error.startswith("kingdomino: game 2, move ")
    assert "my bot.py" in error
    assert complaint in error


def test_a_program_that_does_not_exist(tmp_path, capsys):
    status, report, error = arena(capsys, "random", f"exec:{(tmp_path / 'nothing').as_posix()}")
    assert (status, report["games"]) == (1, 0)
    assert "could not be started" in error


@pytest.mark.parametrize(
    ("arguments", "choices"),
    [
        (
            ["king", "greedy"],
            "peasant, squire, knight, duke, monarch, random, greedy, minstrel[:RATING] or exec:COMMAND",
        ),
        (["exec: ", "greedy"], "exec:COMMAND"),
        (["duke", "duke", "--players", "6"], "2, 3, 4, 5"),
        (["duke", "duke", "--games", "0"], "from 1 to"),
        (["duke", "duke", "--ms", "soon"], "from 0 to"),
    ],
)
def test_bad_arguments_list_the_choices(arguments, choices, capsys):
    with pytest.raises(SystemExit):
        main(["arena", *arguments])
    assert choices in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--players 3 --size 7", "--size must be 5, or 7 with two players"),
        ("--players 5 --quests", "five players need the giants, so add --giants"),
        ("--players 3 --row 4 --giants", "--row must be 5 with the giants"),
        ("--row 5", "--row must be 4, or 3 with three players"),
    ],
)
def test_an_impossible_setup(arguments, reason, capsys):
    assert arena(capsys, "duke", "duke", *arguments.split()) == (1, None, f"kingdomino: {reason}\n")


def test_each_deal_draws_its_quests_and_keeps_them_while_the_seats_rotate(monkeypatch, capsys):
    starts, start = [], Game.start
    monkeypatch.setattr(Game, "start", lambda *given: starts.append(given) or start(*given))
    match = ["random", "random", "--players", "5", "--giants", "--quests", "--games", "6", "--jobs", "1"]
    status, report, _ = arena(capsys, *match)
    assert (status, report["row"], report["giants"], report["quests"]) == (0, 5, True, True)
    assert len(set(starts[:5])) == 1
    assert starts[0][0].quests != starts[5][0].quests
    assert {len(rules.quests) + len(rules.bonuses) for rules, _deal in starts} == {2}


@needs_kernel
def test_missing_weights(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(weights, "FOLDER", tmp_path)
    status, _, error = arena(capsys, "duke", "random")
    assert status == 1
    assert "value-5x5.bin cannot be read" in error


@pytest.mark.parametrize("games", [1, 2])
def test_the_text_report(games, capsys):
    assert main(["arena", "random", "random", "--games", str(games)]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == ["random", "games", "wins", "margin", "score", "thought"]


def test_intervals_match_the_textbook():
    results = [GameResult(win, points, 0, []) for win, points in [(1, 4)] * 80 + [(0, -6)] * 20]
    assert win_share(results) == pytest.approx((0.8, 0.7112, 0.8666), abs=1e-4)
    assert margin(results) == pytest.approx((2, 1.212, 2.788), abs=1e-3)


def test_the_bot_in_the_docs_plays(bot, request, capsys):
    page = (request.config.rootpath / "docs" / "reference" / "bots.md").read_text(encoding="utf-8")
    source = page.split("```python")[1].split("```")[0]
    example = bot("", source=source.replace('["kingdomino",', '[sys.executable, "-m", "game",'))
    status, report, _ = arena(capsys, example, "random", "--players", "2", "--games", "4")
    assert (status, report["games"]) == (0, 4)
    assert report["margin"] > 0


def test_a_minstrel_plays_at_the_other_sides_mark_unless_it_is_given_a_rating(capsys):
    one_game = "--players", "2", "--games", "1"
    assert arena(capsys, "peasant", "Minstrel", *one_game)[1]["b"] == "minstrel:800"
    assert arena(capsys, "minstrel:600", "random", *one_game)[1]["a"] == "minstrel:600"
    status, _report, complaint = arena(capsys, "minstrel", "minstrel", *one_game)
    assert status
    assert "give the minstrel a rating" in complaint


def test_a_program_plays_with_treasures_and_sees_only_the_gems_shown(bot, capsys):
    status, report, _ = arena(capsys, bot("pass"), "duke", "--size", "7", "--treasures", "--games", "2", "--ms", "5")
    assert (status, report["treasures"], report["games"], report["won_by_gems"]) == (0, True, 2, 0)
