"""The commands that open a window, run as a player's terminal would run them."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import __version__
from game.__main__ import main
from game.app import App
from game.commands.common.simulated_player import Robot
from game.rules import DealCode, Rules
from tests.support import random_game, record_of


def kingdomino(*arguments, **environment):
    unset = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY") if sys.platform == "linux" else ()
    env = {name: value for name, value in os.environ.items() if name not in unset} | {"XDG_RUNTIME_DIR": "/"}
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, env=env | environment, capture_output=True, text=True, check=False)


def test_selftest_needs_no_screen_saves_each_scene_and_leaves_the_players_data_alone(tmp_path, home):
    done = kingdomino("selftest", "--screenshots", tmp_path / "poze ș", "--window", "1024x640", "--lang", "ro")
    assert done.returncode == 0, done.stderr
    shots = {path.stem: pygame.image.load(path) for path in (tmp_path / "poze ș").glob("*.png")}
    assert shots.keys() >= {"menu", "setup", "draft", "placement", "scoring", "pause", "review", "records", "stars"}
    assert {shot.size for shot in shots.values()} == {(1024, 640)}
    assert len({pygame.image.tobytes(shot, "RGB") for shot in shots.values()}) == len(shots)
    assert not home.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a screen")
def test_a_window_with_no_screen_fails_in_one_line(home):
    done = kingdomino()
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no screen" in done.stderr
    assert "NoScreen" in (home / "logs" / "kingdomino.log").read_text(encoding="utf-8")


def test_the_version_and_the_engine_need_no_pygame():
    code = "import sys, game.commands.engine, game.commands.review, game.__main__; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
    assert kingdomino("--version").stdout == f"kingdomino {__version__}\n"


@pytest.fixture
def opened(monkeypatch):
    scenes = []
    monkeypatch.setattr(App, "run", lambda app: scenes.append(Robot(app).scene))
    return scenes


def test_play_goes_straight_to_the_table(opened, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    code = DealCode(Rules(2, 7), 5)
    assert main(["play", "--players", "Human, knight", "--deal", str(code).lower()]) == 0
    host = opened[0].host
    assert (host.record.game.deal, [player.level for player in host.record.players]) == (code.deal, ["human", "knight"])


def test_play_seats_five_with_giants_and_draws_two_quests(opened):
    assert main(["play", "--players", "human,human,random,random,random", "--giants", "--quests"]) == 0
    rules = opened[0].host.record.game.rules
    assert (rules.players, rules.giants, len(rules.quests) + len(rules.bonuses)) == (5, True, 2)


def test_play_opens_a_game_with_treasures(opened):
    assert main(["play", "--players", "human,random", "--treasures"]) == 0
    position = opened[0].host.record.game.position
    assert (position.rules, len(position.supply.offer)) == (Rules(2, treasures=True), 2)


def test_a_record_is_resumed_as_a_copy(opened, tmp_path, home):
    record = record_of(random_game(Rules(), 1, 30))
    (path := tmp_path / "joc ș.json").write_bytes(record.to_bytes())
    assert main(["play", str(path)]) == 0
    assert (opened[0].host.record.game, path.read_bytes()) == (record.game, record.to_bytes())
    assert len(list((home / "games").glob("*.json"))) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "human,wizard"], "peasant, squire"),
        (["--players", "human"], "from 2 to 5"),
        (["--players", "human,duke,duke,duke,duke"], "five players need the giants"),
        (["--deal", str(DealCode(Rules(), 1)), "--quests"], "a deal code brings its own rules"),
        (["game.json", "--giants"], "a record brings its own rules"),
        (["game.json", "--treasures"], "so leave out --treasures"),
        (["--deal", "2222-2222"], "typing slip"),
        (["--deal", str(DealCode(Rules(), 1)), "--players", "human,duke"], "for 4 players"),
        (["no-such\x1b[2J.json"], "no-such\\x1b[2J.json"),
    ],
)
def test_bad_options_get_one_clear_line(arguments, cause, opened, capsys):
    assert main(["play", *arguments]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not opened


def test_a_missing_file_of_the_game_is_named(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr("game.ui.shapes.sprite_source", lambda name: (tmp_path / f"{name}.svg").read_text())
    assert main([]) == 1
    assert "A part of the game is missing" in (said := capsys.readouterr().err)
    assert ".svg" in said


def test_a_file_alone_opens_as_open_with_asks(opened, tmp_path):
    record = record_of(random_game(Rules(), 1, 30))
    (path := tmp_path / "joc ș.json").write_bytes(record.to_bytes())
    assert main([str(path)]) == main([str(tmp_path / "gone.json")]) == 0
    assert (opened[0].host.record.game, opened[1].title) == (record.game, "gone.json cannot be opened")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
@pytest.mark.parametrize("command", [["engine"], ["bench", "--games", "1"]])
def test_an_output_that_is_full_or_closed_ends_in_our_own_words(command):
    def run(output):
        program = [sys.executable, "-m", "game", *command]
        return subprocess.run(program, input=b"{}\n", stdout=output, stderr=subprocess.PIPE, check=False).stderr

    reader, writer = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("wb") as full, os.fdopen(writer, "wb") as closed:
        assert (run(full), run(closed)) == (b"kingdomino: cannot write the output: No space left on device\n", b"")


def test_play_seats_minstrels(opened):
    assert main(["play", "--players", "human,minstrel,minstrel"]) == 0
    assert [(each.name, each.rating) for each in opened[0].host.record.players[1:]] == [
        ("Barbu", 1000),
        ("Doina", 1000),
    ]


def test_the_menu_opens_without_the_search_or_the_table():
    code = "import sys, game.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if name.startswith(("game.ai.engine", "game.coach", "game.table"))] == []
