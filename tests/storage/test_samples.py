"""Files as each released format wrote them. They must open for ever, so add samples and never change one."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from game.play.setup.game_copies import code_of
from game.play.setup.new_game import Setup
from game.progress.daily import daily_deal, daily_store
from game.rules import Player, Rules
from game.storage import files
from game.storage.settings import Settings

SAMPLES = Path(__file__).parents[1] / "samples"
PLAYERS = (Player("Ștefan", "human", "green", head_start=5), Player("Bran", "knight", "red"))


def install(sample, path):
    files.write_atomically(path, raw := (SAMPLES / sample).read_bytes())
    return raw


def test_a_version_1_game(home, game_queries):
    raw = install("game-1.json", home / "games" / "20261225-043014-98b889f3.json")
    record = game_queries.latest_unfinished()
    assert (record.players, record.assisted, record.game.position.ranks) == (PLAYERS, True, (1, 2))
    assert game_queries.dynasty_totals(record) == [(17, 19), (29, 24)]
    assert str(code_of(record)) == "6295-8A4A"
    assert record.to_bytes() == raw


def test_a_version_1_game_with_giants_and_quests(home, game_store, game_queries):
    raw = install("game-1-giants.json", home / "games" / "20261225-150512-4c1d07e9.json")
    [summary] = game_queries.results()
    record = game_store.open(summary.id)
    assert (summary.rules, summary.totals) == (record.game.rules, (37, 13, 45, 31, 19))
    assert [score.quests for score in record.game.position.scores] == [10, 0, 10, 20, 10]
    assert str(code_of(record)) == "0000-5BR0-0MCR"
    assert record.to_bytes() == raw


def test_a_version_1_game_with_treasures(home, game_store, game_queries):
    raw = install("game-1-treasures.json", home / "games" / "20261231-070000-5e1f09aa.json")
    [summary] = game_queries.results()
    record = game_store.open(summary.id)
    assert (summary.rules, summary.totals) == (Rules(2, treasures=True), (64, 62))
    assert [[each.gem.value for each in kingdom.gems] for kingdom in record.game.position.kingdoms] == [
        ["red", "yellow", "pink"],
        ["green"],
    ]
    assert str(code_of(record)) == "0000-1ZYG-0000-0019"
    assert record.to_bytes() == raw


def test_version_1_settings(home, notices):
    install("settings-1.conf", home / "settings.conf")
    setup = Setup(PLAYERS, Rules(2, harmony=False), dynasty=True)
    expected = Settings("ro", volume=40, motion="fast", window=(1600, 900), last_setup=setup, live_scores=False)
    assert Settings.load(notices) == replace(expected, to_import={})


def test_a_version_1_daily_page(home, data, monkeypatch):
    install("daily-1.day", home / "daily" / "2026-03-02.day")
    monkeypatch.setattr(daily_store, "__version__", "1.0.0")
    day = date(2026, 3, 2)
    assert data.daily.status(day) == daily_deal.DailyStatus(day, "daily-20261225-043014-6199778c", 30, 1, par=74)


def test_a_version_1_list_of_games_played(home, game_store):
    install("played-1.list", home / "played.list")
    assert game_store.played.latest_first() == ["20261225-043014-98b889f3", "daily-20261225-043014-6199778c"]
