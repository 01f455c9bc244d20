import shutil
import sys
import threading
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import ai
from game.ai import engine, python_evaluator, weights
from game.ai.search_limits import SearchLimits
from game.rules import Deal, Game, Phase, Place, Rules
from game.rules.bonuses import HARMONY
from game.rules.options import QUEST_TILES
from tests.ai.engines import needs_kernel, played_game
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, any_expansion, any_rules, random_game, seeds, setup_name

if ai.is_compiled():
    from game.ai import compiled_kernel, search


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("cc"), reason="there is no C compiler")
def test_the_kernel_is_compiled_where_it_can_be():
    assert ai.is_compiled(), "run build_scripts/build_kernel.py"


def followed(game, trace):
    """Plays one of the kernel's random games by the rules, and holds the two to each other at every move."""
    for legal, move in zip(trace["legal"], trace["moves"], strict=True):
        domino = game.position.in_hand
        if domino and domino.a == domino.b:
            legal |= {Place(each.b, each.a) for each in legal if isinstance(each, Place)}
        assert legal == set(game.position.legal_moves)
        game = game.play(move)
    assert game.is_over
    assert trace["merits"] == [score.merit for score in game.position.scores]
    return game


def check_against_the_rules_core(rules, seed):
    trace = compiled_kernel.traced_game(rules, seed)
    game = followed(Game.start(rules, Deal(tuple(trace["deck"]), tuple(trace["opening"]))), trace)
    assert compiled_kernel.random_games(rules, 1, seed) == sum(score.total for score in game.position.scores)


@needs_kernel
@pytest.mark.parametrize("rules", EVERY_SETUP, ids=setup_name)
def test_the_kernel_agrees_with_the_rules_core_in_every_setup(rules):
    for seed in range(12):
        check_against_the_rules_core(rules, seed)


@needs_kernel
@pytest.mark.parametrize("quest", QUEST_TILES)
def test_the_kernel_agrees_with_the_rules_core_on_every_quest_in_every_setup(quest):
    for seed, rules in enumerate(EVERY_SETUP + EVERY_GIANT_SETUP):
        check_against_the_rules_core(rules.with_quests([quest]), seed + 10 * QUEST_TILES.index(quest))


@needs_kernel
@settings(max_examples=90)
@given(any_rules | any_expansion, seeds)
def test_the_kernel_agrees_with_the_rules_core_under_every_option(rules, seed):
    check_against_the_rules_core(rules, seed)


@needs_kernel
@settings(max_examples=24)
@given(any_rules | any_expansion, seeds, st.integers(4, 90))
def test_greedy_rates_moves_alike_on_both_engines(rules, seed, moves):
    game = played_game(rules, seed, ("greedy", "random"), moves)
    position = next(each for each in game.positions[-2::-1] if each.phase in (Phase.PICK, Phase.PLACE))
    assert (
        search.KernelEvaluator(position, SearchLimits(0)).greedy_ratings()
        == python_evaluator.PythonEvaluator(position, SearchLimits(0)).greedy_ratings()
    )


@needs_kernel
@given(any_rules | any_expansion, seeds, st.integers(4, 90))
def test_the_points_that_the_value_starts_from_are_the_rules_cores(rules, seed, moves):
    position = random_game(rules, seed, moves).positions[-2]
    if position.phase is not Phase.PICK:
        for move, _spot, points, _outlook in rollouts(position).quick_ratings():
            score = position.play(move).scores[position.mover]
            assert points == score.regions + score.quests


def rollouts(position, **options):
    return compiled_kernel.Rollouts(position, weights.for_rules(position.rules, compiled_kernel.SHAPES), 5, **options)


@needs_kernel
@pytest.mark.parametrize("rules", EVERY_SETUP + EVERY_GIANT_SETUP, ids=setup_name)
def test_forgetting_the_tree_changes_no_result(rules):
    position = played_game(rules, 3, moves=rules.kings + 1).position
    lines = [(search.NOBODY, slot) for slot in range(rules.slots)]
    roomy, cramped = (rollouts(position, capacity=capacity) for capacity in (100_000, 50))
    assert roomy.play(lines, range(3), 3, bytearray(1), 600) == cramped.play(lines, range(3), 3, bytearray(1), 600)


@needs_kernel
def test_another_thread_can_stop_the_kernel():
    stop = ai.Stop()
    threading.Timer(0.01, stop.set).start()
    played = rollouts(random_game(Rules(), 1, moves=0).position).play([(-1, 0)], range(10**6), 6, stop.flag, 600)
    assert len(played) < 10**6


@needs_kernel
def test_weights_of_another_shape_are_refused():
    with pytest.raises(ValueError, match="another kernel"):
        compiled_kernel.Rollouts(random_game(Rules(), 1, moves=0).position, b"\0\0", 0)


def test_is_compiled_follows_the_engine_in_use(monkeypatch):
    monkeypatch.setattr(engine, "_COMPILED", False)
    assert not ai.is_compiled()


@needs_kernel
def test_rules_that_the_kernel_does_not_know_go_to_the_fallback(monkeypatch):
    assert all(map(compiled_kernel.supports, EVERY_SETUP))
    monkeypatch.setattr(Rules, "bonuses", (replace(HARMONY, key="perfect"),))
    position = random_game(Rules(2), 1, moves=5).position
    assert not compiled_kernel.supports(position.rules)
    with pytest.raises(ValueError, match="does not support"):
        rollouts(position)
    assert ai.choose(position, "monarch", 1, ms=20) in position.legal_moves
