"""Profiles on the disk: a folder from version 1.0, two running copies, damage, and games from outside."""

import errno
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from game.coach.review import review_file
from game.play.player_names import version_2_id
from game.progress.daily import daily_deal
from game.progress.daily.daily_results import calendars
from game.progress.profiles.profile_store import PROFILE
from game.progress.rating.ratings import ratings
from game.progress.stats import player_stats
from game.rules import Player
from game.services.import_games import count_as_own
from game.services.rating_and_daily_lookups import daily_attempts
from game.services.saved_games import delete_game, game_to_continue
from game.services.start_game import claim_game
from game.storage import files
from game.storage.fact_store import Fact
from game.storage.games import import_export
from game.storage.settings import Settings
from tests.games import dropped, fresh, hosted, keep, listed, play_on, played
from tests.progress.data_folders import NEWER_FACTS, combine_files, files_with, kept_aside, leave_game
from tests.storage.test_samples import SAMPLES, install

DAY = date(2026, 3, 2)
PEASANT = Player("", "peasant")
DYING = """
import os
from game.player_data import PlayerData
from game.storage import files
from game.storage.user_notices import Notices
files._replace = lambda *_: os._exit(9)
PlayerData(Notices()).profiles.change(lambda house: house.with_profile(house.called("Oana")))
"""


@pytest.fixture
def old_home(home):
    """Version 1.0 wrote it. Ana's game of 3 March was deleted, and Ștefan's of 2 March came after hers."""
    shutil.copytree(SAMPLES / "home-1.0", home, dirs_exist_ok=True)


@pytest.fixture
def old_file(home):
    return home / "profiles.conf"


def adding(name):
    return lambda house: house.with_profile(house.called(name))


def renaming(name, to):
    return lambda house: house.changing(house.named(name).id, name=to)


def names(household):
    return sorted(profile.name for profile in household.profiles)


def games_by_name(data):
    house = data.profiles.household()
    return {
        house.profile(id).name: each.games
        for id, each in player_stats.people(data.game_queries.results(), house).items()
    }


def days_by_name(data):
    house = data.profiles.household()
    found = calendars(data.game_queries.results(), house, data.daily)
    return {house.profile(id).name: {day.day: each.total for day, each in days.items()} for id, days in found.items()}


def test_a_folder_from_version_1_opens_whole(old_home, data, notices, told):
    house = data.profiles.household()
    assert len(listed(data.game_queries)) == 7
    ana, stefan, nameless = (house.named(name).id for name in ("Ana", "Ștefan", ""))
    assert (len(house.profiles), house.profile(ana).colour) == (4, "green")
    assert house.owner(Settings.load(notices).player) == ana
    stats = player_stats.people(data.game_queries.results(), house)
    records = {id: (person.games, person.overall.wins) for id, person in stats.items()}
    assert records == {ana: (3, 2), stefan: (3, 1), nameless: (1, 1)}
    assert len(stats[stefan].overall.best) == 2  # He had help in the third game.
    days = calendars(data.game_queries.results(), house, data.daily)
    assert {day.day: each.total for day, each in days[ana].items()} == {2: 64, 3: 37}
    assert {day.day: each.assisted for day, each in days[stefan].items()} == {2: True, 9: False}
    reviewed = data.game_store.open("20261225-213306-c2e4547e").game
    assert len(review_file.load(reviewed).grades) == len(reviewed.moves)
    assert [player.name for player in claim_game(data, game_to_continue(data)).players] == ["Ana", "Ilinca"]
    assert told() == []


def test_a_rename_and_a_merge_lose_nothing(old_home, data):
    house, days = data.profiles.household(), days_by_name(data)
    ana, stefan = house.named("Ana").id, house.named("Ștefan").id
    rated = ratings(data.game_queries.results(), house)
    data.profiles.change(renaming("Ana", "Maria"))
    data.profiles.change(adding("Ana"))
    assert (games_by_name(data)["Maria"], days_by_name(data)["Maria"]) == (3, days["Ana"])
    assert "Ana" not in games_by_name(data)
    assert claim_game(data, game_to_continue(data)).players[0].name == "Maria"
    data.profiles.change(lambda house: house.merging(stefan, ana))
    assert games_by_name(data) == {"Maria": 5, "Player": 1}  # Their game against each other counts once.
    assert days_by_name(data) == {"Maria": {2: 64, 3: 37, 9: 46}}
    assert ratings(data.game_queries.results(), data.profiles.change(lambda house: house.unmerged(stefan))) == rated


def test_names_and_daily_results_outlast_their_games(old_home, data, start_copy):
    expected = {"Ana": [2, 3], "Ștefan": [2, 9]}
    for game in listed(data.game_queries):
        delete_game(data, game.id)
    found = days_by_name(start_copy())
    assert {name.replace("Ş", "Ș"): sorted(days) for name, days in found.items()} == expected
    assert found["Ana"] == {2: 64, 3: 37}


def test_each_person_has_a_first_try_at_the_day(data, game_store):
    ana, radu, again = (
        play_on(hosted(data, daily_deal.daily_record(DAY, Player(n)))).record
        for n in ("Ana", "Radu", "Radu")
        if game_store.flush()
    )
    house = data.profiles.household()
    assert [each.record for each in daily_attempts(data, DAY).values()] == [ana, radu]
    assert (ana.assisted, radu.assisted, again.assisted) == (False, False, True)
    delete_game(data, radu.id)
    assert daily_attempts(data, DAY)[house.named("Radu").id] == (daily_deal.status_of(radu), None)


def test_the_pinned_files(home, old_file, data, told):
    install("profiles-1.conf", old_file)
    install("daily-1-profiles.day", home / "daily" / f"{DAY}.day")
    for seed, name in enumerate(["Ana", "", "Ștefan"]):  # These games hold only names, and Ana has become Maria.
        leave_game(home, played(fresh(seed=seed, players=(Player(name), PEASANT))))
    house = data.profiles.stored()
    [maria], [stefan] = house.profiles, house.hidden
    looks = [(each.name, each.character, each.colour) for each in (maria, stefan, *house.merged_into(maria.id))]
    assert looks == [("Maria", "fox", "green"), ("Ștefan", "bear", "blue"), ("Player", "king", "red")]
    assert games_by_name(data) == {"Maria": 2, "Ștefan": 1}
    assert days_by_name(data) == {"Maria": {2: 21}, "Ștefan": {2: 36}}
    assert (old_file.exists(), (home / "daily").exists(), told()) == (False, False, [])


def test_two_running_copies_keep_each_others_changes(start_copy):
    copies, everyone = [start_copy(), start_copy()], [f"Ana {number}" for number in range(8)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda at: copies[at % 2].profiles.change(adding(everyone[at])), range(8)))
    assert names(copies[0].profiles.stored()) == names(copies[1].profiles.stored()) == everyone


@pytest.mark.parametrize("spoilt", [None, b"", b'{"profiles": [{"id": 3}]}'])
def test_without_the_old_file_the_games_still_tell_two_anas_apart(spoilt, home, old_file, data, told):
    install("settings-1.conf", home / "settings.conf")  # This is what marks the folder as an older version's.
    first, second = version_2_id("Ana"), "0123456789ab"
    for day, (name, id) in enumerate([("Ana", first), ("Maria", first), ("Ana", second)], 1):
        record = played(fresh(seed=day, players=(Player(name, profile=id), PEASANT)))
        leave_game(home, replace(record, started=f"2026-03-0{day}T10:00:00+00:00"))
    if spoilt is not None:
        old_file.write_bytes(spoilt)
    assert games_by_name(data) == {"Maria": 2, "Ana": 1}
    assert kept_aside(home) == [spoilt] * (spoilt is not None)
    assert ["damaged" in words for words in told()] == [True] * (spoilt is not None)


@pytest.mark.parametrize("spoilt", [None, b"", b'{"facts": [{"kind": 3}]}'])
def test_without_their_facts_the_games_still_tell_two_anas_apart(spoilt, home, data, start_copy, told):
    def play(name, seed):
        player = data.profiles.household().called(name).player()
        keep(data.game_store, played(fresh(seed=seed, players=(player, PEASANT))))

    play("Ana", 1)
    data.profiles.household()
    data.profiles.change(renaming("Ana", "Maria"))
    play("Maria", 2)
    play("Ana", 3)
    paths = files_with(home, PROFILE)
    assert paths
    for path in paths:
        path.unlink() if spoilt is None else path.write_bytes(spoilt)
    assert games_by_name(start_copy()) == {"Maria": 2, "Ana": 1}
    damaged = len(paths) * (spoilt is not None)
    assert kept_aside(home) == [spoilt] * damaged
    assert ["damaged" in words for words in told()] == [True] * damaged


@pytest.mark.parametrize(("name", "raw"), [("profiles.conf", b'{"version": 2}'), ("facts/newer.facts", NEWER_FACTS)])
def test_a_newer_file_is_left_alone(name, raw, home, data, start_copy, told):
    files.write_atomically(home / name, raw)
    data.profiles.change(adding("Oana"))
    combine_files(home, data)
    assert (names(start_copy().profiles.stored()), (home / name).read_bytes()) == (["Oana"], raw)
    assert ["newer version" in words for words in told()] == [True]


def test_a_field_that_a_later_version_adds_is_kept(home, data, start_copy):
    maria = data.profiles.change(adding("Maria")).named("Maria")
    data.facts.add([motto := Fact(PROFILE, maria.id, "motto", "Onward")])
    (second := start_copy()).profiles.change(renaming("Maria", "Ioana"))
    combine_files(home, second)
    third = start_copy()
    assert third.profiles.stored().profiles == (replace(maria, name="Ioana"),)
    assert motto in third.facts.read(PROFILE)


def test_a_change_waits_out_a_full_disk(data, start_copy, told, monkeypatch):
    def refuse(_handle):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        data.profiles.change(adding("Ana"))
    assert "disk is full" in told()[0]
    assert (names(data.profiles.stored()), data.notices.saving_fails) == (["Ana"], True)
    assert data.game_store.close()
    assert (names(start_copy().profiles.stored()), data.notices.saving_fails) == (["Ana"], False)


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_kill_leaves_the_files_as_they_were_and_holds_no_lock(is_upgraded, home, old_file, start_copy):
    def stored():
        return {path: path.read_bytes() for path in (*home.glob("profiles.conf"), *home.glob("facts/*.facts"))}

    install("profiles-1.conf", old_file)
    if is_upgraded:
        start_copy().profiles.stored()
    before = stored()
    assert subprocess.run([sys.executable, "-c", DYING], cwd=Path(__file__).parents[2], check=False).returncode == 9
    assert (stored(), old_file in before) == (before, not is_upgraded)
    assert names(start_copy().profiles.change(adding("Radu"))) == ["Maria", "Radu"]


def test_an_id_neither_leaves_in_a_file_nor_comes_in_with_one(tmp_path, data):
    ana = data.profiles.change(adding("Ana")).named("Ana")
    own = keep(data.game_store, played(fresh(players=(ana.player(), Player("", "peasant")))))
    exported = import_export.export(own, tmp_path)
    assert ana.id not in exported.read_text("utf-8")
    assert dropped(data, exported) == own
    friends = played(fresh(seed=2, players=(replace(ana.player(), name="Radu"), Player("", "peasant"))))
    (path := tmp_path / "friend.json").write_bytes(friends.to_bytes())
    shared = dropped(data, path)
    assert games_by_name(data) == {"Ana": 1}
    count_as_own(data, shared.id, {0: ana.id})
    assert games_by_name(data) == {"Ana": 2}
