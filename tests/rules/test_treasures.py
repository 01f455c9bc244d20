from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings, strategies

from game.rules import (
    ALL_DOMINOES,
    ALL_GEMS,
    Deal,
    DealCode,
    Gem,
    Phase,
    Pick,
    Position,
    Record,
    Refusal,
    Rules,
    SetGem,
    Slot,
    Square,
    Unreadable,
    scoring,
)
from game.rules.bonuses import BonusState
from game.rules.deal import SplitMix64, with_drawn_quests
from game.rules.game import is_surely_over
from game.rules.notation import parse_kingdom, parse_move
from game.rules.regions import region_at, region_points
from game.rules.treasures.gains import gem_effect, richest_gem_move, squares_under_skulls
from game.rules.treasures.supply import GemSupply
from tests.rules.refereed import refereed_game
from tests.support import EVERY_TREASURE_SETUP, any_treasures, random_game, record_of, seeds, setup_name

RULES, DUEL = Rules(2, treasures=True), Rules(2, 7, treasures=True)
EXAMPLE = parse_kingdom(["CC W0 F1", ".. L0 G0", ".. L1 .."], 5)
TWO_BLOCKS, TRAILING_JOKER_WIN, TIED_WIN, SKULL_JOINS = 5, 42, 47, 148  # Seeds of random games of DUEL.


def holding(rows, number, rules=RULES, offer=(Gem.BLUE, Gem.RED)):
    """A position in which seat 0 is to lay this domino in this kingdom."""
    start = Position.start(rules, (0, 1, 1, 0)).show_gems(offer)
    kingdoms = (parse_kingdom(rows, rules.size), start.kingdoms[1])
    rows = {"this_row": (Slot(ALL_DOMINOES[number], 0),), "next_row": (Slot(ALL_DOMINOES[1]),)}
    return replace(start, kingdoms=kingdoms, phase=Phase.PLACE, round=1, **rows)


def first_gem_step(game):
    return next(index for index, position in enumerate(game.positions) if position.phase is Phase.GEM)


def test_the_box_holds_three_of_each_colour_and_one_joker():
    assert Counter(ALL_GEMS) == dict.fromkeys(Gem, 3) | {Gem.JOKER: 1}


@pytest.mark.parametrize("setup", EVERY_TREASURE_SETUP, ids=setup_name)
@settings(max_examples=5)
@given(
    seed=seeds, quests=strategies.booleans(), sudden_end=strategies.booleans(), gone=strategies.sampled_from([0, 13])
)
def test_random_games_agree_with_a_brute_force_referee(setup, seed, quests, sudden_end, gone):
    refereed_game(replace(with_drawn_quests(setup, seed) if quests else setup, sudden_end=sudden_end), seed, gone)


def test_one_domino_can_find_two_treasures_with_a_refill_between():
    game = refereed_game(DUEL, TWO_BLOCKS)
    index = next(index for index, position in enumerate(game.positions) if len(position.treasures_found) == 2)
    placing, first, second = game.positions[index - 1 : index + 2]
    assert placing.treasures_for(game.moves[index - 1]) == first.treasures_found
    assert {move.block for move in first.legal_moves} == set(first.treasures_found)
    assert (len(second.treasures_found), len(second.supply.offer)) == (1, 2)
    assert second.supply.face_down == first.supply.face_down - 1
    assert second.refusal(replace(game.moves[index], gem=second.supply.offer[0])) is Refusal.BLOCK_HAS_GEM


def test_once_the_gems_have_run_out_a_block_finds_nothing():
    game = refereed_game(DUEL, TWO_BLOCKS, gems_gone=13)
    assert sum(isinstance(move, SetGem) for move in game.moves) == 3
    assert {len(position.supply.offer) for position in game.positions} == {2, 1, 0}
    empty = replace(holding(["CC W0 F0"], 37), supply=GemSupply(shown=ALL_GEMS))
    assert empty.treasures_for(place := parse_move("place 1,1 2,1")) == ()
    assert replace(empty, kingdoms=(parse_kingdom(["CC W0 F0", "L0 .. .."], 5),) * 2).play(place).phase is Phase.PICK


def test_a_skull_also_ruins_a_region_that_its_own_joins_later():
    position = holding(["CC W0 F1 .. F2", ".. L0 G0 .. .."], 3)
    kingdom = position.kingdoms[0].with_gem(parse_move("gem blue 1,0 3"))
    assert region_points(kingdom) == 3 + 2
    joined = kingdom.with_domino(ALL_DOMINOES[3], parse_move("place 3,0 3,1"))
    assert (region_points(joined), len(squares_under_skulls(joined))) == (3, 4)
    score = scoring.score(joined, RULES)
    assert (score.largest_region, score.crowns) == (4, 3)


def test_the_referee_sees_a_skull_spread_to_another_region():
    def spreads(before, after):
        return any(region_at(before, square) for square in squares_under_skulls(after) - squares_under_skulls(before))

    game = refereed_game(DUEL, SKULL_JOINS)
    assert any(
        spreads(before.kingdoms[before.mover], after.kingdoms[before.mover])
        for before, after in zip(game.positions, game.positions[1:], strict=False)
        if before.in_hand
    )


def test_the_joker_completes_five_gems_which_win_at_once_though_they_trail():
    game = refereed_game(DUEL, TRAILING_JOKER_WIN)
    before, end = game.positions[-2:]
    assert len(end.kingdoms[0].gem_kinds) == 5 and Gem.JOKER in end.kingdoms[0].gem_kinds
    assert (end.outright_winner, end.ranks, end.legal_moves, end.rows_to_come) == (0, (1, 2), (), 0)
    assert ([score.total for score in end.scores], end.credited_totals) == ([56, 61], (62, 61))
    assert game.moves[-1].gem in before.winning_gems(0) and before.chance_to_win_at_once(game.moves[-1]) == 1
    assert end.supply.shown == before.supply.shown and not end.awaits_reveal and end.winning_gems(1) == ()
    assert BonusState.POSSIBLE not in {end.bonus_state(bonus, seat) for bonus in DUEL.bonuses for seat in (0, 1)}
    assert record_of(game).ranks == (1, 2)


def test_no_tie_break_decides_a_game_that_gems_won():
    end = random_game(DUEL, TIED_WIN).position
    assert ([score.total for score in end.scores], end.credited_totals) == ([59, 59], (60, 59))
    assert scoring.tie_break(end.scores) is None


@pytest.mark.parametrize(
    ("move", "points", "skull_cost"),
    [("gem yellow 1,0 0", 6, 0), ("gem yellow 1,0 3", 8, 0), ("gem blue 1,0 1", 4, 2), ("gem blue 1,0 3", 8, 1)],
)
def test_a_gems_corners_lie_on_the_squares_as_it_is_turned(move, points, skull_cost):
    move = parse_move(move)
    assert region_points(EXAMPLE.with_gem(move)) == points
    assert gem_effect(EXAMPLE, move)[:2] == (points - 3, skull_cost)


def test_the_richest_gem_move_gains_the_most():
    moves = [SetGem(Gem.YELLOW, Square(1, 0), turns) for turns in range(4)]
    assert richest_gem_move(EXAMPLE, moves).turns == 3


def test_a_block_with_the_castle_finds_nothing():
    assert holding(["CC W0"], 37).play(parse_move("place 0,1 1,1")).phase is Phase.PICK


def test_gems_come_before_a_giant_which_covers_only_printed_crowns():
    rules = Rules(2, row=5, giants=True, treasures=True)
    for forest, phase in (("F0", Phase.PICK), ("F1", Phase.GIANT)):
        placed = holding([f"CC W0 {forest}", "L0 .. .."], -1, rules).play(parse_move("place 1,1 2,1"))
        assert placed.refusal(parse_move("giant 2,0")) is Refusal.GEM_FIRST
        after = placed.play(parse_move("gem red 1,0 3"))
        assert after.phase is phase
    assert list(map(str, after.legal_moves)) == ["giant 2,0"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("gem green 1,0 0", Refusal.NOT_ON_OFFER),
        ("gem blue 0,0 0", Refusal.NO_TREASURE_THERE),
        ("gem blue 1,0 4", Refusal.NO_SUCH_TURN),
        ("pick 1", Refusal.GEM_FIRST),
        (" GEM  Blue 1, 0 3", None),
    ],
)
def test_a_refused_gem_carries_its_reason(move, reason):
    position = holding(["CC W0 F0", "L0 .. .."], 37)
    assert position.refusal(SetGem(Gem.BLUE, Square(1, 0), 0)) is Refusal.NO_GEM_DUE
    assert position.play(parse_move("place 1,1 2,1")).refusal(parse_move(move)) is reason


def test_two_gems_of_one_colour_are_listed_once():
    position = holding(["CC W0 F0", "L0 .. .."], 37, offer=(Gem.RED, Gem.RED)).play(parse_move("place 1,1 2,1"))
    assert list(map(str, position.legal_moves)) == [f"gem red 1,0 {turns}" for turns in range(4)]


def test_the_chance_of_five_gems_allows_for_the_refill():
    held, supply = frozenset({Gem.YELLOW, Gem.GREEN, Gem.PINK, Gem.BLUE}), GemSupply.full()
    assert [supply.showing([Gem.PINK, Gem.BLUE]).chance_to_win(held, n) for n in (1, 2)] == [0, Fraction(4, 14)]
    assert [supply.showing([Gem.RED, Gem.BLUE]).chance_to_win(held - {Gem.BLUE}, n) for n in (1, 2)] == [0, 1]


@settings(max_examples=15)
@given(rules=any_treasures, seed=seeds, moves=strategies.integers(0, 150))
def test_a_record_keeps_the_pile_and_hides_all_but_the_gems_shown(rules, seed, moves):
    record = record_of(random_game(rules, seed, moves))
    assert Record.from_bytes(record.to_bytes()) == record
    game, hidden = record.game, record.to_json(hide_deck=True)
    taken = sum(isinstance(move, SetGem) for move in game.moves) - (game.position.outright_winner is not None)
    assert hidden["gems"] == [gem.value for gem in game.deal.gems[: 2 + taken]]
    assert Record.from_json(hidden).game.position == game.position
    assert game.on_deal(game.shown_deal.completed(rules, SplitMix64(1))).positions == game.positions
    assert game.is_over or not is_surely_over(rules, game.deal.deck, game.moves)


def test_a_record_may_lack_the_refill_after_its_last_gem():
    game = random_game(DUEL, 1)
    step = first_gem_step(game)
    data = record_of(game.until(step)).to_json(hide_deck=True)
    data["moves"].append(str(game.moves[step]))
    position = Record.from_json(data).game.position
    assert (len(position.supply.offer), position.gems_due) == (1, 1)
    assert all(isinstance(move, Pick) for move in position.legal_moves)


@pytest.mark.parametrize(
    ("gems", "message"),
    [
        (["joker", "red", "joker"], r'gems\[2\]: there are too many of "joker": the box holds only 1'),
        (["red"] * 4, r'gems\[3\]: there are too many of "red": the box holds only 3'),
        (["red", "purple"], r'gems\[1\]: "purple" is not one of: yellow'),
        (["red", 3], r"gems\[1\]"),
        (["red"], "gems: holds only 1 of the 2 gems shown so far"),
        (None, "gems"),
    ],
)
def test_a_pile_that_the_box_could_not_hold_is_refused(gems, message):
    with pytest.raises(Unreadable, match=message):
        Record.from_json(record_of(random_game(RULES, 1, 0)).to_json() | {"gems": gems})


def test_without_treasures_a_gems_key_belongs_to_another_program():
    data = record_of(random_game(Rules(2), 1, 0)).to_json() | {"gems": 7}
    assert Record.from_json(data).to_json() == data


def test_a_code_with_treasures_always_means_the_same():
    code = DealCode(Rules(treasures=True), 12345)
    assert str(code) == "000R-3KYG-0040-0015"
    assert [gem.value for gem in code.deal.gems[:5]] == ["blue", "pink", "green", "joker", "red"]
    assert replace(code.deal, gems=()) == Deal.shuffled(4, 12345)


@given(rules=any_treasures, seed=seeds, place=strategies.integers(0, 15))
def test_a_code_with_treasures_is_found_in_a_message_and_a_slip_in_it_is_noticed(rules, seed, place):
    code = DealCode(rules, seed)
    text = str(code)
    for message in (text, f"Play {text} with me", text.replace("-", " "), text.replace("-", "").lower()):
        assert DealCode.find(message) == code
    place += place // 4
    with pytest.raises(Unreadable, match="slip"):
        DealCode.parse(text[:place] + ("1" if text[place] == "0" else "0") + text[place + 1 :])


def test_a_code_for_a_later_expansion_is_newer():
    messages = set()
    for check in "0123456789ABCDEFGHJKMNPQRSTVWXYZ":
        with pytest.raises(Unreadable) as caught:
            DealCode.find(str(DealCode(RULES, 7))[:-2] + "3" + check)
        messages.add(str(caught.value))
    assert messages == {
        "This deal code has a typing slip in it.",
        "This deal code comes from a newer version of the game.",
    }
