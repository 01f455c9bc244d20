from itertools import pairwise

import pytest

from game import ai
from game.ai import greedy
from game.ai.levels import LEVELS, HeuristicLevel
from game.ai.move_evaluation import POINT, QuickRating, Rating
from game.rules import Pick, Place, Rules, Square
from game.rules.deal import SplitMix64
from tests.ai.engines import needs_kernel, played_game, use_engine

GLANCES = {name: style for name, style in LEVELS[5].items() if isinstance(style, HeuristicLevel)}


def mean_lead(level, rival, games):
    totals = [played_game(Rules(2), seed, (level, rival)).position.scores for seed in range(games)]
    return sum(own.total - other.total for own, other in totals) / games


@needs_kernel
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(["random", *GLANCES])))
def test_each_level_outscores_the_one_below(weaker, stronger):
    assert mean_lead(stronger, weaker, 30) > 2


def test_the_fallbacks_levels_keep_their_order(monkeypatch):
    use_engine(monkeypatch, False)
    assert mean_lead("duke", "peasant", 4) > 5


@pytest.mark.parametrize("name", GLANCES)
def test_a_weak_level_never_passes_up_a_windfall_that_it_sees(name):
    options = [QuickRating(Pick(1), 0, 20 * POINT), QuickRating(Pick(2), 8 * POINT, 28 * POINT)]
    assert {GLANCES[name].choose(options, SplitMix64(seed)) for seed in range(100)} == {Pick(2)}


@needs_kernel
@pytest.mark.parametrize("size", [5, 7])
def test_duke_never_slips_by_more_than_he_may_misjudge(size):
    duke = LEVELS[size]["duke"]
    game = played_game(Rules(2, size), 1, ("duke",))
    for position, move in zip(game.positions, game.moves, strict=False):
        if position.in_hand and not position.next_row:
            margins = {each.move: each.margin for each in ai.analyse(position, 0)}
            assert max(margins.values()) - margins[move] <= duke.noise
    options = [QuickRating(Place(Square(x, 1), Square(x, 2)), 0, 21 * POINT * (x == 3)) for x in range(8)]
    assert {duke.choose(options, SplitMix64(seed)) for seed in range(200)} == {options[3].move}


def test_a_peasant_overlooks_placements():
    places = [Place(Square(x, 1), Square(x, 2)) for x in range(8)]
    options = [QuickRating(place, 10 * POINT * rank, 10 * POINT * rank) for rank, place in enumerate(places)]
    chosen = [LEVELS[5]["peasant"].choose(options, SplitMix64(seed)) for seed in range(400)]
    assert chosen.count(places[0]) < chosen.count(places[-1]) < 200


def test_greedy_breaks_ties_among_whole_lines():
    ratings = [Rating(Pick(1), 5, 1), Rating(Pick(2), 5, 3), Rating(Pick(3), 4, 9)]
    chosen = [greedy.choose(ratings, SplitMix64(seed)) for seed in range(800)]
    assert Pick(3) not in chosen
    assert chosen.count(Pick(2)) == pytest.approx(600, abs=50)
