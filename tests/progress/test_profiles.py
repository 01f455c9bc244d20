"""Whose a game is, through renames and merges."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from game.play.setup.game_copies import branch_from
from game.progress.profiles.household import NOBODY, Household, Profile
from game.rules import Player
from tests.games import fresh, keep

HOUSE = Household().with_players([Player("Ana"), Player("Radu")])
ANA, RADU = (HOUSE.linked(Player(name)) for name in ("Ana", "Radu"))  # As they are in a saved game.


def names(household):
    return [profile.name for profile in household.profiles]


def test_ways_of_typing_one_name_are_one_person():
    spellings = ["Ștefan Țiu", " ștefan   țiu ", "ŞTEFAN ŢIU", "S\u0326tefan T\u0327iu"]
    assert names(Household().with_players(map(Player, [*spellings, "Stefan Tiu"]))) == ["Ștefan Țiu", "Stefan Tiu"]
    assert names(Household().with_players(map(Player, ["", "Player", " player"]))) == ["Player"]


def test_only_people_at_this_computer_have_profiles():
    taken = branch_from(fresh(players=(ANA, Player("", "squire"))), 0, seat=1).players[1]
    players = [Player("Bran", "knight"), Player("Oana", elsewhere=True), taken]
    assert taken.name == "Radu"
    assert HOUSE.with_players(players) == HOUSE
    assert HOUSE.owners(players) == (None, None, NOBODY)


def test_a_new_ana_gets_nothing_of_the_one_who_is_now_maria():
    house = HOUSE.changing(HOUSE.owner(ANA), name="Maria")
    newcomer = house.called("ana")
    house = house.with_profile(newcomer)
    assert house.profile_of(ANA).name == house.up_to_date(ANA).name == "Maria"
    assert house.owner(newcomer.player()) == house.called("Ana").id != house.owner(ANA)
    assert (newcomer.character, newcomer.colour) not in [(each.character, each.colour) for each in HOUSE.profiles]


def test_a_game_with_only_a_later_name_stays_with_its_bearer(data, start_copy):
    """As version 1.0 writes one, after this version has renamed her."""
    ana = data.profiles.change(lambda _house: HOUSE).owner(ANA)
    data.profiles.change(lambda house: house.changing(ana, name="Maria"))
    record = keep(data.game_store, fresh(players=(Player("Maria"), Player("", "peasant"))))
    assert names(data.profiles.household()) == ["Maria", "Radu"]
    data.profiles.change(lambda house: house.changing(ana, name="Ioana"))
    data.profiles.change(lambda house: house.with_profile(house.called("Maria")))
    later = start_copy()
    house = later.profiles.household()
    assert (house.owner(later.game_store.open(record.id).players[0]), names(house)) == (ana, ["Ioana", "Radu", "Maria"])


def test_a_merge_can_be_undone():
    ana, radu = HOUSE.owners([ANA, RADU])
    merged = HOUSE.merging(ana, radu)
    assert (merged.owners([ANA, RADU]), names(merged)) == ((radu, radu), ["Radu"])
    assert merged.merging(radu, ana) == merged
    assert merged.unmerged(ana) == HOUSE


def test_somebody_who_is_parted_gets_a_number_if_their_name_was_taken_meanwhile():
    ana, radu = HOUSE.owners([ANA, RADU])
    merged = HOUSE.merging(ana, radu).changing(radu, name="Ana")
    assert names(merged.unmerged(ana)) == ["Ana 2", "Ana"]


def test_people_who_all_played_red_in_version_1_0_get_looks_of_their_own():
    house = Household().with_players(Player(name, colour="red") for name in ("Ana", "Radu", "Ion"))
    assert house.profiles[0].colour == "red"
    assert len({each.colour for each in house.profiles}) == len({each.character for each in house.profiles}) == 3


def test_a_game_that_has_no_characters_shows_those_of_the_profiles():
    assert [HOUSE.up_to_date(each).character for each in (ANA, RADU)] == [each.character for each in HOUSE.profiles]
    assert HOUSE.up_to_date(replace(ANA, character="cat")).character == "cat"


def test_a_circle_of_merges_is_one_person():
    house = Household((Profile("b", "Ana", merged_into="a"), Profile("a", "Radu", merged_into="b")))
    assert (house.current("a"), house.current("b"), names(house)) == ("a", "a", ["Radu"])


NAMES = st.sampled_from(["Ana", "ana", "Radu", "Maria", ""])


@given(st.lists(st.tuples(st.sampled_from(["play", "rename", "merge", "part", "hide"]), NAMES, NAMES), max_size=30))
def test_whatever_is_done_every_game_has_an_owner_and_parting_gives_it_back(steps):
    house, seats = HOUSE, {ANA: HOUSE.owner(ANA), RADU: HOUSE.owner(RADU)}
    for step, name, other in steps:
        profile = house.called(name)
        house = house.with_players([profile.player()])
        seats[profile.player()] = profile.id
        if step == "rename" and not house.named(other):
            house = house.changing(profile.id, name=other)
        elif step == "merge" and house.named(other):
            house = house.merging(profile.id, house.named(other).id)
        elif step == "part":
            house = house.unmerged(next((each.id for each in house.merged_into(profile.id)), profile.id))
        elif step == "hide":
            house = house.changing(profile.id, hidden=True)
        assert {house.owner(player) for player in seats} == {each.id for each in (*house.profiles, *house.hidden)}
    for profile in house.everyone:
        house = house.unmerged(profile.id)
    assert {player: house.owner(player) for player in seats} == seats
