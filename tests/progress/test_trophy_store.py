"""A trophy, once earned, is not lost."""

import json
import subprocess
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from game.progress.profiles.household import Household
from game.progress.trophies import EarnedTrophy
from game.rules import Player
from game.services.import_games import import_game
from game.services.saved_games import delete_game
from game.storage import files
from tests.games import fresh, keep, played
from tests.scenes.campaign.tries import challenges, with_three_stars
from tests.storage.test_samples import SAMPLES, install

ANA, BRAN = (Household().owner(Player(name)) for name in ("Ana", "Bran"))
PEASANT = Player("", "peasant")


def finished(day, *players, **notes):
    record = played(fresh(seed=day, players=players or (Player("Ana"), PEASANT)))
    return replace(record, id=f"game-{day}", started=f"2026-03-{day:02}T10:00:00+00:00", **notes)


def games_of(data, id):
    return {key: earned.game for key, earned in data.trophies.settle()[id].earned.items()}


@pytest.fixture
def ledger(home):
    return home / "trophies.progress"


def test_a_version_1_ledger(ledger, data, told):
    raw = install("trophies-1.progress", ledger)
    lake = EarnedTrophy(datetime.fromisoformat("2026-12-24T09:05:40+02:00"), "20261224-090540-4c1d07e9")
    collection = data.trophies.settle()[ANA]
    assert [trophy.key for trophy in collection.held] == ["first_kingdom", "great_lake"]
    assert collection.earned["great_lake"] == lake
    assert (ledger.read_bytes(), told()) == (raw, [])


def test_a_game_of_version_1_earns_them(home, data):
    install("game-1.json", home / "games" / "20261225-043014-98b889f3.json")
    assert games_of(data, Household().owner(Player("Ștefan")))["first_win"] == "20261225-043014-98b889f3"


def test_a_trophy_and_its_owner_outlast_a_game_that_is_deleted_before_anyone_looked(data, start_copy):
    delete_game(data, keep(data.game_store, finished(1)).id)
    later = start_copy()
    assert [profile.name for profile in later.profiles.household().profiles] == ["Ana"]
    keep(later.game_store, finished(2))
    assert games_of(later, ANA)["first_kingdom"] == "game-1"


def test_trophies_follow_a_rename_and_a_merge_and_go_back_at_a_parting(data):
    keep(data.game_store, finished(1, Player("Bran"), PEASANT, daily="2026-03-01"))
    keep(data.game_store, finished(2))
    data.profiles.household()
    data.profiles.change(lambda house: house.merging(BRAN, ANA).with_profile(replace(house.profile(ANA), name="Anca")))
    delete_game(data, "game-1")
    assert games_of(data, ANA).items() >= {"first_kingdom": "game-1", "daily_bread": "game-1"}.items()
    data.profiles.change(lambda house: house.unmerged(BRAN))
    assert games_of(data, ANA)["first_kingdom"] == "game-2"
    assert ("daily_bread" in games_of(data, ANA), "daily_bread" in games_of(data, BRAN)) == (False, True)


def test_old_games_trophies_are_not_announced_with_a_new_one(data):
    keep(data.game_store, finished(1, daily="2026-03-01", assisted=True))
    record = keep(data.game_store, finished(2, Player("Ana"), Player("Bran"), assisted=True))
    found = {(prize.profile, prize.trophy.key) for prize in data.trophies.prizes(record) if prize.is_new}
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
    record = import_game(data, finished(1))
    assert (data.trophies.prizes(record), games_of(data, ANA)) == ([], {})


def test_the_try_that_brings_the_tenth_star_earns_a_trophy_and_no_ordinary_one(data):
    found = []
    for day, challenge in enumerate(challenges()[:4], 1):
        record = replace(with_three_stars(challenge, Player("Ana")), started=f"2026-03-0{day}T10:00:00+00:00")
        found.append(
            [(prize.trophy.key, prize.is_new) for prize in data.trophies.prizes(keep(data.game_store, record))]
        )
    assert found == [[], [], [], [("wayfarer", True)]]


def test_what_a_later_version_adds_is_kept(ledger, data):
    known = json.loads((SAMPLES / "trophies-1.progress").read_bytes())
    own = known["profiles"][ANA]
    own["dragon"] = own["great_lake"] = own["great_lake"] | {"shine": 3}
    files.write_atomically(ledger, json.dumps(known | {"shelf": "oak"}).encode())
    keep(data.game_store, finished(1, daily="2026-03-01"))
    data.trophies.settle()
    after = json.loads(ledger.read_bytes())
    assert after["shelf"] == "oak"
    assert after["profiles"][ANA].items() > own.items()


@pytest.mark.parametrize(
    "spoil",
    [
        lambda raw: raw[:150],
        lambda raw: b"\0" * len(raw),
        lambda raw: raw.replace(b"2026-12-24T", b"yesterday"),
        lambda raw: b'{"profiles": {"a": 3}}',
    ],
)
def test_a_damaged_ledger_is_kept_aside_and_the_games_refill_it(spoil, home, ledger, data, told):
    files.write_atomically(ledger, raw := spoil((SAMPLES / "trophies-1.progress").read_bytes()))
    keep(data.game_store, finished(1))
    assert games_of(data, ANA)["first_kingdom"] == "game-1"
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [raw]
    assert "trophies.progress" in told()[0]


def test_a_newer_ledger_is_left_untouched(ledger, data):
    files.write_atomically(ledger, raw := b'{"format": "kingdomino-trophies", "version": 2}')
    keep(data.game_store, finished(1))
    assert "first_kingdom" in games_of(data, ANA)
    assert ledger.read_bytes() == raw


# Dies without any clean-up, in the middle of the write that comes before a game is deleted.
DYING = """
import os
from game.player_data import PlayerData
from game.services.saved_games import delete_game
from game.storage import files
from game.storage.user_notices import Notices
replace = files._replace
files._replace = lambda part, path: os._exit(9) if path.name == "trophies.progress" else replace(part, path)
delete_game(PlayerData(Notices()), "game-1")
"""


def test_a_kill_loses_neither_the_ledger_nor_the_game(ledger, data, told):
    raw = install("trophies-1.progress", ledger)
    keep(data.game_store, finished(1, daily="2026-03-01"))
    assert subprocess.run([sys.executable, "-c", DYING], cwd=Path(__file__).parents[2], check=False).returncode == 9
    assert ledger.read_bytes() == raw
    assert games_of(data, ANA).keys() >= {"great_lake", "daily_bread"}
    assert told() == []
