"""Every sentence of the coach's fits the card that tells a hint."""

import pytest

from game.coach import Explanation, Hint
from game.coach.explaining.facts import Fact, Why
from game.rules import Phase, Rules, Square, Terrain
from tests.scenes.driver import driving, game_at
from tests.scenes.test_layout import every_fault, long_record

TWO_BONUSES, QUEST = ("middle_kingdom", "harmony"), ("four_corners:swamp",)
GOALS = {
    **dict.fromkeys((Why.GIVES_UP, Why.FORCES, Why.PICK_FORCES, Why.LEAVES_A_BONUS), TWO_BONUSES),
    **dict.fromkeys(
        (Why.SPACE, Why.FITS, Why.POCKETS, Why.BY_THE_CASTLE, Why.TIGHT_GAP, Why.CASTLE_ROOM), TWO_BONUSES[:1]
    ),
    **dict.fromkeys((Why.LOSES, Why.QUEST_ROOM, Why.BARE_REGION, Why.BARE_ROOM, Why.SERVES, Why.ODDS), QUEST),
    **dict.fromkeys((Why.QUEST_WAYS, Why.CHANCES), QUEST),
}
OF_PICKS = {Why.PICK_SCORES, Why.PAIRS, Why.CROWNS, Why.LAND, Why.SERVES, Why.PICK_FORCES, Why.DISCARDED, Why.WAITS}
OF_PICKS |= {Why.BY_THE_CASTLE, Why.BRINGS_A_GIANT, Why.FOOTPRINTS, Why.ORDER, Why.SECOND_PICK}


def hints(driver, rules):
    for phase in Phase.PICK, Phase.PLACE:
        game = game_at(phase, rules)
        driver.go.play(long_record(game, ["human"] * rules.players))
        driver.frame(100)
        turn, (better, worse, *_) = driver.scene.live.turn, game.position.legal_moves
        for why in (each for each in Why if (each in OF_PICKS) == (phase is Phase.PICK)):
            lit = ((0, Square(0, 1)), (1, Square(1, 0)))
            fact = Fact(why, 12, 10, 2, 12, Terrain.SWAMP, GOALS.get(why, ()), 1, (41,), (42,), lit)
            turn.show_hint(Hint(game.position, better, Explanation(better, worse, {}, "rivals", fact)))
            yield why.value


@pytest.mark.parametrize("rules", [Rules(4, row=5, giants=True), Rules(5, row=5, giants=True)], ids=["four", "five"])
def test_no_hint_is_cut(rules):
    with driving(language="ro") as driver:
        found = every_fault(driver, hints(driver, rules))
    assert not found, "\n".join(found)
