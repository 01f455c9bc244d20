import pytest
from hypothesis import given

from game.rules import Cover, Discard, Keep, Pick, Place, Rules, Send, Square, Unreadable
from game.rules.dominoes import LETTERS
from game.rules.errors import TooNew
from game.rules.notation import kingdom_rows, parse_face, parse_kingdom, parse_move, parse_rules, rules_json
from tests.support import any_expansion, any_rules, random_game, seeds


@given(any_rules | any_expansion, seeds)
def test_what_is_written_reads_back(rules, seed):
    game = random_game(rules, seed)
    assert tuple(parse_move(str(move)) for move in game.moves) == game.moves
    assert parse_rules(rules_json(rules), rules.players) == rules
    for kingdom in game.position.kingdoms:
        read = parse_kingdom(kingdom_rows(kingdom), rules.size)
        assert (read.faces, read.giants) == (kingdom.faces, kingdom.giants)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (" Pick\t 27 ", Pick(27)),
        ("DISCARD", Discard()),
        ("pick c", Pick(LETTERS["C"])),
        ("Giant 1, −2", Cover(Square(1, -2))),
        ("send 1,-2  3", Send(Square(1, -2), 3)),
        ("Keep ", Keep()),
        ("place −1, 0\N{NO-BREAK SPACE}-2 ,+0", Place(Square(-1, 0), Square(-2, 0))),
    ],
)
def test_a_move_may_be_typed_loosely(text, move):
    assert parse_move(text) == move


@pytest.mark.parametrize(
    "text", ["", "pick", "pick -1", "pick ٣", "pick 1 2", "pick G", "send 1,0", "place 1,0", "place 1.0 2.0", 27, None]
)
def test_nonsense_is_no_move(text):
    with pytest.raises(Unreadable, match=r"^here: "):
        parse_move(text, "here")


def test_squares_count_from_the_castle_with_y_down():
    faces = parse_kingdom(["F1 f0 ..", "W0  CC L0"], 5).faces
    assert {str(square): str(face) for square, face in faces.items()} == {
        "-1,-1": "F1",
        "0,-1": "F0",
        "-1,0": "W0",
        "1,0": "L0",
    }
    assert parse_face(" m3").crowns == 3


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([], "one castle"),
        (["CC CC"], "one castle"),
        (["CC F0", "F0"], "same number"),
        (["CC", "X1"], r"kingdom\[1\]"),
        (["CC F0 F0 F0 F0 F0"], "5 by 5"),
        (["CC F1**"], "more giants than crowns"),
        ("CC", "must be a list"),
    ],
)
def test_a_malformed_kingdom_says_why(rows, words):
    with pytest.raises(Unreadable, match=words):
        parse_kingdom(rows, 5)


def test_missing_rules_take_their_defaults():
    assert parse_rules(None, 4) == Rules(4, 5, 4, middle_kingdom=True, harmony=True, sudden_end=False)
    assert parse_rules({}, 3).row == 3
    assert parse_rules({"giants": True}, 3).row == 5


def test_a_new_rule_is_written_only_when_it_is_on():
    assert list(rules_json(Rules())) == ["size", "row", "middle_kingdom", "harmony", "sudden_end"]
    written = rules_json(Rules().with_quests(["harmony", "grandeur"]))
    assert (written["harmony"], written["middle_kingdom"], written["quests"]) == (True, False, ["grandeur"])
    assert "giants" not in written


def test_an_unknown_quest_may_be_newer_and_a_bonus_is_not_listed_as_one():
    assert parse_rules({"Quests": ["Four Corners: Lake"]}, 2).quests == ("four_corners:lake",)
    with pytest.raises(TooNew, match="is not a quest"):
        parse_rules({"quests": ["treasure"]}, 2)
    with pytest.raises(Unreadable, match="a rule of its own"):
        parse_rules({"quests": ["harmony"]}, 2)
