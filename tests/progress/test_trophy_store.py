"""A trophy, once earned, is not lost."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from game.play.player_names import version_2_id
from game.progress.trophies import EarnedTrophy
from game.progress.trophies.trophy_store import TROPHY
from game.rules import Player
from game.services.import_games import import_game
from game.services.saved_games import delete_game
from game.storage import files
from game.storage.fact_store import Fact
from tests.games import fresh, keep, played
from tests.progress.data_folders import NEWER_FACTS, combine_files, files_with, kept_aside, leave_game
from tests.scenes.campaign.tries import challenges, with_three_stars
from tests.storage.test_samples import SAMPLES, install

ANA, BRAN = "Ana", "Bran"
PEASANT = Player("", "peasant")


def finished(day, *players, **notes):
    record = played(fresh(seed=day, players=players or (Player("Ana"), PEASANT)))
    return replace(record, id=f"game-{day}", started=f"2026-03-{day:02}T10:00:00+00:00", **notes)


def id_of(data, name):
    return data.profiles.household().named(name).id


def games_of(data, name):
    return {key: earned.game for key, earned in data.trophies.settle()[id_of(data, name)].earned.items()}


@pytest.fixture
def old_file(home):
    return home / "trophies.progress"


def test_the_pinned_sample_opens_whole(home, old_file, start_copy, told):
    install("profiles-1.conf", home / "profiles.conf")
    install("trophies-1.progress", old_file)
    lake = EarnedTrophy(datetime.fromisoformat("2026-12-24T09:05:40+02:00"), "20261224-090540-4c1d07e9")
    for data in (start_copy(), start_copy()):
        collection = data.trophies.settle()[id_of(data, "Maria")]
        assert [trophy.key for trophy in collection.held] == ["first_kingdom", "great_lake"]
        assert collection.earned["great_lake"] == lake
        assert (old_file.exists(), told()) == (False, [])


@pytest.mark.parametrize("bad", ["yesterday", "2026-13-45T10:00:00", "", None, 7])
def test_one_bad_date_in_an_old_file_costs_nobody_a_trophy(bad, home, old_file, start_copy, told):
    keys, good = ("first_kingdom", "first_win", "great_lake"), "2026-03-01T10:00:00+00:00"
    games = {name: {key: f"{name}-{key}" for key in keys} for name in ("Maria", "Ștefan")}  # All have been deleted.
    maria, stefan = ({key: {"started": good, "game": id} for key, id in own.items()} for own in games.values())
    maria["first_win"]["started"] = bad
    install("profiles-1.conf", home / "profiles.conf")
    old_file.write_bytes(
        raw := json.dumps({"profiles": {version_2_id("Ana"): maria, version_2_id("Ștefan"): stefan}}).encode()
    )
    for data in (start_copy(), start_copy()):
        assert {name: games_of(data, name) for name in games} == games
        dates = [each.started for own in data.trophies.settle().values() for each in own.earned.values()]
        assert dates.count(datetime.fromisoformat(good)) == 5
    assert kept_aside(home) == [raw]
    assert ["first_win.started" in words for words in told()] == [True]


def test_a_game_of_version_1_earns_them(home, data):
    install("game-1.json", home / "games" / "20261225-043014-98b889f3.json")
    assert games_of(data, "Ștefan")["first_win"] == "20261225-043014-98b889f3"


def test_a_trophy_and_its_owner_outlast_a_game_that_is_deleted_before_anyone_looked(data, start_copy):
    delete_game(data, keep(data.game_store, finished(1)).id)
    later = start_copy()
    assert [profile.name for profile in later.profiles.household().profiles] == ["Ana"]
    keep(later.game_store, finished(2))
    assert games_of(later, ANA)["first_kingdom"] == "game-1"


def test_trophies_follow_a_rename_and_a_merge_and_go_back_at_a_parting(data):
    keep(data.game_store, finished(1, Player("Bran"), PEASANT, daily="2026-03-01"))
    keep(data.game_store, finished(2))
    ana, bran = id_of(data, ANA), id_of(data, BRAN)
    data.profiles.change(lambda house: house.merging(bran, ana).changing(ana, name="Anca"))
    delete_game(data, "game-1")
    assert games_of(data, "Anca").items() >= {"first_kingdom": "game-1", "daily_bread": "game-1"}.items()
    data.profiles.change(lambda house: house.unmerged(bran))
    assert games_of(data, "Anca")["first_kingdom"] == "game-2"
    assert ("daily_bread" in games_of(data, "Anca"), "daily_bread" in games_of(data, BRAN)) == (False, True)


def test_old_games_trophies_are_not_announced_with_a_new_one(data):
    keep(data.game_store, finished(1, daily="2026-03-01", assisted=True))
    record = keep(data.game_store, finished(2, Player("Ana"), Player("Bran"), assisted=True))
    prizes, house = data.trophies.prizes(record), data.profiles.stored()
    found = {(house.profile(prize.profile).name, prize.trophy.key) for prize in prizes if prize.is_new}
    assert found >= {(ANA, "good_company"), (BRAN, "good_company"), (BRAN, "first_kingdom")}
    assert not found & {(ANA, "first_kingdom"), (ANA, "daily_bread")}
    again = data.trophies.prizes(record)
    assert (len(again), any(prize.is_new for prize in again)) == (len(found), False)


def test_a_game_that_earns_nothing_new_opens_no_other(data, monkeypatch):
    record = keep(data.game_store, finished(1))
    data.trophies.settle()
    monkeypatch.setattr(data.game_queries, "results", None)
    assert data.trophies.prizes(replace(record, id="twin")) == []


def test_a_friends_game_earns_nothing(data):
    data.profiles.change(lambda house: house.with_players([Player(ANA)]))
    record = import_game(data, finished(1))
    assert (data.trophies.prizes(record), games_of(data, ANA), data.facts.read(TROPHY)) == ([], {}, [])


def test_the_try_that_brings_the_tenth_star_earns_a_trophy_and_no_ordinary_one(data):
    found = []
    for day, challenge in enumerate(challenges()[:4], 1):
        record = replace(with_three_stars(challenge, Player("Ana")), started=f"2026-03-0{day}T10:00:00+00:00")
        found.append(
            [(prize.trophy.key, prize.is_new) for prize in data.trophies.prizes(keep(data.game_store, record))]
        )
    assert found == [[], [], [], [("wayfarer", True)]]


def test_an_unknown_trophy_in_an_old_file_is_kept(home, old_file, data, start_copy, told):
    known = json.loads((SAMPLES / "trophies-1.progress").read_bytes())
    [own] = known["profiles"].values()
    own["dragon"] = own["great_lake"] = own["great_lake"] | {"shine": 3}
    files.write_atomically(old_file, json.dumps(known | {"shelf": "oak"}).encode())
    leave_game(home, finished(1, daily="2026-03-01"))
    data.trophies.settle()
    found = games_of(start_copy(), ANA)
    assert (found["dragon"], found["great_lake"], told()) == (own["dragon"]["game"], own["dragon"]["game"], [])


def test_what_a_later_version_adds_is_kept(home, data, start_copy, told):
    keep(data.game_store, finished(1))
    ana = id_of(data, ANA)
    added = {key: {"trophy": key, "game": "gone", "shine": 3} for key in ("dragon", "great_lake")}
    facts = [Fact("shelf", ana, "", "oak"), *(Fact(TROPHY, ana, f"{key} gone", each) for key, each in added.items())]
    data.facts.add(facts)
    second = start_copy()
    assert games_of(second, ANA).items() > dict.fromkeys(added, "gone").items()
    combine_files(home, second)
    after = start_copy().facts.read_all()
    assert ([fact for fact in facts if fact not in after], told()) == ([], [])


@pytest.mark.parametrize(
    ("spoil", "first_game"),
    [
        (lambda raw: raw[:150], "game-1"),
        (lambda raw: b"\0" * len(raw), "game-1"),
        (lambda raw: raw.replace(b"2026-12-24T", b"yesterday"), "20261220-183014-98b889f3"),
        (lambda raw: b'{"profiles": {"a": 3}}', "game-1"),
    ],
)
def test_a_damaged_old_file_is_kept_aside_and_the_games_earn_what_was_lost(
    spoil, first_game, home, old_file, data, told
):
    files.write_atomically(old_file, raw := spoil((SAMPLES / "trophies-1.progress").read_bytes()))
    leave_game(home, finished(1))
    assert games_of(data, ANA)["first_kingdom"] == first_game
    assert kept_aside(home) == [raw]
    assert "trophies.progress" in told()[0]


def test_damaged_facts_are_kept_aside_and_the_games_earn_the_trophies_again(home, data, start_copy, told):
    keep(data.game_store, finished(1))
    before = games_of(data, ANA)
    [path] = files_with(home, TROPHY)
    path.write_bytes(raw := path.read_bytes()[:150])
    assert (games_of(start_copy(), ANA), kept_aside(home)) == (before, [raw])
    assert path.name in told()[0]


@pytest.mark.parametrize(
    ("name", "raw"), [("trophies.progress", b'{"version": 2}'), ("facts/newer.facts", NEWER_FACTS)]
)
def test_a_newer_file_is_left_untouched(name, raw, home, data, told):
    files.write_atomically(home / name, raw)
    keep(data.game_store, finished(1))
    assert "first_kingdom" in games_of(data, ANA)
    assert (home / name).read_bytes() == raw
    assert ["newer version" in words for words in told()] == [True]


# Dies without any clean-up, in the middle of the write that comes before a game is deleted.
DYING = """
import os
from game.player_data import PlayerData
from game.services.saved_games import delete_game
from game.storage import files
from game.storage.user_notices import Notices
replace = files._replace
files._replace = lambda part, path: os._exit(9) if b'"kind":"trophy"' in part.read_bytes() else replace(part, path)
delete_game(PlayerData(Notices()), "game-1")
"""


@pytest.mark.parametrize("is_upgraded", [False, True])
def test_a_kill_loses_neither_the_trophies_nor_the_game(is_upgraded, home, old_file, start_copy, told):
    install("trophies-1.progress", old_file)
    record = leave_game(home, finished(1, daily="2026-03-01"))
    if is_upgraded:
        start_copy().facts.refresh()
    assert subprocess.run([sys.executable, "-c", DYING], cwd=Path(__file__).parents[2], check=False).returncode == 9
    assert old_file.exists() is not is_upgraded
    data = start_copy()
    assert data.game_store.open("game-1").game == record.game
    assert games_of(data, ANA).keys() >= {"great_lake", "daily_bread"}
    assert told() == []
