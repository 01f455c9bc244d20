import json
import random

import pytest

from game.commands.engine import answer
from game.play.game_night.game_night_state import GameNight
from game.play.game_night.painted_kingdom import PaintedKingdom, Piece, excess_faces, final_position
from game.play.game_night.typed_squares import after_key
from game.play.setup.new_game import DEFAULT_SETUP
from game.rules import Face, Player, Rules, Square, Terrain
from game.rules.deal import with_drawn_quests
from game.rules.notation import kingdom_rows, rules_json
from game.scenes.widgets.score_breakdown import final_score_lines
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, copied, copying_keys, random_game, setup_name

LAKE, MINE = Face(Terrain.LAKE, 1), Face(Terrain.MINE, 3)


@pytest.mark.parametrize("rules", [*EVERY_SETUP, *EVERY_GIANT_SETUP], ids=setup_name)
def test_copied_kingdoms_score_what_the_engine_says(rules):
    for seed in range(3):
        rules = with_drawn_quests(rules, random.Random(seed).getrandbits(29)) if seed else rules
        played = random_game(rules, seed).position.kingdoms
        painted = [copied(kingdom) for kingdom in played]
        position = final_position([each.kingdom for each in painted], [Player("")] * rules.players, rules)
        assert not excess_faces(painted, rules)
        request = {"op": "score", "rules": rules_json(rules), "kingdoms": list(map(kingdom_rows, played))}
        totals = [score["total"] for score in answer(json.dumps(request).encode())["scores"]]
        assert [
            sum(entry.points for entry in final_score_lines(position, seat)) for seat in range(rules.players)
        ] == totals
        assert [score.total for score in position.scores] == totals
        assert rules.size == 7 or max(len(copying_keys(kingdom)) for kingdom in played) <= 30


def test_the_box_is_shared_by_all_the_kingdoms():
    one = PaintedKingdom(5).stamped(MINE)
    assert not excess_faces([one], Rules())
    assert excess_faces([one, one], Rules()) == {MINE: 1}


def test_a_second_castle_moves_the_first_and_the_cursor_comes_back_for_its_square():
    kingdom = PaintedKingdom(5).stamped(Piece.CASTLE).at(Square(2, 2)).stamped(Piece.CASTLE)
    assert (kingdom.castle, kingdom.cursor) == (Square(2, 2), Square(0, 0))


def test_a_stroke_spreads_land_without_crowns_and_only_onto_blanks():
    kingdom = PaintedKingdom(5).stamped(LAKE).stamped(MINE)
    for x in range(1, 7):
        kingdom = kingdom.spread(Square(0, 0), Square(x, 0))
    assert list(kingdom.faces.values()) == [LAKE, MINE, *[LAKE._replace(crowns=0)] * 3]
    assert kingdom.cursor == Square(0, 1)


def test_giants_never_outnumber_crowns_and_leave_with_their_square():
    kingdom = PaintedKingdom(5).stamped(LAKE).with_giant()
    assert kingdom.giants == (Square(0, 0),)
    assert kingdom.with_giant().giants == kingdom.erased().giants == kingdom.at(Square(0, 0)).stamped(MINE).giants == ()


def test_a_change_of_rules_or_a_wipe_loses_no_kingdom():
    night = GameNight(DEFAULT_SETUP)
    night.add()
    night.paint(2, painted := night.kingdoms[2].stamped(LAKE))
    night.remove(0)
    night.seating.switch("duel", True)
    assert [kingdom.size for kingdom in night.kingdoms] == [7, 7]
    night.seating.switch("duel", False)
    night.clear()
    night.undo(1)
    assert night.kingdoms[1] == painted
    assert all(player.is_human for player in night.seating.players)


def typed(text, kingdom=None):
    kingdom = kingdom or PaintedKingdom(5)
    for key in text:
        kingdom = after_key(kingdom, key, Rules(row=5, giants=True))
    return kingdom


def test_inserting_and_removing_carry_giants_round_the_end_of_a_line_and_stop_at_a_blank():
    kingdom = typed("s", typed("wwwwl1*").at(Square(2, 1)))
    inserted = typed("+", kingdom.at(Square(1, 0)))
    assert (inserted.giants, inserted.cursor) == ((Square(0, 1),), Square(1, 0))
    assert (inserted.faces[Square(0, 1)], str(inserted.faces[Square(2, 1)])) == (LAKE, "S0")
    assert typed("-", typed("f", inserted).at(Square(1, 0))).paint == kingdom.paint


def test_inserting_into_a_full_kingdom_drops_its_last_square():
    kingdom = typed("+", typed("w" * 24 + "l1*").at(Square(0, 0)))
    assert (len(kingdom.paint), kingdom.giants, LAKE in kingdom.faces.values()) == (24, (), False)


def test_only_squares_that_exist_can_be_typed():
    assert list(map(str, typed("3f3M3c2?²l9").faces.values())) == ["F0", "M3", "L0"]
