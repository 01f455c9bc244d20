"""Gems in kingdoms that are painted, in positions that are set up, and in games that are followed."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from game.play.game_night.followed_game import with_offer
from game.play.game_night.painted_gems import gem_supply_fault, missing_gem_fault
from game.play.game_night.painted_kingdom import PaintedKingdom, final_position
from game.play.game_night.typed_squares import after_key
from game.play.positions.history_search import game_leading_to
from game.play.positions.painted_position import ImpossiblePosition
from game.rules import CASTLE, Gem, Kingdom, Phase, Player, Rules, SetGem, Square
from game.rules.scoring import score
from tests.play.positions import decisions, painted_from
from tests.support import copied, random_game

TWO, DUEL = Rules(2, treasures=True), Rules(2, 7, treasures=True)
BLOCK = Square(1, 0)


def typed(text, painted=None):
    painted = painted or PaintedKingdom(5)
    for key in text:
        painted = after_key(painted, key, TWO)
    return painted


EXAMPLE = typed("cwf1xx" + "xlgxx" + "xl1")


def holding(*gems):
    return Kingdom(5, gems=tuple(SetGem(gem, CASTLE, 0) for gem in gems))


@pytest.mark.parametrize(
    ("gem", "turns", "points"),
    [(Gem.YELLOW, 0, 6), (Gem.YELLOW, 3, 8), (Gem.BLUE, 1, 4), (Gem.BLUE, 3, 8), (None, 0, 3)],
)
def test_a_painted_gem_scores_as_it_is_turned_and_replaces_the_one_before(gem, turns, points):
    assert EXAMPLE.treasure_blocks == (BLOCK,)
    painted = EXAMPLE.at_block(BLOCK).with_gem(Gem.PINK).at_block(BLOCK).with_gem(gem, turns)
    assert score(painted.kingdom, TWO).regions == points
    assert bool(missing_gem_fault(painted.on_grid, [painted.on_grid])) == (gem is None)


def test_a_gem_counts_only_on_four_terrains_and_with_treasures():
    painted = EXAMPLE.at_block(BLOCK).with_gem(Gem.RED)
    assert len(typed("1", painted.at(BLOCK)).kingdom.gems) == 1
    spoiled = typed("l", painted.at(BLOCK)), painted.at(BLOCK).with_square_removed(), painted.at_block(BLOCK).erased()
    assert [each.kingdom.gems for each in (*spoiled, painted.under(Rules(2)))] == [()] * 4


def test_gems_that_no_game_could_have_are_refused():
    five = holding(*list(Gem)[:5])
    assert gem_supply_fault([five, holding(Gem.RED, Gem.RED)], [Gem.JOKER]) == ""
    assert "only three gems" in gem_supply_fault([five, holding(Gem.RED, Gem.RED)], [Gem.RED])
    assert "one joker" in gem_supply_fault([holding(Gem.JOKER)] * 2)
    assert "Only one player" in gem_supply_fault([five, five])
    assert "six different" in gem_supply_fault([holding(*Gem)])


@pytest.mark.parametrize("seed", [5, 42, 148])
def test_copied_kingdoms_score_and_rank_as_in_their_game(seed):
    real = random_game(DUEL, seed).position
    end = final_position([copied(each).kingdom for each in real.kingdoms], (Player(""),) * 2, DUEL)
    assert (end.scores, end.ranks, end.outright_winner) == (real.scores, real.ranks, real.outright_winner)


@pytest.mark.parametrize(
    "rules", [TWO, Rules(4, treasures=True), Rules(3, row=5, giants=True, treasures=True)], ids=str
)
def test_a_history_with_gems_is_found_for_positions_of_real_games(rules):
    gems = 0
    for seed in range(4):
        position = decisions(random_game(rules, seed))[-1 - 5 * seed]
        found = game_leading_to(painted_from(position)).position
        assert painted_from(found) == painted_from(position)
        assert (found.scores, found.supply.unseen) == (position.scores, position.supply.unseen)
        gems += sum(len(each.gems) for each in found.kingdoms)
    assert gems > 4


def test_a_position_is_refused_for_its_gems_with_the_reason():
    painted = painted_from(next(each for each in decisions(random_game(TWO, 0)) if each.kingdoms[0].gems))
    bare = replace(painted.kingdoms[0], gems=()), painted.kingdoms[1]
    for change, reason in (
        ({"offer": ()}, "Choose the gems"),
        ({"offer": (Gem.JOKER,) * 2}, "one joker"),
        ({"kingdoms": bare}, "has no gem yet"),
    ):
        with pytest.raises(ImpossiblePosition, match=reason):
            game_leading_to(replace(painted, **change))


def test_the_offer_of_a_followed_game_can_be_corrected_to_any_gems_that_are_left():
    whole = random_game(DUEL, 5)
    for game in (whole.until(n + 1) for n, at in enumerate(whole.positions) if at.phase is Phase.GEM):
        supply = game.position.supply
        for offer in [] if game.is_over else list(dict.fromkeys(combinations((*supply.offer, *supply.unseen), 2)))[::5]:
            changed = game.on_deal(with_offer(game, offer)).position
            assert (Counter(changed.supply.offer), changed.kingdoms) == (Counter(offer), game.position.kingdoms)
