import json
from datetime import date, timedelta

import pytest

from game import __version__, ai
from game.play.setup.dynasty import totals_of
from game.progress.daily import daily_store
from game.progress.daily.daily_deal import DailyStatus, daily_record, share_text, status_of
from game.rules import Player
from game.services.rating_and_daily_lookups import daily_attempts
from game.storage import files
from tests.games import dropped, hosted, play_on, played
from tests.progress.data_folders import leave_game

DAY = date(2026, 3, 2)


def test_the_date_alone_decides_the_game():
    ana, bran = daily_record(DAY, Player("Ana")), daily_record(DAY, Player("Bran"))
    assert (ana.game, ana.players[1:], ana.ai_seed) == (bran.game, bran.players[1:], bran.ai_seed)
    week = [daily_record(DAY + timedelta(day), Player("Ana")).deal for day in range(7)]
    assert week == ["EDXK-586N", "D66G-DYPR", "X8CZ-X76A", "C8J3-X06Z", "NGM2-XPPF", "VVQP-Z963", "FRRW-GP63"]


def test_the_first_try_counts_even_when_deleted(game_store, data):
    assert data.daily.status(DAY) == DailyStatus(DAY)
    first = play_on(hosted(data, daily_record(DAY, Player("Ana"))))
    game_store.delete(first.record.id)
    expected = DailyStatus(DAY, first.record.id, totals_of(first.record)[0], first.record.game.position.ranks[0])
    assert data.daily.status(DAY) == status_of(first.record) == expected
    assert play_on(hosted(data, daily_record(DAY, Player("Ana")))).record.assisted
    game_store.flush()
    assert data.daily.status(DAY) == expected


def test_an_abandoned_try_was_the_first(game_store, data, game_queries):
    waiting = daily_record(DAY, Player("Ana"))
    first = hosted(data, daily_record(DAY, Player("Ana")))
    game_store.flush()
    assert not hosted(data, game_queries.latest_unfinished()).record.assisted
    assert hosted(data, waiting).record.assisted
    game_store.flush()
    assert data.daily.status(DAY) == DailyStatus(DAY, first.record.id)


def test_a_friends_game_is_not_our_try(tmp_path, data):
    (path := tmp_path / "friend.json").write_bytes(played(daily_record(DAY, Player("Bran"))).to_bytes())
    dropped(data, path)
    assert data.daily.status(DAY) == DailyStatus(DAY)


def test_a_damaged_page_is_kept_aside_and_a_newer_one_left(home, game_store, told, data):
    tomorrow = DAY + timedelta(1)
    files.write_atomically(home / "daily" / f"{DAY}.day", b'{"total": "many"}')
    files.write_atomically(newer := home / "daily" / f"{tomorrow}.day", b'{"version": 2}')
    hosts = [hosted(data, daily_record(day, Player("Ana"))) for day in (DAY, tomorrow)]
    assert game_store.flush()
    assert data.daily.status(DAY).game_id == hosts[0].record.id
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [b'{"total": "many"}']
    assert newer.read_bytes() == b'{"version": 2}'
    assert sorted(("damaged" in each, "newer version" in each) for each in told()) == [(False, True), (True, False)]


def test_par_is_monarchs_score_and_is_worked_out_once_a_version(data, monkeypatch):
    asked = []

    def first_move(position, level, seed, stop):
        asked.append((position.seat, level))
        return position.legal_moves[0]

    monkeypatch.setattr(ai, "choose", first_move)
    game = daily_record(DAY, Player("Ana")).game
    while not game.is_over:
        game = game.play(game.position.legal_moves[0])
    assert data.daily.find_par(DAY) == data.daily.find_par(DAY) == game.position.scores[0].total
    assert (set(asked), len(asked)) == ({(0, "monarch"), (1, "squire")}, 48)
    assert not daily_record(DAY, Player("Ana")).assisted
    monkeypatch.setattr(daily_store, "__version__", "99")
    assert data.daily.status(DAY).par is None


def test_the_text_to_share():
    assert share_text(DailyStatus(DAY, "x", total=61, rank=1, assisted=True, par=70)).splitlines() == [
        "Kingdomino daily deal, 2026-03-02",
        "61 points, place 1 of 2",
        "The strongest computer scores 70 with these dominoes",
        "Played with help",
        f"Version {__version__}",
    ]


def test_a_finished_try_cannot_be_undone_and_is_the_days_result(data):
    host = play_on(hosted(data, daily_record(DAY, Player("Ana"))))
    assert not host.can_undo
    assert list(daily_attempts(data, DAY).values()) == [(status_of(host.record), host.record)]


@pytest.mark.parametrize("lie", [{"total": 999, "rank": 2}, {"total": 0, "rank": 1}, {"total": None}, {"game": None}])
def test_the_saved_game_is_the_truth_about_the_days_result(lie, home, data, start_copy):
    record = leave_game(home, played(daily_record(DAY, Player("Ana"))))
    files.write_atomically(home / "daily" / f"{DAY}.day", json.dumps({"game": record.id} | lie).encode())
    [(owner, (status, saved))] = daily_attempts(data, DAY).items()
    assert (data.profiles.stored().profile(owner).name, saved.id, saved.game) == ("Ana", record.id, record.game)
    assert status == start_copy().daily.status(DAY) == status_of(record)
