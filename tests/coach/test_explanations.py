import json
import re
from dataclasses import replace
from itertools import islice

import pytest

from build_scripts.check_explanations import faults_of
from build_scripts.claims.checks import Claims
from game import ai, coach
from game.ai import engine
from game.ai.rollout_scores import Contrast, FinalScores
from game.ai.search_limits import SearchLimits
from game.coach.explaining.explanation import explanation_of
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.points_by_cause import TERRAINS, measured, split
from game.coach.explaining.serialise import explanation_json, read_explanation
from game.rules import ALL_DOMINOES, Discard, Pick, Position, Rules, Slot
from game.rules.notation import parse_move
from tests.ai.engines import both_engines, needs_kernel, played_game, use_engine
from tests.rules.test_giants import FOOTPRINTS, GIANT, LAY, THREE, about_to_lay, after
from tests.support import random_game, setup_name

NAMES = ["Ana", "{Bran}", "Ilinca", "Radu", "Oana"]
BASE = Rules(3, row=3)
SAMPLE = [
    Rules(2),
    Rules(4, sudden_end=True),
    THREE.with_quests(["grandeur", "bleak_king"]),
    Rules(2, row=5, giants=True).with_quests(["lost_corner", "local_business:forest"]),
]


def explained(position, better, worse):
    found = coach.explain(position, parse_move(better), parse_move(worse))
    assert not Claims(position, found).faults()
    return found


@needs_kernel
@pytest.mark.parametrize("rules", SAMPLE, ids=setup_name)
def test_every_claim_is_true_of_the_better_move_alone(rules):
    faults = list(islice(faults_of(rules, 5), 5))
    assert faults
    for pair, lost in faults:
        found = explanation_of(pair, lost)
        assert not Claims(pair.position, found).faults(), found
        assert sum(found.parts.values()) == pytest.approx(lost, abs=0.05)
        assert not re.search(r"[{}]|-\d", found.text(NAMES).replace(NAMES[1], ""))
        kept = json.loads(json.dumps(explanation_json(found)))
        assert read_explanation(kept, pair.position, found.better, found.worse) == found


@both_engines
def test_a_bonus_that_is_given_up_is_named(compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    position = replace(
        about_to_lay(3, "CC F0 F0", "CC W0 W0", "CC L0 L0"), rules=BASE, round=2, seen=frozenset(range(1, 10))
    )
    position = replace(position, this_row=tuple(Slot(ALL_DOMINOES[4 + seat], seat) for seat in range(3)))
    found = explained(position, "place 1,1 2,1", "place 3,0 3,1")
    assert found.cause == "bonuses"
    assert "gives up Middle Kingdom" in found.text(NAMES)
    assert found.squares == ((0, (3, 0)), (0, (3, 1)))
    assert Claims(position, replace(found, better=found.worse, worse=found.better)).faults()


SLOW_DIFFERENCES = {
    FactKind.PIECES: (13, "CC W0 W0", "place 1,1 1,2", "place -1,0 -2,0", "wheat"),
    FactKind.COLUMNS: (12, "CC W1 W0", "place 0,1 0,2", "place -1,0 -2,0", "wheat"),
    FactKind.ROWS: (12, "CC/W1/W0", "place 1,0 2,0", "place 0,-1 0,-2", "wheat"),
    FactKind.NOOK: (40, ".. .. .. L0 ../.. .. .. L0 ../G0 F1 CC L1 W0", "place 2,-2 2,-1", "place 0,1 1,1", "forest"),
    FactKind.CASTLE_ROOM: (35, ".. CC/W0 M3", "place -2,0 -1,0", "place 0,-1 1,-1", "swamp"),
    FactKind.TIGHT_GAP: (
        14,
        "S1 G0 .. .. ../G2 G0 G1 L0 ../F0 G0 CC L1 ../.. .. W2 W0 ../G0 F1 F1 F0 L0",
        "place 2,-2 2,-1",
        "place 2,1 2,0",
        "bonuses",
    ),
    FactKind.QUEST_WAYS: (
        45,
        ".. S1 W0 .. ../F0 L1 CC .. ../.. L1 W0 W0 S2",
        "place 2,0 1,0",
        "place 1,-2 1,-1",
        "bonuses",
    ),
    FactKind.ENDS_EARLY: (12, "W0 W1 L0/W0 CC ../L0 L0 S0/L0 .. ..", "place 1,0 2,0", "place 1,2 1,3", "rivals"),
}
TILES = dict.fromkeys((FactKind.ROWS, FactKind.COLUMNS, FactKind.QUEST_WAYS), ("local_business:wheat", "harmony"))


@pytest.mark.parametrize("why", SLOW_DIFFERENCES, ids=lambda why: why.value)
def test_a_slow_difference_gets_a_fact(why):
    number, land, better, worse, cause = SLOW_DIFFERENCES[why]
    quests = TILES.get(why, ["harmony", "middle_kingdom"])
    rules = replace(BASE, sudden_end=why is FactKind.ENDS_EARLY).with_quests(quests)
    position = about_to_lay(number, land, "CC", "CC", rules=rules)
    round_ = len(position.kingdoms[0].faces) // 2 + 1
    position = replace(position, round=round_, seen=frozenset(range(1, 3 * round_ + 4)), this_row=position.this_row[:1])

    def ending(gain):
        terrains = [gain * (name == cause) for name in TERRAINS]
        totals, shares = [0, -gain * (cause == "rivals"), -9], (frozenset([3]), frozenset(), frozenset())
        return [
            FinalScores(
                terrains, [gain * (cause == "bonuses" and e == quests[0]) for e in rules.tiles], 0, totals, shares
            )
        ]

    found = explanation_of(
        Comparison(position, parse_move(better), parse_move(worse), Contrast(ending(4), ending(0))), 4
    )
    assert found.fact.why is why
    assert not Claims(position, found).faults()
    assert Claims(position, replace(found, better=found.worse, worse=found.better)).faults()


@pytest.mark.parametrize(("opening", "can_wait"), [((0, 1, 0, 1), True), ((0, 0, 1, 1), False)])
def test_a_domino_waits_only_if_a_rival_picks_between_the_kings(opening, can_wait):
    position = Position.start(Rules(2), opening).show_row([10, 15, 19, 32])

    def ending(wheat, *shares):
        return [FinalScores([wheat, 0, 0, 0, 0, 0], [0, 0], 0, [wheat, 0], tuple(map(frozenset, shares)))]

    games = Contrast(ending(4, (15, 19), (10, 32)), ending(0, (10, 15), (19, 32)))
    found = explanation_of(Comparison(position, Pick(19), Pick(15), games), 4)
    assert (found.fact.why is FactKind.WAITS) == can_wait
    assert bool(Claims(position, replace(found, fact=MoveFact(FactKind.WAITS, rival=1))).faults()) != can_wait


def test_a_giants_moves_are_explained(monkeypatch):
    use_engine(monkeypatch, False)  # Its rules of thumb need no deck to fit these made-up tables.
    covering = after(about_to_lay(GIANT, "CC L1 L0 L0/.. M2 L0 L0", "CC", "CC"), LAY)
    assert explained(covering, "giant 1,1", "giant 1,0").text(NAMES) == (
        "The move played costs 5 points in lake; the crown that the better move covers costs only 1."
    )
    sending = after(about_to_lay(FOOTPRINTS, "CC F1* F0", "CC W1", "CC M3 M2 M2"), LAY)
    sending = replace(sending, this_row=sending.this_row[:1])  # Else the rivals would send it on.
    assert "to Ilinca (21), the move played to {Bran} (1)" in explained(sending, "send 1,0 2", "send 1,0 1").text(NAMES)
    assert explained(sending, "send 1,0 1", "keep").fact.why is FactKind.FREES


@needs_kernel
def test_a_solved_ending_is_split_exactly():
    game = played_game(Rules(2), 3, ("peasant",))
    position = next(each for each in game.positions if each.round == 5 and len(each.legal_moves) > 3)
    best, *_, worst = coach.evaluate(position)
    games = engine.contrast(position, best.move, worst.move, 0)
    assert sum(gap for [gap] in measured(games, position.mover)) == best.margin - worst.margin > 0


@needs_kernel
def test_the_games_do_not_depend_on_the_cores():
    position = random_game(Rules(), 2, moves=60).position
    better, *_, worse = position.legal_moves
    one, three = (engine.search.KernelEvaluator(position, SearchLimits(0, threads=count)) for count in (1, 3))
    assert one.contrast(better, worse, 0) == three.contrast(better, worse, 0)


def test_what_the_games_miss_goes_to_the_uncertain_part():
    def ending(wheat, forest):
        return FinalScores([wheat, forest, 0, 0, 0, 0], [], 0, [0, 0], ())

    parts = split(Contrast([ending(3, 9), ending(3, -9)], [ending(0, 0)] * 2), 0, 5)
    assert parts == pytest.approx({"wheat": 3, "forest": 2}, abs=0.05)


@both_engines
def test_a_hint_says_what_to_do_and_agrees_with_the_review(compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    game = random_game(Rules(2), 4)
    for index in range(24, 30 if compiled else 26):
        position, grade = game.positions[index], coach.grade(game, index)
        hint = coach.hint(position)
        assert grade.best == hint.move or not grade.lost
        advice = {"Pick": "Pick this one. ", "Place": "Place it here. ", "Discard": "Discard it: it fits nowhere. "}
        assert hint.text(NAMES).startswith(advice[type(hint.move).__name__])
        if hint.explanation:
            assert hint.explanation.better == hint.move != hint.explanation.worse
            assert not Claims(position, hint.explanation).faults()


def test_a_hint_with_no_choice():
    game = random_game(Rules(), 3)
    assert "fits nowhere" in coach.hint(game.positions[game.moves.index(Discard())]).text(NAMES)


def test_an_explanation_can_be_stopped():
    position, stop = random_game(Rules(), 2, moves=20).position, ai.Stop()
    stop.set()
    with pytest.raises(ai.Stopped):
        engine.contrast(position, *position.legal_moves[:2], 0, stop=stop)
