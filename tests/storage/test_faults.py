"""Whatever goes wrong around it, nobody loses a game."""

import errno
import json
import os
import subprocess
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.play.player_names import MAX_NAME, names_of
from game.rules import Player, Record
from game.storage import files, log, writer_thread
from game.storage.games import import_export
from game.storage.no_disk_on_window_thread import disk_forbidden
from game.storage.settings import Settings
from tests.games import dropped, fresh, hosted, keep, listed, play_on, played

ROOT = Path(__file__).parents[2]

# Dies without any clean-up, just before the named step of saving the eleventh move.
DYING = """
import os, sys
from game.player_data import PlayerData
from game.storage.user_notices import Notices
from tests.games import fresh, hosted, play_on
data = PlayerData(Notices())
game_store = data.game_store
host = play_on(hosted(data, fresh()), 10)
game_store.flush()
from game.storage import files
owner, step = {"fsync": (os, "fsync"), "replace": (files, "_replace"), "after": (files, "_sync_folder")}[sys.argv[1]]
setattr(owner, step, lambda *_: os._exit(9))
play_on(host, 1)
game_store.flush()
"""


@pytest.mark.parametrize(("step", "moves"), [("fsync", 10), ("replace", 10), ("after", 11)])
def test_a_kill_loses_at_most_the_move_in_hand(step, moves, home, game_store, told, game_queries):
    assert subprocess.run([sys.executable, "-c", DYING, step], cwd=ROOT, check=False).returncode == 9
    [path] = (home / "games").iterdir()
    record = game_queries.latest_unfinished()
    assert len(record.game.moves) == moves
    assert game_store.claim(record).id == path.stem, "a dead copy holds no game"
    assert told() == []


@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "Nothing can be saved")])
def test_play_goes_on_when_the_disk_refuses(code, words, home, game_store, told, monkeypatch, data, game_queries):
    host = play_on(hosted(data, fresh()), 6)
    game_store.flush()
    [path] = (home / "games").iterdir()
    good = path.read_bytes()

    def refuse(_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        play_on(host, 6)
        Settings.load(game_store._notices).remember(Player("Ana"))
        writer_thread.wait()
        assert not game_store.flush()
        assert path.read_bytes() == good
        assert game_queries.latest_unfinished() == host.record
        assert [summary.round for summary in listed(game_queries)] == [host.record.game.position.round]
        [notice] = told()
        assert words in notice
    assert game_store.flush(), "the save is tried again"
    assert Record.from_bytes(path.read_bytes()) == host.record
    assert list((home / "scratch").iterdir()) == []


def test_play_goes_on_with_no_folder_at_all(home, game_store, notices, told, data):
    home.write_text("in the way")
    settings = Settings.load(notices)
    host = play_on(hosted(data, fresh()))
    settings.remember(Player("Ana"))
    writer_thread.wait()
    assert not game_store.flush()
    assert game_store.open(host.record.id).game.is_over
    assert len(told()) == 1
    assert log.log_message("lost") is None


@pytest.mark.parametrize(
    "spoil",
    [lambda raw: b"", lambda raw: raw[:-30], lambda raw: bytes(len(raw)), lambda raw: raw.replace(b"pick", b"pack")],
    ids=["empty", "cut", "zeroed", "altered"],
)
def test_a_damaged_save_is_kept_aside(spoil, home, game_store, told, game_queries):
    good = keep(game_store, played(fresh(), 5))
    damaged = spoil(good.to_bytes())
    for _ in range(2):
        (home / "games" / "spoilt.json").write_bytes(damaged)
        assert [summary.id for summary in listed(game_queries)] == [good.id]
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [damaged, damaged]
    assert list(home.rglob("*.json")) == [home / "games" / f"{good.id}.json"]
    [notice] = told()
    assert str(home / "damaged") in notice


def test_continue_passes_over_a_damaged_save(home, game_store, told, game_queries):
    good = keep(game_store, played(fresh(), 5))
    (home / "games" / "spoilt.json").write_bytes(b"{")
    assert game_queries.latest_unfinished() == good
    assert "damaged" in told()[0]


@pytest.mark.parametrize(("text", "volume"), [('{"volume": 5', 70), ("[]", 70), ('{"volume": 5, "motion": 3}', 5)])
def test_damaged_settings_are_kept_aside(text, volume, home, notices, told):
    home.mkdir()
    (home / "settings.conf").write_text(text)
    assert replace(Settings.load(notices), to_import=None) == Settings(volume=volume)
    writer_thread.wait()
    assert [path.read_text() for path in (home / "damaged").iterdir()] == [text]
    assert "damaged" in told()[0]
    assert replace(Settings.load(notices), to_import=None) == Settings(volume=volume)


@pytest.mark.parametrize("novelty", [{"version": 2}, {"rules": {"dragons": True}}])
def test_a_newer_save_is_left_untouched(novelty, home, game_store, told, data, game_queries):
    path, raw = home / "games" / "newer.json", json.dumps(fresh().to_json() | novelty).encode()
    files.write_atomically(path, raw)
    assert game_queries.latest_unfinished() is None
    assert listed(game_queries) == []
    play_on(hosted(data, replace(fresh(), id="newer")), 2)
    game_store.flush()
    assert path.read_bytes() == raw
    [notice] = told()
    assert "newer version" in notice


def test_newer_settings_are_left_untouched(home, notices, told):
    files.write_atomically(home / "settings.conf", raw := b'{"version": 3, "volume": "loud"}')
    settings = Settings.load(notices)
    settings.muted = True
    settings.save()
    writer_thread.wait()
    assert (home / "settings.conf").read_bytes() == raw
    assert "newer version" in told()[0]


def test_two_copies_never_overwrite_each_other(game_store, start_copy, data):
    first = play_on(hosted(data, fresh()), 4)
    game_store.flush()
    other = start_copy()
    second = play_on(hosted(other, other.game_queries.latest_unfinished()), 7)
    play_on(first, 1)
    game_store.flush()
    other.game_store.flush()
    assert [len(other.game_store.open(host.record.id).game.moves) for host in (first, second)] == [5, 11]


def test_a_stale_menu_does_not_wind_back_a_game(game_store, start_copy, data):
    on_the_menu = keep(game_store, played(fresh(), 4))
    other = start_copy()
    assert play_on(hosted(other, on_the_menu), 6).record.id == on_the_menu.id
    other.game_store.close()
    for _ in range(2):
        assert hosted(data, on_the_menu).record.id != on_the_menu.id
    game_store.flush()
    assert len(game_store.open(on_the_menu.id).game.moves) == 10


def test_a_record_from_notepad_opens_in_the_games_folder(home, game_store, data, game_queries):
    record = played(fresh(), 9)
    text = json.dumps(record.to_json(), indent="\t").replace("pick ", " Pick  ").replace("\n", "\r\n")
    files.write_atomically(home / "games" / "Jocul meu ș (2).json", text.encode("utf-16"))
    host = play_on(hosted(data, game_queries.latest_unfinished()), 1)
    game_store.flush()
    assert host.record.game.until(9) == record.game
    assert [path.name for path in (home / "games").iterdir()] == ["Jocul meu ș (2).json"]


@pytest.mark.parametrize(
    "text",
    ["../../up", "..\\up", "/up", "{0} {x} %s", "\x1b[2J\x00\n\u202e", "👑", "\ud83d", "W" * 5000, ""],
    ids=range(9),
)
def test_a_name_is_only_ever_text(text, home, tmp_path, game_store, told, data, game_queries):
    record = replace(fresh(players=(Player(text), Player("Bran"))), id=text, started=text, daily=text)
    if text:
        game_store.save(record)
    host = play_on(hosted(data, record), 3)
    assert game_store.flush()
    assert game_store.open(host.record.id).players[0].name == text
    assert names_of(host.record.players)[0].isprintable()
    assert 0 < len(names_of(host.record.players)[0]) <= MAX_NAME
    assert import_export.export(record).parent == home / "exports"
    assert import_export.save_picture(record, b"png").parent == home / "pictures"
    assert {path.parent for path in tmp_path.rglob("*") if path.suffix in (".json", ".kingdomino")} == {
        home / "games",
        home / "exports",
    }
    assert {summary.players[0].name for summary in listed(game_queries)} == {text}
    assert told() == []


def test_an_exception_is_logged(home):
    try:
        raise RuntimeError("ș \x1b[2J \ud83d")
    except RuntimeError as error:
        path = log.log_exception(error)
    assert path.is_relative_to(home)
    assert "RuntimeError: ș \\x1b[2J \\ud83d" in path.read_text(encoding="utf-8")
    assert "test_an_exception_is_logged" in path.read_text(encoding="utf-8")


def test_the_log_stays_small(home):
    for _ in range(4):
        path = log.log_message("x" * (log.MAX_LOG_BYTES // 2))
    assert len(list(path.parent.iterdir())) == 2
    assert path.stat().st_size < log.MAX_LOG_BYTES + 1000


def test_the_game_is_saved_when_an_exception_ends_the_program(home, game_queries):
    script = DYING.partition("game_store.flush()")[0] + "raise RuntimeError"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=False).returncode == 1
    assert len(game_queries.latest_unfinished().game.moves) == 10


def test_a_game_is_locked_until_the_copy_that_claimed_it_closes(home, game_store, start_copy):
    record, other = game_store.claim(fresh()), start_copy().game_store
    assert other.claim(record).id != record.id
    game_store.close()
    assert other.claim(record).id == record.id
    other.close()
    assert list((home / "locks").iterdir()) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda raw: raw.replace(b"Ana", "Ştefan".encode("cp1250")), "UTF-8"),
        (lambda raw: raw.replace(b"harmony", b"harmonny"), '"harmonny" is not a rule. It may be a slip'),
    ],
)
def test_a_save_that_its_owner_can_mend_is_named_with_its_cause_and_left(spoil, cause, home, game_queries, told):
    files.write_atomically(path := home / "games" / "mine.json", raw := spoil(fresh().to_bytes()))
    assert listed(game_queries) == []
    [notice] = told()
    assert ("mine.json" in notice, cause in notice, path.read_bytes()) == (True, True, raw)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no such files")
def test_a_pipe_is_refused_and_never_waited_for(home, data, notices, told):
    home.mkdir(exist_ok=True)
    os.mkfifo(pipe := home / "settings.conf")
    with pytest.raises(OSError, match="not an ordinary file"):
        dropped(data, pipe)
    assert Settings.load(notices) == Settings()


def test_settings_are_never_written_too_large_to_read(home, notices, told):
    files.write_atomically(
        home / "settings.conf", json.dumps({"junk": [[[0]]] * 120_000}, separators=(",", ":")).encode()
    )
    settings = Settings.load(notices)
    settings.volume = 5
    settings.save()
    writer_thread.wait()
    assert (Settings.load(notices).volume, told()) == (5, [])


def test_a_mac_is_told_to_empty_its_drives_cache(home, monkeypatch):
    asked = []
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _file, what: asked.append(what))
    )
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    files.write_atomically(home / "file", b"x")
    assert set(asked) == {51}


def test_the_file_primitives_refuse_the_windows_thread_and_no_other(home, game_store, game_queries):
    files.write_atomically(path := home / "note", b"old")
    waits = (
        partial(files.read_bytes, path),
        partial(files.write_atomically, path, b"new"),
        partial(files.append, path, b"new"),
        partial(files.move_to_damaged, path),
        writer_thread.wait,
        game_store.flush,
        game_queries.results,
    )
    with disk_forbidden():
        for wait in waits:
            with pytest.raises(AssertionError, match="must not wait"):
                wait()
        assert writer_thread.later(partial(files.read_bytes, path)).result() == b"old"
    assert files.read_bytes(path) == b"old"
