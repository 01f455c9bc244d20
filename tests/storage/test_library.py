import os
import shutil
from dataclasses import replace

import pytest

from game.play.dynasty import next_in_dynasty, totals_of
from game.rules import Deal, DealCode, Dynasty, Record, Rules, Unreadable
from game.rules.notation import kingdom_rows
from game.storage import files, game_folder, sharing
from tests.games import fresh, keep, play_on, played


def test_a_new_game_keeps_the_unfinished_one(library, data, catalogue):
    first = play_on(data.host(fresh()), 5)
    second = data.host(fresh(seed=2))
    assert catalogue.latest_unfinished() == second.record
    play_on(second)
    library.flush()
    assert catalogue.latest_unfinished() == first.record


def test_continue_offers_the_game_played_last(home, library, catalogue):
    records = [keep(library, played(fresh(), moves)) for moves in (1, 2, 3)]
    for record, time in zip(records, (2e9, 2.1e9, 1.9e9), strict=True):
        os.utime(home / "games" / f"{record.id}.json", (time, time))
    assert catalogue.latest_unfinished() == records[1]


def test_continue_needs_no_scan_of_a_large_library(home, library, start_copy, monkeypatch, catalogue):
    monkeypatch.setattr(game_folder, "LARGE", 1)
    older, newer = keep(library, played(fresh(), 1)), keep(library, played(fresh(), 2))
    catalogue.latest_unfinished()
    with monkeypatch.context() as patch:
        patch.delattr(game_folder.GameFolder, "stamps")
        older = keep(start_copy().library, played(older, 1))
        assert catalogue.latest_unfinished() == older
        library.delete(older.id)
        assert catalogue.latest_unfinished() == newer
    (home / "cache" / "recent.cache").write_bytes(b"[3]")
    assert catalogue.latest_unfinished() == newer


def test_a_game_that_ended_suddenly_is_finished(library, catalogue):
    record = keep(library, played(fresh(Rules(4, sudden_end=True))))
    assert len(record.game.moves) < 96
    assert catalogue.latest_unfinished() is None


def test_a_dynasty_continues_between_its_games_and_outlives_them(library, catalogue):
    one = keep(library, played(fresh(dynasty=True)))
    assert catalogue.latest_unfinished() == one
    two = keep(library, next_in_dynasty(one))
    assert catalogue.dynasty_totals(two) == [totals_of(one)]
    two = keep(library, played(two))
    assert catalogue.latest_unfinished() == two
    three = keep(library, played(next_in_dynasty(two)))
    assert catalogue.latest_unfinished() is None
    library.delete(one.id)
    library.delete(two.id)
    assert catalogue.dynasty_totals(library.open(three.id)) == [totals_of(record) for record in (one, two, three)]
    with pytest.raises(ValueError, match="Dynasty"):
        next_in_dynasty(three)


@pytest.mark.parametrize("extra", [{}, {"earlier": "x"}, {"earlier": [[1]]}, {"earlier": [[1, None]]}])
def test_a_dynasty_that_carries_no_totals_finds_them(extra, library, catalogue):
    one = keep(library, played(fresh(dynasty=True)))
    two = replace(fresh(seed=2), dynasty=Dynasty(one.dynasty.id, 2, extra))
    assert catalogue.dynasty_totals(two) == [totals_of(one)]


def test_summaries_come_newest_first_and_describe_the_game(library, catalogue):
    old = keep(library, replace(played(fresh()), started="2020-01-02T10:00:00Z", assisted=True))
    new = keep(library, played(fresh(), 14))
    first, second = catalogue.summaries()
    assert (first.id, first.finished, first.round) == (new.id, False, 2)
    assert first.totals == tuple(score.regions for score in new.game.position.scores)
    assert (second.totals, second.ranks, second.assisted) == (totals_of(old), old.game.position.ranks, True)
    assert list(second.kingdoms[1]) == kingdom_rows(old.game.position.kingdoms[1])


def test_the_cache_saves_replays_and_can_be_lost(home, library, start_copy, catalogue):
    records = [keep(library, played(fresh(seed=seed, dynasty=True), 20)) for seed in range(3)]
    cache, expected = home / "cache" / "summaries.cache", catalogue.summaries()

    def replays():
        steps = []
        assert start_copy().catalogue.summaries(lambda *step: steps.append(step)) == expected
        return steps

    assert replays() == []
    cache.write_bytes(cache.read_bytes().replace(b"Ana", b"Eva"))
    assert replays() == [(0, 3), (1, 3), (2, 3)]
    shutil.rmtree(cache.parent)
    assert len(replays()) == 3
    keep(library, played(records[0]))
    library.delete(records[1].id)
    expected = catalogue.summaries()
    assert {summary.id: summary.finished for summary in expected} == {records[0].id: True, records[2].id: False}
    assert replays() == []


def test_an_interrupted_listing_keeps_its_work(library, start_copy, catalogue):
    for seed in range(3):
        keep(library, fresh(seed=seed))
    with pytest.raises(ZeroDivisionError):
        catalogue.summaries(lambda done, total: 1 / (2 - done))
    steps = []
    start_copy().catalogue.summaries(lambda *step: steps.append(step))
    assert steps == [(0, 1)]


def test_a_deck_is_known_once_its_opening_is_over(library, start_copy, data, catalogue):
    keep(library, played(fresh(seed=7), 4))
    keep(library, played(fresh(seed=8), 3))
    catalogue.summaries()
    for copy in (data, start_copy()):
        assert [copy.catalogue.has_played(DealCode(Rules(4), seed)) for seed in (7, 8, 9)] == [True, False, False]


def test_an_import_is_a_playable_copy(tmp_path, library, data):
    record = replace(played(fresh(), 6), extra={"note": "hello"})
    short = replace(record.game, deal=Deal(record.game.deal.deck[:8], record.game.deal.opening))
    (path := tmp_path / "mail.json").write_bytes(raw := replace(record, game=short, deal="0000-0000").to_bytes())
    copy = sharing.import_file(library, path)
    assert (copy.deal, copy.extra, copy.game.moves) == (None, record.extra, record.game.moves)
    assert copy.id != record.id
    assert play_on(data.host(copy)).record.id == copy.id
    assert path.read_bytes() == raw


def test_a_finished_game_is_imported_once(tmp_path, library, catalogue):
    own = keep(library, played(fresh()))
    (friends := tmp_path / "friend.json").write_bytes(played(fresh(seed=2)).to_bytes())
    for path in (sharing.export(own), friends, friends):
        sharing.import_file(library, path)
    assert len(catalogue.summaries()) == 2


def test_a_bad_import_says_why_and_keeps_nothing(tmp_path, library, catalogue):
    (path := tmp_path / "photo.json").write_bytes(b"\x89PNG")
    with pytest.raises(Unreadable, match="not valid JSON"):
        sharing.import_file(library, path)
    assert catalogue.summaries() == []
    assert path.exists()


def test_exports_never_overwrite(tmp_path):
    records = [played(record := fresh(), 1), played(record, 2)]
    paths = [sharing.export(record, tmp_path / "ș x") for record in records]
    assert [Record.from_bytes(path.read_bytes()) for path in paths] == records


def test_other_files_in_the_folder_are_left_alone(home, told, catalogue):
    for name in ("._game.json", "notes.txt", "folder.json/inside"):
        files.write_atomically(home / "games" / name, b"x")
    assert catalogue.summaries() == []
    assert told() == []


def test_old_half_written_files_are_swept(home, library):
    for name in ("old.part", "new.part"):
        files.write_atomically(home / "scratch" / name, b"x")
    os.utime(home / "scratch" / "old.part", (1e9, 1e9))
    library.flush()
    assert [path.name for path in (home / "scratch").iterdir()] == ["new.part"]
