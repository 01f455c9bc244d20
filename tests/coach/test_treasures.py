"""The coach with The Lost Treasures."""

import random
from dataclasses import replace

import pytest

from build_scripts.claims.checks import Claims
from game import coach
from game.ai.remaining_moves import still_to_pick
from game.ai.rollout_scores import Contrast, FinalScores, shares_of
from game.coach import Hint, Verdict, grades
from game.coach.analysis.position_analysis import Analysis
from game.coach.explaining.explanation import explanation_of
from game.coach.explaining.fact_kinds import FactKind
from game.coach.explaining.move_pair import Comparison
from game.coach.explaining.points_by_cause import CAUSES, TERRAINS
from game.rules import ALL_DOMINOES, Gem, Phase, Pick, Rules, Slot
from game.rules.notation import parse_move
from tests.rules.test_giants import after
from tests.rules.test_treasures import DUEL, TRAILING_JOKER_WIN, holding
from tests.support import random_game, setup_name

NAMES = ["Ana", "Bran", "Ilinca"]


def explained(position, better, worse, cause="grass", lost=4):
    """The explanation, if the games played out put all of the loss down to one cause. Rivals pick from the top."""

    def ending(move, gain):
        start = position.play(move)
        shares, free = list(shares_of(start)), [slot.domino.number for slot in start.next_row if slot.seat is None]
        for seat, number in zip(still_to_pick(position)[isinstance(move, Pick) :], free, strict=False):
            shares[seat] |= {number}
        totals = [-gain * (cause == "rivals" and seat != position.mover) for seat in range(position.rules.players)]
        goals = [gain * (cause == "bonuses") / len(position.rules.tiles)] * len(position.rules.tiles)
        return [FinalScores([gain * (name == cause) for name in TERRAINS], goals, 0, totals, tuple(shares))]

    return explanation_of(Comparison(position, better, worse, Contrast(ending(better, lost), ending(worse, 0))), lost)


def reason(position, better, worse, cause="grass"):
    found = explained(position, parse_move(better), parse_move(worse), cause)
    assert not Claims(position, found).faults()
    assert Claims(position, replace(found, better=found.worse, worse=found.better)).faults()
    return found.reason(NAMES)


def setting(offer=(Gem.BLUE, Gem.RED)):
    return after(holding(["CC W0 F1", ".. L0 ..", ".. L1 G0"], 10, offer=offer), "place 2,1 3,1")


def test_a_treasure_that_is_missed():
    position = holding(["CC W0 F1", ".. L0 ..", ".. L1 G0"], 10)
    assert reason(position, "place 2,1 3,1", "place 2,3 3,3") == (
        "The better move completes a block of four different terrains, and finds a treasure; the move played finds"
        " none."
    )
    assert Hint(position, parse_move("place 2,1 3,1")).text(NAMES) == "Place it here to find a treasure."


def test_a_treasure_is_not_worth_finding_when_both_gems_have_skulls():
    position = holding(["CC W0 F1", ".. L0 ..", ".. L1 G0"], 10, offer=(Gem.BLUE, Gem.BLUE))
    assert "while every gem on offer has a skull" in reason(position, "place 2,3 3,3", "place 2,1 3,1")


def test_a_skull_on_the_wrong_region():
    assert reason(setting(), "gem blue 1,0 2", "gem blue 1,0 1") == (
        "The move played puts the skull on a lake region of 2 squares with 1 crown, which can then never score; the"
        " better move spares it."
    )
    assert Hint(setting(), parse_move("gem blue 1,0 2")).text(NAMES) == (
        "Set it this way: the skull costs you no points now."
    )


def test_a_region_that_is_joined_to_a_skull():
    position = replace(after(setting(), "gem blue 1,0 2"), phase=Phase.PLACE, this_row=(Slot(ALL_DOMINOES[1], 0),))
    wheat = position.kingdoms[0].with_domino(ALL_DOMINOES[49], parse_move("place 0,-1 -1,-1"))
    position = replace(position, kingdoms=(wheat, position.kingdoms[1]))
    assert reason(position, "place 0,-2 -1,-2", "place 1,-1 2,-1", "wheat").startswith(
        "The move played joins a wheat region of 1 square with 2 crowns to land with a skull"
    )


def test_a_gem_turned_the_wrong_way():
    assert reason(setting(), "gem red 1,0 1", "gem red 1,0 0") == (
        "The better move gives more crowns to the grass, and scores 7 points in all; the move played scores 3."
    )
    assert Hint(setting(), parse_move("gem red 1,0 1")).text(NAMES) == (
        "Set it this way, so that your grassland scores more."
    )


def test_a_pick_that_can_find_a_treasure():
    position = holding(["CC W0 F1", ".. L0 ..", ".. L1 G0"], 1, Rules(2, middle_kingdom=False, treasures=True))
    position = replace(position, phase=Phase.PICK, next_row=(Slot(ALL_DOMINOES[3]), Slot(ALL_DOMINOES[10])))
    assert reason(position, "pick 10", "pick 3").startswith("The double grass domino can complete a block of four")
    assert Hint(position, Pick(10)).text(NAMES) == "Pick this one: it can find a treasure."


def winning_game():
    game = random_game(DUEL, TRAILING_JOKER_WIN)
    position, win = game.positions[-2], game.moves[-1]
    held = position.kingdoms[position.mover].gems[0].gem
    return game, replace(position, supply=replace(position.supply, offer=(held, win.gem))), win


def test_a_fifth_gem_that_is_missed():
    game, position, win = winning_game()
    miss = next(move for move in position.legal_moves if not position.chance_to_win_at_once(move))
    assert "wins the game in this turn" in reason(position, str(win), str(miss))
    assert coach.hint(position).text(NAMES) == "Take this gem to win with five different gems."
    assert coach.hint(game.positions[-3]).text(NAMES) == "Place it here to win with five different gems."


def test_a_win_by_a_trailing_player_is_credited_with_a_lead():
    game, position, _win = winning_game()
    assert coach.grade(game, len(game.moves) - 1).margins[position.mover] == 1


def test_a_win_at_once_is_no_fault_even_if_playing_on_leads_by_more(monkeypatch):
    _game, position, win = winning_game()
    values = coach.evaluate(position)
    miss = next(each for each in values if not position.chance_to_win_at_once(each.move))
    values = [replace(miss, margins=(50, 50)), *(each for each in values if each is not miss)]
    monkeypatch.setattr(grades, "evaluate", lambda *_: values)
    found = grades.grade_move(position, win)
    assert (found.verdict, found.lost, found.best) == (Verdict.BEST, 0, win)
    analysis = Analysis(position)
    analysis.values = {each.move: each for each in values}
    assert analysis.losses[win] == 0


def test_a_fifth_gem_that_is_left_to_a_rival():
    _game, won, _win = winning_game()
    wanted = won.supply.offer[1]
    position = setting((wanted, next(iter(won.kingdoms[won.mover].gem_kinds - {Gem.BLUE, Gem.JOKER}))))
    position = replace(position, kingdoms=(position.kingdoms[0], won.kingdoms[won.mover]))
    taken, left = (f"gem {gem.value} 1,0 0" for gem in position.supply.offer)
    assert reason(position, taken, left) == (
        "The move played leaves on offer the one gem that would win the game for Bran; the better move takes it."
    )
    assert Hint(position, parse_move(taken)).text(NAMES) == "Take this gem, so that it does not go to Bran."


@pytest.mark.parametrize(
    "rules",
    [Rules(2, treasures=True), Rules(3, row=5, giants=True, treasures=True).with_quests(["grandeur"])],
    ids=setup_name,
)
def test_every_claim_is_true_with_gems_and_skulls_on_the_board(rules):
    chance, kinds = random.Random(1), set()
    for position in random_game(rules, 3).positions:
        if position.offers_a_choice and position.kingdoms[position.mover].gems + position.treasures_found:
            found = explained(position, *chance.sample(position.legal_moves, 2), chance.choice(CAUSES), 2)
            assert not Claims(position, found).faults(), found
            kinds.add(found.fact.why)
    assert len(kinds - {FactKind.UNCLEAR}) > 3
