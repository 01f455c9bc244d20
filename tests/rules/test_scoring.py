from dataclasses import replace

import pytest
from hypothesis import given

from game.rules import DOMINOES, Rules, Square, TieBreak
from game.rules.bonuses import HARMONY, MIDDLE_KINGDOM, BonusState, given_up
from game.rules.notation import parse_kingdom, parse_move
from game.rules.scoring import dynasty_ranks, dynasty_totals, ranks, score, tie_break
from tests.support import any_rules, random_game, seeds

NO_BONUSES = Rules(middle_kingdom=False, harmony=False)


def scores(*kingdoms):
    return [score(parse_kingdom([row], 5), NO_BONUSES) for row in kingdoms]


def full(size, castle):
    return [" ".join("CC" if (x, y) == castle else "W0" for x in range(size)) for y in range(size)]


def test_the_castle_joins_no_regions():
    assert scores("F1 F0 CC F0 F2")[0].regions == 2 + 4


@pytest.mark.parametrize("size", [5, 7])
def test_bonuses_at_both_sizes(size):
    rules = Rules(2, size)
    middle, corner = (score(parse_kingdom(full(size, (at, at)), size), rules) for at in (size // 2, 0))
    assert (middle.middle_kingdom, middle.harmony, corner.middle_kingdom, corner.harmony) == (10, 5, 0, 5)
    assert score(parse_kingdom(full(size - 2, (size // 2 - 1,) * 2), size), rules).total == 10


@pytest.mark.parametrize(
    ("kingdoms", "places", "decider"),
    [
        (["CC F1 F0", "CC F1"], (1, 2), None),
        (["CC F2", "CC F1 F0"], (2, 1), TieBreak.LARGEST_REGION),
        (["W0 W0 CC F1 F0", "W0 W0 CC F2"], (2, 1), TieBreak.CROWNS),
        (["CC F1", "CC L1", "CC L0"], (1, 1, 3), None),
    ],
)
def test_ties(kingdoms, places, decider):
    assert (ranks(scores(*kingdoms)), tie_break(scores(*kingdoms))) == (places, decider)


def test_a_dynasty_adds_up_and_shares_equal_sums():
    games = [(10, 20, 5), (30, 10, 5), (0, 10, 5)]
    assert (dynasty_totals(games), dynasty_ranks(games)) == ((40, 40, 15), (1, 1, 3))


def test_a_hole_loses_harmony_and_a_far_square_loses_the_middle():
    kingdom = parse_kingdom(["W0 W0 ..", "W0 .. ..", "CC W0 W0", "W0 .. .."], 5)
    closing, far = parse_move("place 2,-2 2,-1"), parse_move("place 3,0 3,1")
    assert given_up(Rules().bonuses, kingdom, kingdom.with_domino(DOMINOES[1], closing), 0) == (HARMONY,)
    assert given_up(Rules(harmony=False).bonuses, kingdom, kingdom.with_domino(DOMINOES[1], far), 0) == (
        MIDDLE_KINGDOM,
    )
    assert kingdom.with_domino(DOMINOES[1], closing).holes == {Square(1, -1)}


def test_a_sudden_end_loses_harmony_for_everyone():
    position = random_game(Rules(sudden_end=True), 3).position
    assert position.round < 12
    assert not any(position.may_earn(HARMONY, seat) for seat in range(4))


@given(rules=any_rules, seed=seeds)
def test_what_is_called_lost_or_dead_stays_so(rules, seed):
    game = random_game(rules, seed)
    for position in game.positions[::5]:
        for seat, (kingdom, final) in enumerate(zip(position.kingdoms, game.position.kingdoms, strict=True)):
            earned = game.position.scores[seat]
            for bonus, points in ((MIDDLE_KINGDOM, earned.middle_kingdom), (HARMONY, earned.harmony)):
                assert bonus.is_possible(kingdom, len(position.discards[seat])) or not points
            assert all(map(final.is_empty, kingdom.holes))


def test_a_new_bonus_is_scored_from_its_entry_alone(monkeypatch):
    crowned = replace(HARMONY, key="crowned", points=7, is_earned=lambda kingdom: kingdom.crowns > 0)
    monkeypatch.setattr(Rules, "bonuses", (crowned,))
    scores = [score(parse_kingdom([f"CC {face}"], 5), Rules()) for face in ("W1", "W0")]
    assert [(score.points_for(crowned), score.total) for score in scores] == [(7, 8), (0, 0)]


@given(any_rules, seeds)
def test_a_bonus_that_is_won_or_lost_stays_so_and_ends_as_it_is_scored(rules, seed):
    game = random_game(rules, seed)
    for seat, earned in enumerate(game.position.scores):
        for bonus in rules.bonuses:
            end = BonusState.WON if earned.points_for(bonus) else BonusState.LOST
            states = [position.bonus_state(bonus, seat) for position in game.positions]
            assert set(states[states.index(end) :]) == {end}
            assert set(states[: states.index(end)]) == {BonusState.POSSIBLE}
