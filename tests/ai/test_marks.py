from collections import Counter

import pytest

from game import ai
from game.ai.level_ratings import LEVEL_RATINGS, level_for_a_move
from game.rules import Rules
from game.rules.deal import SplitMix64
from tests.support import random_game


@pytest.mark.parametrize(
    ("rating", "shares"),
    [
        (0, {"random": 1}),
        (720, {"random": 0.25, "peasant": 0.75}),
        (1290, {"knight": 1}),
        (1635, {"duke": 0.75, "monarch": 0.25}),
        (9999, {"monarch": 1}),
    ],
)
def test_a_rating_blends_its_two_neighbours(rating, shares):
    found = Counter(level_for_a_move(rating, SplitMix64(seed)) for seed in range(2000))
    assert {level: count / 2000 for level, count in found.items()} == pytest.approx(shares, abs=0.03)


def test_the_marks_rise_with_the_ladder():
    assert tuple(sorted(LEVEL_RATINGS, key=LEVEL_RATINGS.get)) == ai.LADDER


@pytest.mark.parametrize("rules", [Rules(2), Rules(3, row=5, giants=True)])
def test_a_move_at_a_rating_is_legal_and_follows_from_the_seed(rules):
    for position in random_game(rules, 1).positions[:-1:5]:
        assert ai.choose(position, 700, 3) == ai.choose(position, 700, 3) in position.legal_moves
