from dataclasses import replace

import pytest
from hypothesis import given, strategies

from game.play.copies import as_local_copy, same_deal_again, taken_over
from game.play.names import COLOURS, MAX_NAME, colours_of, display_name, names_of
from game.play.setup import DEFAULT_SETUP, Setup, new_record, setup_of
from game.rules import Deal, DealCode, Player, Record, Rules
from tests.games import PEOPLE, fresh, played
from tests.support import EVERY_SETUP, setup_name


def test_new_games_differ_and_each_has_its_code():
    one, two = new_record(DEFAULT_SETUP), new_record(DEFAULT_SETUP)
    assert one.id != two.id
    assert one.game.deal != two.game.deal
    assert DealCode.parse(one.deal).deal == one.game.deal
    assert setup_of(one) == DEFAULT_SETUP


@pytest.mark.parametrize("rules", EVERY_SETUP, ids=setup_name)
def test_a_code_brings_its_rules_and_its_seats(rules):
    record = new_record(DEFAULT_SETUP, DealCode(rules, 5))
    assert Record.from_bytes(record.to_bytes()).game.rules == rules
    assert len({player.name for player in record.players}) == rules.players


def test_a_head_start_counts():
    record = new_record(Setup((Player("Ana", head_start=12), Player("Bran")), Rules(2)))
    assert [score.head_start for score in record.game.position.scores] == [12, 0]


def test_playing_again_and_taking_over_are_new_assisted_games():
    record = played(fresh(players=(PEOPLE[0], Player("Bran", "duke")), dynasty=True))
    again, taken = same_deal_again(record), taken_over(replace(record, daily="2026-01-01"), 7, seat=1)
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


@given(strategies.lists(strategies.sampled_from([*COLOURS, None, "mauve", " RED"]), min_size=2, max_size=4))
def test_colours_are_distinct_and_wishes_are_met(wishes):
    colours = colours_of([Player("X", colour=wish) for wish in wishes])
    assert len(set(colours) & set(COLOURS)) == len(wishes)
    assert set(wishes) & set(COLOURS) <= set(colours)
