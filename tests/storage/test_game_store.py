import os
import shutil
from dataclasses import replace

import pytest

from game.play.setup.dynasty import next_in_dynasty, totals_of
from game.rules import Deal, DealCode, Record, Rules, Unreadable
from game.rules.notation import kingdom_rows
from game.storage import files
from game.storage.games import game_folder, import_export
from tests.games import dropped, fresh, hosted, keep, listed, play_on, played


def test_a_new_game_keeps_the_unfinished_one(game_store, data, game_queries):
    first = play_on(hosted(data, fresh()), 5)
    second = hosted(data, fresh(seed=2))
    assert game_queries.latest_unfinished() == second.record
    play_on(second)
    game_store.flush()
    assert game_queries.latest_unfinished() == first.record


def test_continue_offers_the_game_played_last_whatever_the_clock_says(home, data, start_copy, tmp_path, monkeypatch):
    records = [keep(data.game_store, played(fresh(seed=moves), moves)) for moves in (1, 2, 3)]
    last = play_on(hosted(data, records[1]), 1).record
    data.game_store.flush()
    for record, time in zip(records, (2e9, 1e9, 1.9e9), strict=True):
        os.utime(home / "games" / f"{record.id}.json", (time, time))
    assert start_copy().game_queries.latest_unfinished() == last
    monkeypatch.setenv("KINGDOMINO_HOME", str(shutil.copytree(home, tmp_path / "new", copy_function=shutil.copy)))
    assert start_copy().game_queries.latest_unfinished(quickly=True) == last


def test_continue_finds_a_game_copied_into_a_large_library(home, game_queries):
    over = played(fresh())
    for number in range(230):
        files.write_atomically(
            home / "games" / f"{number}.json", replace(over, id=str(number), started=str(number)).to_bytes()
        )
    assert game_queries.latest_unfinished() is None
    (path := home / "games" / "copied.json").write_bytes(played(fresh(seed=2), 5).to_bytes())
    os.utime(path, (1e9, 1e9))
    assert game_queries.latest_unfinished().id == "copied"


def test_a_quick_look_for_continue_needs_no_scan(game_store, game_queries, start_copy, monkeypatch):
    older = keep(game_store, played(fresh(), 1))
    game_queries.latest_unfinished()
    newer = play_on(hosted(other := start_copy(), fresh(seed=2)), 3).record
    other.game_store.flush()
    monkeypatch.delattr(game_folder.GameFolder, "stamps")
    assert game_queries.latest_unfinished(quickly=True) == newer
    game_store.delete(newer.id)
    assert game_queries.latest_unfinished(quickly=True) == older


def test_a_game_that_ended_suddenly_is_finished(game_store, game_queries):
    record = keep(game_store, played(fresh(Rules(4, sudden_end=True))))
    assert len(record.game.moves) < 96
    assert game_queries.latest_unfinished() is None


def test_a_dynasty_continues_between_its_games_and_outlives_them(game_store, game_queries):
    one = keep(game_store, played(fresh(dynasty=True)))
    assert game_queries.latest_unfinished() == one
    two = keep(game_store, next_in_dynasty(one))
    assert game_queries.dynasty_totals(two) == [totals_of(one)]
    two = keep(game_store, played(two))
    assert game_queries.latest_unfinished() == two
    three = keep(game_store, played(next_in_dynasty(two)))
    assert game_queries.latest_unfinished() is None
    game_store.delete(one.id)
    game_store.delete(two.id)
    assert game_queries.dynasty_totals(game_store.open(three.id)) == [totals_of(record) for record in (one, two, three)]
    with pytest.raises(ValueError, match="Dynasty"):
        next_in_dynasty(three)


@pytest.mark.parametrize(
    "extra", [{}, {"earlier": "x"}, {"earlier": [[10**4299, 1]]}, {"earlier": [[1]]}, {"earlier": [[1, None]]}]
)
def test_a_dynasty_that_carries_no_totals_finds_them(extra, game_store, game_queries):
    one = keep(game_store, played(fresh(dynasty=True)))
    two = Record.from_json(fresh(seed=2).to_json() | {"dynasty": {"id": one.dynasty.id, "game": 2, **extra}})
    assert two.dynasty.extra == extra
    assert game_queries.dynasty_totals(two) == [totals_of(one)]


def test_summaries_come_newest_first_and_describe_the_game(game_store, game_queries):
    old = keep(game_store, replace(played(fresh()), started="2020-01-02T10:00:00Z", assisted=True))
    new = keep(game_store, played(fresh(), 14))
    first, second = listed(game_queries)
    assert (first.id, first.finished, first.round) == (new.id, False, 2)
    assert first.totals == tuple(score.regions for score in new.game.position.scores)
    assert (second.totals, second.ranks, second.assisted) == (totals_of(old), old.game.position.ranks, True)
    assert second.kingdoms[1].split("/") == kingdom_rows(old.game.position.kingdoms[1])


def test_the_cache_saves_replays_and_can_be_lost(home, game_store, start_copy, game_queries, monkeypatch):
    monkeypatch.setattr("game.storage.games.game_queries._LARGE_SLICE", 1)
    records = [keep(game_store, played(fresh(seed=seed, dynasty=True), 20)) for seed in range(3)]
    expected, [cache] = listed(game_queries), (home / "cache").iterdir()

    def replays():
        steps = []
        assert listed(start_copy().game_queries, lambda *step: steps.append(step)) == expected
        return steps

    assert replays() == []
    cache.write_bytes(b"damaged" * 1000)
    assert replays()[-3:] == [(0, 3), (1, 3), (2, 3)]
    shutil.rmtree(cache.parent)
    assert replays()[-1] == (2, 3)
    keep(game_store, played(records[0]))
    game_store.delete(records[1].id)
    expected = listed(game_queries)
    assert {summary.id: summary.finished for summary in expected} == {records[0].id: True, records[2].id: False}
    assert replays() == []


def test_an_interrupted_listing_keeps_its_work(game_store, start_copy, game_queries, monkeypatch):
    monkeypatch.setattr("game.storage.games.game_queries._LARGE_SLICE", 1)
    for seed in range(3):
        keep(game_store, fresh(seed=seed))
    with pytest.raises(ZeroDivisionError):
        listed(game_queries, lambda done, total: 1 / (2 - done))
    steps = []
    listed(start_copy().game_queries, lambda *step: steps.append(step))
    assert steps == [(0, 1)]


def test_a_deck_is_known_once_its_opening_is_over(game_store, start_copy, data, game_queries):
    keep(game_store, played(fresh(seed=7), 4))
    keep(game_store, played(fresh(seed=8), 3))
    listed(game_queries)
    for copy in (data, start_copy()):
        assert [copy.game_queries.has_seen(DealCode(Rules(4), seed).deal) for seed in (7, 8, 9)] == [True, False, False]


def test_an_import_is_a_playable_copy(tmp_path, data):
    record = replace(played(fresh(), 6), extra={"note": "hello"})
    short = replace(record.game, deal=Deal(record.game.deal.deck[:8], record.game.deal.opening))
    (path := tmp_path / "mail.json").write_bytes(raw := replace(record, game=short, deal="0000-0000").to_bytes())
    copy = dropped(data, path)
    assert (copy.deal, copy.extra, copy.game.moves) == (None, record.extra, record.game.moves)
    assert copy.id != record.id
    assert play_on(hosted(data, copy)).record.id == copy.id
    assert path.read_bytes() == raw


def test_a_finished_game_is_imported_once(tmp_path, game_store, game_queries, data):
    own = keep(game_store, played(fresh()))
    (friends := tmp_path / "friend.json").write_bytes(played(fresh(seed=2)).to_bytes())
    for path in (import_export.export(own), friends, friends):
        dropped(data, path)
    assert (len(listed(game_queries)), [game.id for game in game_queries.results()]) == (2, [own.id])


def test_a_bad_import_says_why_and_keeps_nothing(tmp_path, game_queries, data):
    (path := tmp_path / "photo.json").write_bytes(b"\x89PNG")
    with pytest.raises(Unreadable, match="a picture"):
        dropped(data, path)
    assert listed(game_queries) == []
    assert path.exists()


def test_exports_never_overwrite(tmp_path):
    records = [played(record := fresh(), 1), played(record, 2)]
    paths = [import_export.export(record, tmp_path / "ș x") for record in records]
    assert [Record.from_bytes(path.read_bytes()) for path in paths] == records


def test_other_files_in_the_folder_are_left_alone(home, told, game_queries):
    for name in ("._game.json", "notes.txt", "folder.json/inside"):
        files.write_atomically(home / "games" / name, b"x")
    assert listed(game_queries) == []
    assert told() == []


def test_old_half_written_files_are_swept(home, start_copy):
    for name in ("old.part", "new.part"):
        files.write_atomically(home / "scratch" / name, b"x")
    os.utime(home / "scratch" / "old.part", (1e9, 1e9))
    start_copy().game_store.flush()
    assert [path.name for path in (home / "scratch").iterdir()] == ["new.part"]


def test_continue_does_not_offer_a_game_that_was_left_several_games_ago(data, game_store, game_queries):
    left, offered = play_on(hosted(data, fresh()), 3).record, []
    for seed in (2, 3):
        keep(game_store, played(hosted(data, fresh(seed=seed)).record))
        offered.append(game_queries.latest_unfinished())
    assert offered == [left, None]
