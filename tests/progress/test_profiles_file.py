"""Profiles on the disk: a folder from version 1.0, two running copies, damage, and games from outside."""

import errno
import json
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
from game.progress.daily import daily_deal
from game.progress.profiles.household import Profile
from game.progress.rating.ratings import ratings
from game.progress.stats import player_stats
from game.rules import Player
from game.services.import_games import count_as_own
from game.services.rating_and_daily_lookups import daily_attempts
from game.services.saved_games import delete_game, game_to_continue
from game.services.start_game import claim_game
from game.storage.games import import_export
from game.storage.settings import Settings
from tests.games import dropped, fresh, hosted, keep, listed, play_on, played
from tests.storage.test_samples import SAMPLES, install

DAY = date(2026, 3, 2)
DYING = """
import os
from game.player_data import PlayerData
from game.storage import files
from game.storage.user_notices import Notices
files._replace = lambda *_: os._exit(9)
PlayerData(Notices()).profiles.change(lambda house: house.keeping(house.called("Oana")))
"""


@pytest.fixture
def old_home(home):
    """Version 1.0 wrote it. Ana's game of 3 March was deleted, and Ștefan's of 2 March came after hers."""
    shutil.copytree(SAMPLES / "home-1.0", home, dirs_exist_ok=True)


@pytest.fixture
def file(home):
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
    found = daily_results(data, house, data.game_queries.results())
    return {house.profile(id).name: {day.day: each.total for day, each in days.items()} for id, days in found.items()}


def test_a_folder_from_version_1_opens_whole(old_home, data, notices, told):
    house = data.profiles.household()
    assert len(listed(data.game_queries)) == 7
    ana, stefan, nameless = (house.named(name).id for name in ("Ana", "Ștefan", ""))
    assert (len(house.profiles), house.profile(ana).colour) == (4, "green")
    assert house.owner(Settings.load(notices).player) == ana
    records = {
        id: {each.assisted: (tally.games, tally.wins) for each, tally in person.tallies.items()}
        for id, person in player_stats.people(data.game_queries.results(), house).items()
    }
    assert {id: each[False] for id, each in records.items()} == {ana: (3, 2), stefan: (2, 1), nameless: (1, 1)}
    assert records[stefan][True][0] == 1
    days = daily_results(data, house, data.game_queries.results())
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
    assert games_by_name(data) == {"Maria": 6, "Player": 1}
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
    assert [each.record for each in daily_attempts(data, DAY, house, Player("")).values()] == [ana, radu]
    assert (ana.assisted, radu.assisted, again.assisted) == (False, True, True)
    delete_game(data, radu.id)
    assert daily_attempts(data, DAY, house, Player(""))[house.named("Radu").id] == (daily_deal.status_of(radu), None)


def test_the_pinned_files(home, file, data, told):
    install("profiles-1.conf", file)
    install("daily-1-profiles.day", home / "daily" / f"{DAY}.day")
    house = data.profiles.stored()
    assert house.profiles == (Profile("77e8b1113bc3", "Maria", "fox", "green"),)
    assert house.owners([Player("Ana"), Player(""), Player("Ștefan")]) == ("77e8b1113bc3",) * 2 + (house.hidden[0].id,)
    assert {name: list(days) for name, days in days_by_name(data).items()} == {"Maria": [2], "Ștefan": [2]}
    assert told() == []


def test_two_running_copies_keep_each_others_changes(start_copy):
    copies, everyone = [start_copy(), start_copy()], [f"Ana {number}" for number in range(8)]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda at: copies[at % 2].profiles.change(adding(everyone[at])), range(8)))
    assert names(copies[0].profiles.stored()) == names(copies[1].profiles.stored()) == everyone


@pytest.mark.parametrize("spoilt", [None, b"", b'{"profiles": [{"id": 3}]}'])
def test_without_the_file_the_games_still_tell_two_anas_apart(spoilt, home, file, data, start_copy, told):
    def play(name, seed):
        keep(
            data.game_store,
            played(fresh(seed=seed, players=(data.profiles.household().called(name).player(), Player("", "peasant")))),
        )

    play("Ana", 1)
    data.profiles.household()
    data.profiles.change(renaming("Ana", "Maria"))
    play("Maria", 2)
    play("Ana", 3)
    file.unlink() if spoilt is None else file.write_bytes(spoilt)
    assert games_by_name(start_copy()) == {"Maria": 2, "Ana": 1}
    assert [path.read_bytes() for path in home.glob("damaged/*")] == [spoilt] * (spoilt is not None)
    assert ["damaged" in words for words in told()] == [True] * (spoilt is not None)


def test_a_newer_file_is_left_alone_and_unknown_keys_are_kept(file, data, start_copy, told):
    raw = install("profiles-1.conf", file)
    file.write_bytes(newer := raw.replace(b'"version": 1', b'"version": 2'))
    data.profiles.change(adding("Oana"))
    assert (names(data.profiles.stored()), file.read_bytes(), len(told())) == (["Oana"], newer, 1)
    file.write_bytes(raw.replace(b'"fox",', b'"fox", "motto": "Onward",'))
    start_copy().profiles.change(renaming("Maria", "Ioana"))
    assert json.loads(file.read_bytes())["profiles"][0].items() >= {("name", "Ioana"), ("motto", "Onward")}


def test_a_change_waits_out_a_full_disk(data, start_copy, told, monkeypatch):
    def refuse(_handle):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        data.profiles.change(adding("Ana"))
    assert "disk is full" in told()[0]
    assert names(data.profiles.stored()) == names(start_copy().profiles.stored()) == ["Ana"]


def test_a_kill_leaves_the_file_as_it_was_and_holds_no_lock(file, data):
    raw = install("profiles-1.conf", file)
    assert subprocess.run([sys.executable, "-c", DYING], cwd=Path(__file__).parents[2], check=False).returncode == 9
    assert file.read_bytes() == raw
    assert names(data.profiles.change(adding("Oana"))) == ["Maria", "Oana"]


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
    count_as_own(data, shared.id)
    assert games_by_name(data) == {"Ana": 1, "Radu": 1}
