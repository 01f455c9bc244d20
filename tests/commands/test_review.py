import json
from dataclasses import replace

from game import ai, coach
from game.__main__ import main
from game.rules import Player, Rules
from tests.coach.conftest import brisk_analysis  # noqa: F401 (a fixture)
from tests.support import random_game, record_of

GAME = random_game(Rules(2), 1, moves=4)


def test_the_command_gives_the_windows_grades(tmp_path, capsys, home):
    (tmp_path / "game.json").write_bytes(record_of(GAME).to_bytes())
    assert main(["review", str(tmp_path / "game.json"), "--json"]) == 0
    assert not home.exists()
    review = coach.Review(GAME)
    review.work_out(ai.Stop())
    keys = ("index", "seat", "played", "best", "lost")
    assert [tuple(entry[key] for key in keys) for entry in json.loads(capsys.readouterr().out)["decisions"]] == [
        (each.index, each.seat, str(each.played), str(each.best), each.lost) for each in review.grades
    ]


def test_a_fault_has_its_reason_and_its_parts(tmp_path, capsys):
    game = random_game(Rules(2), 1, moves=6)
    record = replace(record_of(game), players=(Player("Ana"), Player("Bran")))
    (tmp_path / "game.json").write_bytes(record.to_bytes())
    assert main(["review", str(tmp_path / "game.json"), "--json"]) == 0
    decisions = json.loads(capsys.readouterr().out)["decisions"]
    faults = [entry for entry in decisions if coach.Verdict(entry["verdict"]).is_fault]
    assert [entry for entry in decisions if "why" in entry] == faults != []
    assert faults[0]["why"] == coach.grade(game, faults[0]["index"]).explanation.text(["Ana", "Bran"])
    for entry in faults:
        assert set(entry["parts"]) <= {"wheat", "forest", "lake", "grass", "swamp", "mine", "bonuses", "rivals"}
        assert abs(sum(entry["parts"].values()) - entry["lost"]) < 0.05


def test_the_text_keeps_names_harmless(tmp_path, capsys):
    record = replace(record_of(GAME.until(2)), players=(Player("A\x1b[2J{0}"), Player("Ștefan")))
    (tmp_path / "game.json").write_bytes(record.to_bytes())
    assert main(["review", str(tmp_path / "game.json")]) == 0
    text = capsys.readouterr().out
    assert "\x1b" not in text
    assert all(part in text for part in ("{0}", "Ștefan", str(GAME.moves[1]), "Accuracy"))


def test_a_game_with_no_moves_and_a_missing_file(tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(record_of(GAME.until(0)).to_bytes())
    assert main(["review", str(tmp_path / "game.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"decisions": []}
    assert main(["review", str(tmp_path / "gone.json")]) == 1
    assert "cannot read" in capsys.readouterr().err
