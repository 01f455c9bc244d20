from dataclasses import replace

import pytest
from hypothesis import given, strategies

from game.play.characters import CHARACTERS
from game.play.player_names import COLOURS, MAX_NAME, colours_of, display_name, names_of
from game.play.setup.dynasty import next_in_dynasty
from game.play.setup.editable_setup import Seating
from game.play.setup.game_copies import as_local_copy, branch_from, same_deal_again
from game.play.setup.new_game import DEFAULT_SETUP, Setup, new_record, setup_of
from game.rules import Deal, DealCode, Player, Record, Rules
from tests.games import PEOPLE, fresh, played
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, setup_name


def test_new_games_differ_and_each_has_its_code():
    one, two = new_record(DEFAULT_SETUP), new_record(DEFAULT_SETUP)
    assert one.id != two.id
    assert one.game.deal != two.game.deal
    assert DealCode.parse(one.deal).deal == one.game.deal
    assert setup_of(one) == DEFAULT_SETUP


@pytest.mark.parametrize("rules", [*EVERY_SETUP, *EVERY_GIANT_SETUP], ids=setup_name)
def test_a_code_brings_its_rules_and_its_seats(rules):
    record = new_record(DEFAULT_SETUP, DealCode(rules, 5))
    assert Record.from_bytes(record.to_bytes()).game.rules == rules
    assert len({player.name for player in record.players}) == rules.players


def test_a_head_start_counts():
    record = new_record(Setup((Player("Ana", head_start=12), Player("Bran")), Rules(2)))
    assert [score.head_start for score in record.game.position.scores] == [12, 0]


def test_playing_again_and_taking_over_are_new_assisted_games():
    record = played(fresh(players=(PEOPLE[0], Player("Bran", "duke")), dynasty=True))
    again, taken = same_deal_again(record), branch_from(replace(record, daily="2026-01-01"), 7, seat=1)
    assert (again.game, taken.game) == (record.game.until(0), record.game.until(7))
    assert [player.level for player in (*again.players, *taken.players)] == ["human", "duke", "human", "human"]
    assert len({record.id, again.id, taken.id}) == 3
    for branch in (again, taken):
        assert (branch.assisted, branch.daily, branch.dynasty, branch.deal) == (True, None, None, record.deal)


def test_a_true_code_completes_a_short_deck_and_a_false_one_is_dropped():
    record = played(fresh(), 5)
    short = replace(record, game=replace(record.game, deal=Deal(record.game.deal.deck[:8], record.game.deal.opening)))
    assert as_local_copy(short).game == record.game
    stranger = as_local_copy(replace(short, deal=fresh(seed=2).deal))
    assert stranger.deal is None
    assert stranger.game.deal.deck[:8] == short.game.deal.deck
    assert sorted(stranger.game.deal.deck) == list(range(1, 49))


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        ("  Ana\tMaria\n", "Ana Maria"),
        ("S\u0326tefan", "Ștefan"),
        ("a\u202eb\x1bc", "abc"),
        ("{0} %s ../", "{0} %s ../"),
        ("\x00", "Player"),
        ("Alexandru cel Bun", "Alexandru cel B…"),
    ],
)
def test_display_names(raw, shown):
    assert display_name(raw) == shown


@given(strategies.text(strategies.characters(codec=None)))
def test_any_name_can_be_shown(raw):
    name = display_name(raw)
    assert name.isprintable()
    assert 0 < len(name) <= MAX_NAME


def test_namesakes_are_told_apart():
    assert names_of([Player("Ana"), Player("Bran"), Player(" Ana")]) == ("Ana 1", "Bran", "Ana 3")


@given(strategies.lists(strategies.sampled_from([*COLOURS, None, "mauve", " RED"]), min_size=2, max_size=5))
def test_colours_are_distinct_and_wishes_are_met(wishes):
    colours = colours_of([Player("X", colour=wish) for wish in wishes])
    assert len(set(colours) & set(COLOURS)) == len(wishes)
    assert set(wishes) & set(COLOURS) <= set(colours)


def test_opponents_are_named_by_their_level_but_a_dynasty_keeps_its_names():
    players = (Player("Ana"), Player("Bran", "knight"), Player("Zed", "knight"))
    record = new_record(Setup(players, Rules(3), dynasty=True))
    assert [(p.name, p.character) for p in record.players] == [("Ana", "king"), ("Mircea", "mircea"), ("Anca", "anca")]
    assert next_in_dynasty(replace(played(record), players=players)).players == players


@pytest.mark.parametrize("rules", EVERY_SETUP, ids=setup_name)
def test_the_chosen_seat_starts_and_the_code_is_still_true(rules):
    for seat in [*range(rules.players)] * 5:
        record = new_record(Setup(PEOPLE[: rules.players], rules, first=seat))
        assert record.game.position.mover == seat
        assert DealCode.parse(record.deal).deal == record.game.deal


def test_drawn_quests_are_drawn_afresh_for_each_game_and_chosen_ones_stay():
    drawn = Setup(PEOPLE[:2], Rules(2), dynasty=True, draws_quests=True)
    chosen = Setup(PEOPLE[:2], Rules(2).with_quests(["grandeur", "harmony"]), dynasty=True)
    for setup in (drawn, chosen):
        record = Record.from_bytes(played(new_record(setup)).to_bytes())
        assert replace(setup_of(record), players=setup.players) == setup
        assert setup_of(same_deal_again(record)).draws_quests == setup.draws_quests
        following = [next_in_dynasty(record) for _ in range(12)]
        assert all(DealCode.parse(each.deal).rules == each.game.rules for each in following)
        assert (len({each.game.rules for each in following}) > 1) == setup.draws_quests


SEATS = strategies.integers(0, 4)
CHANGES = strategies.one_of(
    strategies.tuples(strategies.just("set_human"), SEATS, strategies.booleans()),
    strategies.tuples(strategies.just("set_level"), SEATS, strategies.sampled_from(["peasant", "duke"])),
    strategies.tuples(strategies.just("set_character"), SEATS, strategies.sampled_from(["king", "fox", "cat"])),
    strategies.tuples(
        strategies.just("switch"), strategies.sampled_from(["duel", "giants", "rows_of_four"]), strategies.booleans()
    ),
    strategies.tuples(strategies.just("add")),
)


@given(strategies.lists(CHANGES, min_size=20, max_size=60))
def test_nobody_shares_a_character_and_a_change_to_one_seat_leaves_the_others(changes):
    seating = Seating(DEFAULT_SETUP)
    for name, *arguments in changes:
        before = seating.players
        if name in ("add", "switch"):
            if name == "switch" or len(before) < 5:
                getattr(seating, name)(*arguments)
        elif (seat := arguments[0]) < len(before) and (name != "set_character" or before[seat].is_human):
            getattr(seating, name)(*arguments)
            changed = [
                before[other] for other, each in enumerate(seating.players) if other != seat and each != before[other]
            ]
            assert all(name == "set_character" and each.character == arguments[1] for each in changed)  # A swap.
        players = seating.players
        assert Seating(seating.setup).setup == seating.setup
        assert len({p.character for p in players}) == len({p.colour for p in players}) == len(players)
        assert all(p.is_human or (p.character, p.name) in [each[:2] for each in CHARACTERS[p.level]] for p in players)
