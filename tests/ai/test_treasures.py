"""The opponents with treasures: the kernel against the rules, the last round against brute force, and five gems."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import count, takewhile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import ai
from game.ai.levels import ANALYSIS
from game.ai.move_evaluation import margins_of
from game.ai.remaining_moves import is_last_round_of_gems, is_solvable, still_to_place
from game.ai.search_limits import SearchLimits
from game.ai.treasures import sure_wins
from game.rules import ALL_GEMS, Deal, Game, Gem, Phase, Position, Rules, SetGem
from game.rules.deal import SplitMix64, with_drawn_quests
from game.rules.game import dealt
from game.rules.regions import region_at
from game.rules.treasures.gains import gem_effect, squares_under_skulls
from game.rules.treasures.supply import GemSupply
from tests.ai.engines import both_engines, needs_kernel, played_game, use_engine
from tests.ai.test_ending import MOST_POSITIONS, TooMany, check_from_the_end
from tests.ai.test_kernel import followed, rollouts
from tests.support import EVERY_TREASURE_SETUP, any_treasures, random_game, seeds, setup_name

if ai.is_compiled():
    from game.ai import compiled_kernel, search

PAIR, DUEL = Rules(2, treasures=True), Rules(2, 7, treasures=True)


def traced_and_checked(rules, seed, gems_gone=0):
    """One of the kernel's random games, held to the rules at every move."""
    gone = SplitMix64(seed).shuffled(list(ALL_GEMS))[:gems_gone]
    supply = GemSupply(len(ALL_GEMS) - gems_gone, shown=gone)
    trace = compiled_kernel.traced_game(rules, seed, supply)
    deal = Deal(tuple(trace["deck"]), tuple(trace["opening"]), (*gone, *trace["gems"]))
    game = Game(deal, (), (dealt(replace(Position.start(rules, deal.opening), supply=supply), deal),))
    return followed(game, trace)


@needs_kernel
@pytest.mark.parametrize("rules", EVERY_TREASURE_SETUP, ids=setup_name)
def test_the_kernel_agrees_with_the_rules_in_every_setup(rules):
    for seed in range(6):
        traced_and_checked(with_drawn_quests(rules, seed) if seed % 2 else rules, seed)


@needs_kernel
@settings(max_examples=40)
@given(any_treasures, seeds, st.sampled_from([0, 0, 13]))
def test_the_kernel_agrees_with_the_rules_under_every_option(rules, seed, gems_gone):
    traced_and_checked(rules, seed, gems_gone)


def skull_spreads(game):
    for before, after in zip(game.positions, game.positions[1:], strict=False):
        old, new = before.kingdoms[before.mover], after.kingdoms[before.mover]
        if before.in_hand and any(region_at(old, at) for at in squares_under_skulls(new) - squares_under_skulls(old)):
            return True
    return False


def wins_with_the_joker(game):
    winner = game.position.outright_winner
    return winner is not None and Gem.JOKER in game.position.kingdoms[winner].gem_kinds


RARE_CASES = {
    "two blocks from one domino": (0, lambda game: any(len(each.treasures_found) > 1 for each in game.positions)),
    "an empty pile": (12, lambda game: not game.positions[-30].supply.left),
    "a skull's region joins another": (0, skull_spreads),
    "a win with the joker": (0, wins_with_the_joker),
}


@needs_kernel
@pytest.mark.parametrize("case", RARE_CASES)
def test_the_kernel_agrees_with_the_rules_in_the_rare_cases(case):
    gems_gone, has_it = RARE_CASES[case]
    assert any(has_it(traced_and_checked(DUEL, seed, gems_gone)) for seed in range(300))


@needs_kernel
@settings(max_examples=15)
@given(any_treasures, seeds)
def test_the_search_counts_the_points_of_gems_and_skulls_as_the_rules_do(rules, seed):
    for position in random_game(rules, seed).positions[:-1]:
        if position.phase is not Phase.PICK and position.kingdoms[position.mover].gems:
            for move, _code, points, _outlook in rollouts(position).quick_ratings():
                after = position.play(move)
                score = after.scores[position.mover]
                assert points == score.regions + score.quests or after.treasures_found or after.phase is Phase.OVER


@needs_kernel
@pytest.mark.parametrize("rules", EVERY_TREASURE_SETUP, ids=setup_name)
def test_forgetting_the_tree_changes_no_result(rules):
    position = next(each for each in random_game(rules, 3).positions if each.round == 3 and each.phase is Phase.PICK)
    lines = [(-1, index) for index, slot in enumerate(position.next_row) if slot.seat is None]
    roomy, cramped = (rollouts(position, capacity=capacity) for capacity in (100_000, 50))
    assert roomy.play(lines, range(2), 3, bytearray(1), 600) == cramped.play(lines, range(2), 3, bytearray(1), 600)


def expectimax(position, visits):
    """The first seat's mean margin plus a quarter of its chance to win, from the rules alone. Raises TooMany."""
    if next(visits) > MOST_POSITIONS:
        raise TooMany
    if position.phase is Phase.OVER:
        return margins_of(position.credited_totals)[0] + Fraction(position.ranks[0] == 1, 4 * position.ranks.count(1))
    if position.gems_due:
        unseen = position.supply.unseen
        ends = (unseen.count(gem) * expectimax(position.show_gems([gem]), visits) for gem in set(unseen))
        return sum(ends) / len(unseen)
    return (min if position.mover else max)(expectimax(position.play(move), visits) for move in position.legal_moves)


@needs_kernel
@pytest.mark.parametrize("rules", [PAIR, PAIR.with_quests(["grandeur", "bleak_king"])], ids=["bonuses", "quests"])
def test_the_last_round_agrees_with_brute_force_over_every_refill(rules):
    games = (played_game(rules, seed, ["knight"]) for seed in range(100))
    held = []
    while sum(bool(each.treasures_found and still_to_place(each)) for each in held) < 3:
        visits = count()
        with suppress(TooMany):
            for position in takewhile(is_last_round_of_gems, next(games).positions[-2::-1]):
                truth = {move: float(expectimax(position.play(move), visits)) for move in position.legal_moves}
                found = {
                    each.move: each.margins[0] + each.wins[0] / 4 for each in ai.analyse(position, 0) if each.exact
                }
                credited = sure_wins(position)  # Their margin is raised to the best of any move.
                assert found | dict.fromkeys(credited, 0) == pytest.approx(truth | dict.fromkeys(credited, 0))
                held.append(position)


@needs_kernel
@pytest.mark.parametrize("seed", range(4))
def test_once_no_gem_can_be_found_the_ending_is_solved_with_gems_and_skulls(seed):
    game = random_game(DUEL, seed, gems_gone=14)
    assert sum(len(kingdom.gems) for kingdom in game.position.kingdoms) == 2
    assert is_solvable(check_from_the_end(game))


def chances_to_win(wanted):
    """Positions of random games in which the mover can be sure of a fifth gem in this turn."""
    positions = (each for seed in range(300) for each in random_game(DUEL, seed).positions[40:-1])
    return [position for position, _ in zip(filter(sure_wins, positions), range(wanted), strict=False)]


@pytest.fixture(scope="module")
def winnable():
    return chances_to_win(8)


@both_engines
@pytest.mark.parametrize("ms", [0, 30])
def test_monarch_never_misses_a_fifth_gem(winnable, ms, compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    assert {position.phase for position in winnable} == {Phase.PLACE, Phase.GEM}
    for start in winnable:
        position, pile = start, Deal.guessed(start, SplitMix64(1)).gems
        first = ai.analyse(position, 0, ms=ms)[0]
        assert first.move in sure_wins(position) and first.win == 1 and first.margin >= 1
        while position.phase in (Phase.PLACE, Phase.GEM) and position.seat == start.mover:
            position = position.play(ai.choose(position, "monarch", 0, ms=ms)).refilled_from(pile)
        assert position.outright_winner == start.mover


@needs_kernel
def test_the_search_itself_sees_a_fifth_gem(winnable):
    for position in (each for each in winnable if each.phase is Phase.GEM):
        found = search.KernelEvaluator(position, SearchLimits(0)).evaluations(ANALYSIS, wins := sure_wins(position))
        assert {(each.win, each.margin >= 1) for each in found if each.move in wins} == {(1, True)}


@pytest.mark.parametrize("level", [*ai.LADDER, "greedy"])
def test_every_level_takes_a_fifth_gem_that_is_in_its_hand(winnable, level):
    for position in (each for each in winnable if each.phase is Phase.GEM):
        assert position.play(ai.choose(position, level, 0)).outright_winner == position.mover


@pytest.fixture(scope="module")
def threats():
    """Positions in which the mover takes a gem, and one of the two on offer would let the rival win in their turn."""

    def is_threat(position):
        if len(position.treasures_found) != 1 or sure_wins(position) or not position.next_row:
            return False
        rival, later = 1 - position.mover, position.this_row[position.turn + 1 :]
        if sum(gem in position.winning_gems(rival) for gem in position.supply.offer) != 1:
            return False
        turn = replace(position, turn=position.turn + 1, phase=Phase.PLACE)
        return bool(later) and later[0].seat == rival and bool(sure_wins(turn))

    positions = (each for seed in range(60) for each in random_game(DUEL, seed).positions)
    return list(filter(is_threat, positions))


@needs_kernel
@pytest.mark.parametrize("level", ai.LADDER)
def test_every_level_denies_a_rival_the_fifth_gem(threats, level):
    assert threats
    for position in threats:
        assert ai.choose(position, level, 0).gem in position.winning_gems(1 - position.mover)


@needs_kernel
@pytest.mark.parametrize("level", ai.LADDER)
def test_a_skull_goes_where_it_does_little_harm(level):
    games = (random_game(PAIR, seed) for seed in range(25))
    positions = [each for game in games for each in game.positions if each.treasures_found and each.round > 3]
    costs = []
    for position in (replace(each, supply=replace(each.supply, offer=(Gem.BLUE,) * 2)) for each in positions):
        kingdom, move = position.kingdoms[position.mover], ai.choose(position, level, 0, ms=20)
        turned = [gem_effect(kingdom, replace(move, turns=turns)).skull_cost for turns in range(4)]
        costs.append((turned[move.turns], sum(turned) / 4))
    chosen, by_chance = map(sum, zip(*costs, strict=True))
    assert chosen < by_chance / 2


@needs_kernel
def test_duke_builds_for_treasures():
    def gems(level):
        return sum(isinstance(move, SetGem) for seed in range(6) for move in played_game(PAIR, seed, [level]).moves)

    assert gems("duke") >= 3 * gems("greedy") + 12


@both_engines
@pytest.mark.parametrize("level", ai.OPPONENTS)
def test_every_level_plays_a_whole_game_with_giants_and_quests_too(level, compiled, monkeypatch):
    use_engine(monkeypatch, compiled)
    game = random_game(with_drawn_quests(Rules(2, row=5, giants=True, treasures=True), 4), 4, 0)
    while not game.is_over:
        game = game.play(ai.choose(game.position, level, 0, ms=5))
    assert all(kingdom.land for kingdom in game.position.kingdoms)
