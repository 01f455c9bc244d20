import os
import shutil
from dataclasses import replace

import pytest

from game.play.dynasty import next_in_dynasty, totals_of
from game.rules import Deal, DealCode, Record, Rules, Unreadable
from game.rules.notation import kingdom_rows
from game.storage import files, game_folder, sharing
from tests.games import dropped, fresh, hosted, keep, listed, play_on, played


def test_a_new_game_keeps_the_unfinished_one(library, data, catalogue):
    first = play_on(hosted(data, fresh()), 5)
    second = hosted(data, fresh(seed=2))
    assert catalogue.latest_unfinished() == second.record
    play_on(second)
    library.flush()
    assert catalogue.latest_unfinished() == first.record


def test_continue_offers_the_game_played_last_whatever_the_clock_says(home, data, start_copy, tmp_path, monkeypatch):
    records = [keep(data.library, played(fresh(seed=moves), moves)) for moves in (1, 2, 3)]
    last = play_on(hosted(data, records[1]), 1).record
    data.library.flush()
    for record, time in zip(records, (2e9, 1e9, 1.9e9), strict=True):
        os.utime(home / "games" / f"{record.id}.json", (time, time))
    assert start_copy().catalogue.latest_unfinished() == last
    monkeypatch.setenv("KINGDOMINO_HOME", str(shutil.copytree(home, tmp_path / "new", copy_function=shutil.copy)))
    assert start_copy().catalogue.latest_unfinished(quickly=True) == last


def test_continue_finds_a_game_copied_into_a_large_library(home, catalogue):
    over = played(fresh())
    for number in range(230):
        files.write_atomically(
            home / "games" / f"{number}.json", replace(over, id=str(number), started=str(number)).to_bytes()
        )
    assert catalogue.latest_unfinished() is None
    (path := home / "games" / "copied.json").write_bytes(played(fresh(seed=2), 5).to_bytes())
    os.utime(path, (1e9, 1e9))
    assert catalogue.latest_unfinished().id == "copied"


def test_a_quick_look_for_continue_needs_no_scan(library, catalogue, start_copy, monkeypatch):
    older = keep(library, played(fresh(), 1))
    catalogue.latest_unfinished()
    monkeypatch.delattr(game_folder.GameFolder, "stamps")
    newer = play_on(hosted(other := start_copy(), fresh(seed=2)), 3).record
    other.library.flush()
    assert catalogue.latest_unfinished(quickly=True) == newer
    library.delete(newer.id)
    assert catalogue.latest_unfinished(quickly=True) == older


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


@pytest.mark.parametrize(
    "extra", [{}, {"earlier": "x"}, {"earlier": [[10**4299, 1]]}, {"earlier": [[1]]}, {"earlier": [[1, None]]}]
)
def test_a_dynasty_that_carries_no_totals_finds_them(extra, library, catalogue):
    one = keep(library, played(fresh(dynasty=True)))
    two = Record.from_json(fresh(seed=2).to_json() | {"dynasty": {"id": one.dynasty.id, "game": 2, **extra}})
    assert two.dynasty.extra == extra
    assert catalogue.dynasty_totals(two) == [totals_of(one)]


def test_summaries_come_newest_first_and_describe_the_game(library, catalogue):
    old = keep(library, replace(played(fresh()), started="2020-01-02T10:00:00Z", assisted=True))
    new = keep(library, played(fresh(), 14))
    first, second = listed(catalogue)
    assert (first.id, first.finished, first.round) == (new.id, False, 2)
    assert first.totals == tuple(score.regions for score in new.game.position.scores)
    assert (second.totals, second.ranks, second.assisted) == (totals_of(old), old.game.position.ranks, True)
    assert second.kingdoms[1].split("/") == kingdom_rows(old.game.position.kingdoms[1])


def test_the_cache_saves_replays_and_can_be_lost(home, library, start_copy, catalogue):
    records = [keep(library, played(fresh(seed=seed, dynasty=True), 20)) for seed in range(3)]
    expected, [cache] = listed(catalogue), (home / "cache").iterdir()

    def replays():
        steps = []
        assert listed(start_copy().catalogue, lambda *step: steps.append(step)) == expected
        return steps

    assert replays() == []
    cache.write_bytes(b"damaged" * 1000)
    assert replays()[-3:] == [(0, 3), (1, 3), (2, 3)]
    shutil.rmtree(cache.parent)
    assert replays()[-1] == (2, 3)
    keep(library, played(records[0]))
    library.delete(records[1].id)
    expected = listed(catalogue)
    assert {summary.id: summary.finished for summary in expected} == {records[0].id: True, records[2].id: False}
    assert replays() == []


def test_an_interrupted_listing_keeps_its_work(library, start_copy, catalogue):
    for seed in range(3):
        keep(library, fresh(seed=seed))
    with pytest.raises(ZeroDivisionError):
        listed(catalogue, lambda done, total: 1 / (2 - done))
    steps = []
    listed(start_copy().catalogue, lambda *step: steps.append(step))
    assert steps == [(0, 1)]


def test_a_deck_is_known_once_its_opening_is_over(library, start_copy, data, catalogue):
    keep(library, played(fresh(seed=7), 4))
    keep(library, played(fresh(seed=8), 3))
    listed(catalogue)
    for copy in (data, start_copy()):
        assert [copy.catalogue.has_seen(DealCode(Rules(4), seed).deal) for seed in (7, 8, 9)] == [True, False, False]


def test_an_import_is_a_playable_copy(tmp_path, data):
    record = replace(played(fresh(), 6), extra={"note": "hello"})
    short = replace(record.game, deal=Deal(record.game.deal.deck[:8], record.game.deal.opening))
    (path := tmp_path / "mail.json").write_bytes(raw := replace(record, game=short, deal="0000-0000").to_bytes())
    copy = dropped(data, path)
    assert (copy.deal, copy.extra, copy.game.moves) == (None, record.extra, record.game.moves)
    assert copy.id != record.id
    assert play_on(hosted(data, copy)).record.id == copy.id
    assert path.read_bytes() == raw


def test_a_finished_game_is_imported_once(tmp_path, library, catalogue, data):
    own = keep(library, played(fresh()))
    (friends := tmp_path / "friend.json").write_bytes(played(fresh(seed=2)).to_bytes())
    for path in (sharing.export(own), friends, friends):
        dropped(data, path)
    assert (len(listed(catalogue)), [game.id for game in catalogue.results()]) == (2, [own.id])


def test_a_bad_import_says_why_and_keeps_nothing(tmp_path, catalogue, data):
    (path := tmp_path / "photo.json").write_bytes(b"\x89PNG")
    with pytest.raises(Unreadable, match="a picture"):
        dropped(data, path)
    assert listed(catalogue) == []
    assert path.exists()


def test_exports_never_overwrite(tmp_path):
    records = [played(record := fresh(), 1), played(record, 2)]
    paths = [sharing.export(record, tmp_path / "ș x") for record in records]
    assert [Record.from_bytes(path.read_bytes()) for path in paths] == records


def test_other_files_in_the_folder_are_left_alone(home, told, catalogue):
    for name in ("._game.json", "notes.txt", "folder.json/inside"):
        files.write_atomically(home / "games" / name, b"x")
    assert listed(catalogue) == []
    assert told() == []


def test_old_half_written_files_are_swept(home, start_copy):
    for name in ("old.part", "new.part"):
        files.write_atomically(home / "scratch" / name, b"x")
    os.utime(home / "scratch" / "old.part", (1e9, 1e9))
    start_copy().library.flush()
    assert [path.name for path in (home / "scratch").iterdir()] == ["new.part"]
