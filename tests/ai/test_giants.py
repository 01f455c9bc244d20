from dataclasses import replace

import pytest

from game import ai
from game.rules import ALL_DOMINOES, Cover, Keep, Phase, Pick, Position, Rules, Send, Slot, Square
from game.rules.dominoes import LETTERS
from game.rules.notation import parse_kingdom
from tests.ai.engines import both_engines, needs_kernel, played_game, use_engine

LEVELS = [*ai.LADDER, "greedy"]
POOR = ["CC W1 W0", "G0 G0 W0", ".. L0 .."]
RICH = ["CC M2 M3", "L0 M2 M2", ".. L0 .."]


def position_of(pictures, phase, laid, quests=(), row=(1, 2, 3, 4, 5)):
    """The first seat has just laid a domino, and everyone has laid as many."""
    rules = Rules(len(pictures), row=5, giants=True).with_quests(quests)
    kingdoms = tuple(parse_kingdom(picture, 5) for picture in pictures)
    turns = len(kingdoms[0].land) // 2
    others = (Slot(ALL_DOMINOES[6 + seat], seat) for seat in range(1, rules.players))
    this_row = (*others, Slot(ALL_DOMINOES[laid], 0))
    next_row = tuple(Slot(ALL_DOMINOES[number]) for number in row[: rules.slots])
    next_row = tuple(
        slot._replace(seat=index + 1) if index < rules.players - 1 else slot for index, slot in enumerate(next_row)
    )
    # With no footprints or crowned forests to come, a giant stays where it is put, and its price is plain.
    seen = {slot.domino.number for slot in this_row + next_row} | {*range(24, 30), *range(49, 55)}
    seen |= set(sorted(set(range(10, 49)) - seen)[: 5 * (turns + 1) - len(seen)])
    start = Position.start(rules, tuple(range(rules.players)))
    return replace(
        start,
        kingdoms=kingdoms,
        phase=phase,
        round=turns,
        turn=rules.players - 1,
        this_row=this_row,
        next_row=next_row,
        seen=frozenset(seen),
    )


def choice(position, level):
    return ai.choose(position, level, 1)


@both_engines
@pytest.mark.parametrize("level", LEVELS)
def test_a_giant_gets_the_cheap_crown(level, compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    position = position_of([["S1 CC F1 F0", ".. F0 F0 F0"], POOR, POOR], Phase.GIANT, LETTERS["A"])
    assert choice(position, level) == Cover(Square(-1, 0))


@both_engines
@pytest.mark.parametrize("level", LEVELS)
def test_a_crown_is_covered_to_win_bleak_king(level, compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    position = position_of([["M2 CC F1 F0", "M2 F0 F0 F0"], POOR, POOR], Phase.GIANT, LETTERS["A"], ["bleak_king"])
    assert choice(position, level) == Cover(Square(1, 0))


@both_engines
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("leader", [1, 2])
def test_a_giant_is_sent_to_the_leader(level, leader, compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    rivals = [RICH, POOR] if leader == 1 else [POOR, RICH]
    position = position_of([["S2 CC F1* F1", ".. M1 F0 F0"], *rivals], Phase.SEND, 53)
    assert set(position.legal_moves) == {Send(Square(1, 0), 1), Send(Square(1, 0), 2), Keep()}
    assert choice(position, level) == Send(Square(1, 0), leader)


@needs_kernel
def test_a_giant_makes_a_domino_worth_less():
    def worth(number):
        position = position_of([["CC F1 F1", "F0 F0 F0", ".. L0 .."], POOR, POOR], Phase.PICK, 1, row=(number, 40, 41))
        open_row = tuple(slot._replace(seat=None) for slot in position.next_row)
        first = replace(position, this_row=position.this_row[::-1], turn=0, next_row=open_row)
        return next(each.margin for each in ai.analyse(first, 1, focus=[Pick(number)]) if each.move == Pick(number))

    # The two have the same squares, but the giant must cover a crown in a forest that already has five.
    assert worth(LETTERS["A"]) < worth(13) - 5


@needs_kernel
@pytest.mark.parametrize(
    "quest", ["local_business:forest", "four_corners:wheat", "lost_corner", "grandeur", "bleak_king"]
)
def test_a_quest_is_gone_for(quest):
    plain = Rules(2, row=5, giants=True).with_quests(())
    with_quest = plain.with_quests([quest])

    def points(rules):
        games = [played_game(rules, seed, ["duke"]) for seed in range(4)]
        return sum(with_quest.quests_in_play[0].points_in(each) for game in games for each in game.position.kingdoms)

    assert points(with_quest) >= points(plain) + 20
