from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from game.rules import (
    ALL_DOMINOES,
    QUESTS,
    Cover,
    Discard,
    Keep,
    Mark,
    Phase,
    Pick,
    Place,
    Position,
    Refusal,
    Rules,
    Send,
    Slot,
    Square,
    Unreadable,
)
from game.rules.dominoes import LETTERS
from game.rules.notation import kingdom_rows, parse_kingdom, parse_move
from tests.rules.refereed import FACES, refereed_game
from tests.support import EVERY_GIANT_SETUP, random_game, setup_name

THREE = Rules(3, row=5, giants=True)
GIANT, FOOTPRINTS = LETTERS["A"], 49


def about_to_lay(number, *kingdoms, rules=THREE):
    """Seat 0 holds this domino, and 1, 2 and 3 are the open row."""
    start = Position.start(rules, (0, 1, 2))
    return replace(
        start,
        kingdoms=tuple(parse_kingdom(rows.split("/"), 5) for rows in kingdoms),
        phase=Phase.PLACE,
        round=1,
        this_row=tuple(Slot(ALL_DOMINOES[each], seat) for seat, each in enumerate((number, 53, 54))),
        next_row=tuple(Slot(ALL_DOMINOES[each]) for each in (1, 2, 3)),
    )


def after(position, *moves):
    for move in moves:
        position = position.play(parse_move(move))
    return position


LAY = "place 0,1 0,2"
PLACING = about_to_lay(FOOTPRINTS, "CC M3* F1* L1", "CC W1 W1*", "CC F1*")
SENDING = after(PLACING, LAY)
RECEIVING = after(SENDING, "send 1,0 1")
PICKING = after(SENDING, "keep")


def test_the_twelve_dominoes_bring_the_crowns_to_57():
    added = {label: "".join(faces) for label, faces in FACES.items() if label.isalpha() or int(label) > 48}
    assert " ".join(added) == "A B C D E F 49 50 51 52 53 54"
    assert " ".join(added.values()) == "F0W0 F0W0 L0W0 M0G0 S0G0 L0G0 W2F1 F2L1 L2G1 G2S1 S2M1 M2S1"
    assert sum(domino.crowns for domino in ALL_DOMINOES.values()) == 57
    assert Counter(domino.mark for domino in ALL_DOMINOES.values()) == {None: 48, Mark.GIANT: 6, Mark.FOOTPRINTS: 6}


@pytest.mark.parametrize("setup", EVERY_GIANT_SETUP, ids=setup_name)
def test_random_games_agree_with_a_brute_force_referee(setup):
    mixes = product(((), tuple(QUESTS)), (False, True))
    games = [refereed_game(replace(setup, quests=q, sudden_end=end), seed) for seed, (q, end) in enumerate(mixes)]
    assert {type(move) for game in games for move in game.moves} >= {Pick, Place, Discard, Cover, Send}


def test_a_move_is_refused_exactly_when_it_is_not_listed():
    squares = [Square(x, y) for x in range(-4, 5) for y in range(-4, 5)]
    tries = [Discard(), Keep(), *map(Pick, ALL_DOMINOES), *map(Cover, squares)]
    tries += [Send(square, seat) for square in squares for seat in range(-1, 6)]
    for position in random_game(EVERY_GIANT_SETUP[-1], 1).positions:
        listed = {move for move in position.legal_moves if not isinstance(move, Place)}
        assert {move for move in tries if position.refusal(move) is None} == listed


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (RECEIVING, "giant 2,0", Refusal.NO_FREE_CROWN),
        (RECEIVING, "giant 0,0", Refusal.NO_FREE_CROWN),
        (RECEIVING, "giant 3,0", Refusal.NO_FREE_CROWN),
        (RECEIVING, "pick 1", Refusal.COVER_FIRST),
        (RECEIVING, "keep", Refusal.COVER_FIRST),
        (SENDING, "send 1,0 0", Refusal.SENT_TO_SELF),
        (SENDING, "send 1,0 2", Refusal.RIVAL_HAS_NO_CROWN),
        (SENDING, "send 1,0 3", Refusal.NO_SUCH_SEAT),
        (SENDING, "send 3,0 1", Refusal.NO_GIANT_THERE),
        (SENDING, "giant 3,0", Refusal.SEND_FIRST),
        (SENDING, "pick 1", Refusal.SEND_FIRST),
        (PLACING, "send 1,0 1", Refusal.NO_FOOTPRINTS),
        (PICKING, "keep", Refusal.NO_FOOTPRINTS),
        (PICKING, "giant 3,0", Refusal.NO_GIANT_DUE),
    ],
)
def test_a_refused_move_carries_its_reason(position, move, reason):
    assert position.refusal(parse_move(move)) is reason


def test_the_rival_chooses_the_crown_out_of_turn_and_then_the_sender_picks():
    assert (RECEIVING.phase, RECEIVING.seat, RECEIVING.acting_seat) == (Phase.GIANT, 1, 0)
    done = after(RECEIVING, "giant 1,0")
    assert (done.phase, done.seat) == (Phase.PICK, 0)
    assert [kingdom_rows(kingdom)[0] for kingdom in done.kingdoms[:2]] == ["CC M3 F1* L1", "CC W1* W1*"]


@pytest.mark.parametrize(
    ("number", "own", "rival", "move"),
    [
        (GIANT, "CC F1*", "CC F1", LAY),
        (FOOTPRINTS, "CC F1", "CC F1", LAY),
        (FOOTPRINTS, "CC F1*", "CC F1*", LAY),
        (GIANT, ".. L1 ../L0 CC L0/.. L0 ..", "CC F1", "discard"),
        (FOOTPRINTS, ".. L1* ../L0 CC L0/.. L0 ..", "CC F1", "discard"),
    ],
)
def test_a_step_in_which_nothing_can_happen_is_skipped(number, own, rival, move):
    assert after(about_to_lay(number, own, rival, "CC"), move).phase is Phase.PICK


def test_a_giant_covers_one_crown_and_leaves_the_square_in_its_region():
    position = after(about_to_lay(GIANT, "CC M3* M0", "CC", "CC"), LAY, "giant 1,0")
    assert (position.scores[0].regions, position.scores[0].crowns) == (2, 1)


@pytest.mark.parametrize(("players", "aside"), [(2, "7"), (3, "C 12"), (4, "7"), (5, "")])
def test_a_row_is_sorted_letters_first_and_some_are_set_aside(players, aside):
    position = Position.start(Rules(players, row=5, giants=True), ()).show_row([50, LETTERS["C"], 12, 7, GIANT])
    assert [domino.label for domino in position.set_aside] == aside.split()
    assert [slot.domino.label for slot in position.next_row] == [
        label for label in ("A", "C", "7", "12", "50") if label not in aside.split()
    ]
    assert len(position.unseen) == 55


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"players": 5}, "five players need the giants"),
        ({"players": 6, "row": 5, "giants": True}, "or 5 with the giants"),
        ({"players": 3, "row": 4, "giants": True}, "must be 5 with the giants"),
        ({"players": 5, "size": 7, "row": 5, "giants": True}, "7 with two players"),
        ({"row": 5}, "must be 4"),
        ({"quests": ("treasure",)}, "not a quest"),
        ({"quests": ("grandeur", "grandeur")}, "twice"),
    ],
)
def test_an_impossible_mix_says_why(options, reason):
    with pytest.raises(Unreadable, match=reason):
        Rules(**options)
