import re
from dataclasses import replace

import pytest

from game import coach
from game.ai import engine, levels
from game.coach import Hint, hints
from game.rules import Discard, Rules
from game.rules.notation import parse_move
from tests.ai.engines import both_engines, needs_kernel, use_engine
from tests.rules.test_giants import FOOTPRINTS, GIANT, LAY, about_to_lay, after
from tests.support import random_game, setup_name

NAMES = ["Ana", "{Bran}", "Ilinca", "Radu", "Oana"]


@both_engines
def test_a_hint_agrees_with_the_review(compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    monkeypatch.setattr(hints, "MOST_MS", 600_000)  # A busy machine must not cut the search short.
    game = random_game(Rules(2), 4)
    for index in range(24, 30 if compiled else 26):
        grade = coach.grade(game, index)
        assert grade.best == coach.hint(game.positions[index]).move or not grade.lost


@needs_kernel
def test_a_hint_gives_its_best_move_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(engine, "ANALYSIS", levels.SearchLevel(rows=10**12, win=0))  # Without a limit it would not end.
    monkeypatch.setattr(engine.search, "_BRISK", engine.search.RaceSettings(first_stage=10**7, tolerance=0))
    monkeypatch.setattr(hints, "MOST_MS", 50)
    position = random_game(Rules(), 1, moves=8).position
    assert coach.hint(position).move in position.legal_moves


@pytest.mark.parametrize("rules", [Rules(2), Rules(4, row=5, giants=True).with_quests(["grandeur"])], ids=setup_name)
def test_any_hint_is_one_short_sentence_without_figures(rules):
    game = random_game(rules, 2)
    for position, move in zip(game.positions, game.moves, strict=False):
        text = Hint(position, move).text(["Ana", "Bran", "Ilinca", "Radu"])
        assert re.fullmatch(r"[A-Z][A-Za-z,: ]+\.", text)
        assert len(text.split()) <= 12


@pytest.mark.parametrize(
    ("number", "land", "moves", "text"),
    [
        (3, "F1 CC F0/.. W0 ..", ["place 1,1 1,2"], "Place it here to make your forest bigger."),
        (3, "F1 .. .. F0/W0 CC L0 L0", ["place 0,-1 1,-1"], "Place it here to join up your forest."),
        (24, "CC F0", ["place 2,0 3,0"], "Place it here, so that your forest scores more."),
        (48, "CC", ["place 1,0 2,0"], "Place it here, where your mine has room to grow."),
        (12, "CC", [LAY, "pick 1"], "Pick this one, and you choose first next time."),
        (12, "CC F2 F0", [LAY, "pick 3"], "Pick this one: it makes your forest bigger."),
        (GIANT, "CC L1 L0 L0/.. M2 L0 L0", [LAY, "giant 1,1"], "Cover this crown: it costs you the fewest points."),
        (FOOTPRINTS, "CC F1* F0", [LAY, "send 1,0 1"], "Send this giant to {Bran}, and get your crown back."),
    ],
)
def test_a_hint_says_what_is_good_about_its_move(number, land, moves, text):
    position = after(about_to_lay(number, land, "CC L1", "CC"), *moves[:-1])
    assert Hint(position, parse_move(moves[-1])).text(NAMES) == text


def test_a_hint_names_the_rival_who_wants_the_domino():
    position = after(about_to_lay(12, "CC", "CC F1 F1 F1", "CC"), LAY)
    assert Hint(position, parse_move("pick 3")).text(NAMES) == "Pick this one, so that it does not go to {Bran}."
    assert "{Bran}" not in Hint(replace(position, this_row=position.this_row[:1]), parse_move("pick 3")).text(NAMES)


def test_a_hint_with_no_choice():
    game = random_game(Rules(), 3)
    assert "fits nowhere" in coach.hint(game.positions[game.moves.index(Discard())]).text(NAMES)
