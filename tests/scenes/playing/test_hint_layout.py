"""Every sentence of the coach's fits the card that tells a hint."""

import pytest

from game.coach import Explanation, Hint
from game.coach.explaining.fact_kinds import FactKind, MoveFact
from game.rules import Phase, Rules, Square, Terrain
from tests.scenes.driver import driving, game_at
from tests.scenes.test_layout import every_fault, long_record

TWO_BONUSES, QUEST = ("middle_kingdom", "harmony"), ("four_corners:swamp",)
GOALS = {
    **dict.fromkeys((FactKind.GIVES_UP, FactKind.FORCES, FactKind.PICK_FORCES, FactKind.LEAVES_A_BONUS), TWO_BONUSES),
    **dict.fromkeys(
        (
            FactKind.SPACE,
            FactKind.FITS,
            FactKind.POCKETS,
            FactKind.BY_THE_CASTLE,
            FactKind.TIGHT_GAP,
            FactKind.CASTLE_ROOM,
        ),
        TWO_BONUSES[:1],
    ),
    **dict.fromkeys(
        (FactKind.LOSES, FactKind.QUEST_ROOM, FactKind.BARE_REGION, FactKind.BARE_ROOM, FactKind.SERVES, FactKind.ODDS),
        QUEST,
    ),
    **dict.fromkeys((FactKind.QUEST_WAYS, FactKind.CHANCES), QUEST),
}
OF_PICKS = {
    FactKind.PICK_SCORES,
    FactKind.PAIRS,
    FactKind.CROWNS,
    FactKind.LAND,
    FactKind.SERVES,
    FactKind.PICK_FORCES,
    FactKind.DISCARDED,
    FactKind.WAITS,
}
OF_PICKS |= {FactKind.BY_THE_CASTLE, FactKind.BRINGS_A_GIANT, FactKind.FOOTPRINTS, FactKind.ORDER, FactKind.SECOND_PICK}


def hints(driver, rules):
    for phase in Phase.PICK, Phase.PLACE:
        game = game_at(phase, rules)
        driver.go.play(long_record(game, ["human"] * rules.players))
        driver.frame(100)
        turn, (better, worse, *_) = driver.scene.live.turn, game.position.legal_moves
        for why in (each for each in FactKind if (each in OF_PICKS) == (phase is Phase.PICK)):
            lit = ((0, Square(0, 1)), (1, Square(1, 0)))
            fact = MoveFact(why, 12, 10, 2, 12, Terrain.SWAMP, GOALS.get(why, ()), 1, (41,), (42,), lit)
            turn.show_hint(Hint(game.position, better, Explanation(better, worse, {}, "rivals", fact)))
            yield why.value


@pytest.mark.parametrize("rules", [Rules(4, row=5, giants=True), Rules(5, row=5, giants=True)], ids=["four", "five"])
def test_no_hint_is_cut(rules):
    with driving(language="ro") as driver:
        found = every_fault(driver, hints(driver, rules))
    assert not found, "\n".join(found)
