"""Every stored format goes through damage, a newer version, a version upgrade and a failed write.

The game record has a reader of its own, and `test_faults.py` puts it through the same troubles.
"""

import errno
import json
import os
import re
import sys
import threading
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pytest

import game
from game.coach.review import review_file
from game.net.client import saved_seat_file
from game.net.server import table_store
from game.rules import Unreadable
from game.rules.errors import TooNew
from game.storage import fact_store, json_file, settings, writer_thread
from game.storage.files import write_atomically
from game.storage.games import recently_played
from game.storage.games.save_queue import RETRY_SECONDS
from game.storage.json_file import FileFormat, JsonFile
from tests.games import fresh, keep, listed, played

SAMPLES = Path(__file__).parents[1] / "samples"


class Stored(NamedTuple):
    format: FileFormat
    sample: str
    change: Callable
    replaces: bool = False  # The game uses `load` and `write` for it, in place of `read` and `update`.


FORMATS = [
    Stored(settings.FORMAT, "settings-1.conf", lambda old: replace(old, volume=3)),
    Stored(recently_played.FORMAT, "played-1.list", lambda ids: ["new", *ids]),
    Stored(settings.FORMAT, "settings-2.conf", lambda old: replace(old, volume=3)),
    Stored(settings.SECRETS_FORMAT, "secrets-1.conf", lambda _server: "wss://example.org/#new"),
    Stored(fact_store.FORMAT, "facts-1.facts", lambda old: old[:1], replaces=True),
    Stored(review_file.FORMAT, "review-1.review", lambda old: old._replace(coach=99), replaces=True),
    Stored(saved_seat_file.FORMAT, "seat-1.ticket", lambda old: replace(old, undos=9), replaces=True),
    Stored(table_store.KEY_FORMAT, "server-1.key", lambda _key: "NEW", replaces=True),
    Stored(table_store.TABLE_FORMAT, "table-1.table", lambda old: old._replace(writing="new"), replaces=True),
]


def sample_value(format, sample):
    return JsonFile(SAMPLES / sample, format).load()


class Case:
    """One format's sample, installed in the data folder."""

    def __init__(self, stored, home, notices, told):
        self.stored, self.home, self.told, self._notices = stored, home, told, notices
        self.path, self.raw = home / stored.sample, (SAMPLES / stored.sample).read_bytes()
        self.value = sample_value(stored.format, stored.sample)
        self.changed = stored.change(self.value)
        assert self.changed != self.value
        self.install(self.raw)

    def install(self, raw):
        write_atomically(self.path, raw)
        return raw

    def install_with(self, **keys):
        return self.install(json.dumps(json.loads(self.raw) | keys).encode())

    def file(self, format=None):
        return JsonFile(self.path, format or self.stored.format, self._notices)

    def save_change(self, format=None):
        if self.stored.replaces:
            self.file(format).write(self.changed)
        else:
            self.file(format).update(self.stored.change)

    @property
    def set_aside(self):
        return [path.read_bytes() for path in self.home.glob("damaged/*")]


@contextmanager
def full_disk():
    def refuse(_handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield


def damage(case):
    damaged = case.install(case.raw[: len(case.raw) // 2])
    with pytest.raises(Unreadable, match="not valid JSON"):
        case.file().load()
    case.save_change()
    assert case.set_aside == ([] if case.stored.format.is_cache else [damaged])
    if case.stored.replaces:
        assert case.file().load() == case.changed
    else:
        assert case.file().load() == case.stored.change(case.stored.format.parse({}))
        [notice] = case.told()
        assert "damaged" in notice and str(case.home / "damaged") in notice


def newer_version(case):
    newer = case.install_with(version=case.stored.format.version + 1)
    with pytest.raises(TooNew):
        case.file().load()
    if case.stored.replaces:
        with pytest.raises(OSError, match="newer version"):
            case.save_change()
    else:
        case.save_change()
        json_file.retry_failed_writes()
        [notice] = case.told()
        assert "newer version" in notice and case.path.name in notice
    assert (case.path.read_bytes(), case.set_aside) == (newer, [])


def version_upgrade(case):
    """A made-up next version moves every key into an object."""
    old = case.stored.format
    upgraded = replace(
        old,
        migrations=(*old.migrations, lambda data: {"moved": data}),
        parse=lambda data: old.parse(data.get("moved", {})),
        dump=lambda value: {"moved": old.dump(value)},
    )
    assert (case.file(upgraded).load(), case.path.read_bytes()) == (case.value, case.raw)
    case.save_change(upgraded)
    written = json.loads(case.path.read_bytes())
    assert (list(written), written["version"]) == (["format", "version", "moved"], old.version + 1)
    assert (case.file(upgraded).load(), case.told()) == (case.changed, [])


def failed_write(case):
    with full_disk():
        if case.stored.replaces:
            with pytest.raises(OSError, match="space"):
                case.save_change()
        else:
            case.save_change()
            json_file.retry_failed_writes()
            assert case.file().read() == case.changed
            [notice] = case.told()
            assert "disk is full" in notice
        assert case.path.read_bytes() == case.raw
    case.save_change() if case.stored.replaces else json_file.retry_failed_writes()
    assert (case.file().load(), json_file.has_failed_writes()) == (case.changed, False)


def unknown_keys(case):
    case.install_with(added_later={"a": [1]})
    case.save_change()
    assert json.loads(case.path.read_bytes())["added_later"] == {"a": [1]}
    assert case.file().load() == case.changed
    if sys.platform != "win32" and case.stored.format.private:
        assert case.path.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("scenario", [damage, newer_version, version_upgrade, failed_write, unknown_keys])
@pytest.mark.parametrize("stored", FORMATS, ids=lambda stored: stored.sample)
def test_every_format(stored, scenario, home, notices, told):
    scenario(Case(stored, home, notices, told))


def test_no_format_is_missing_from_the_list():
    sources = (path.read_text("utf-8") for path in Path(game.__file__).parent.rglob("*.py"))
    named = {name for text in sources for name in re.findall(r'FileFormat\(\s*"([^"]+)"', text)}
    assert named == {stored.format.name for stored in FORMATS}


def test_unknown_keys_inside_a_list_stay_with_their_entry(home):
    entries = [{"name": "Ana", "pet": "cat"}, {"Name": "Bran", "pet": "dog"}]
    write_atomically(path := home / "settings.conf", json.dumps({"last_setup": {"players": entries}}).encode())
    JsonFile(path, settings.FORMAT).update(
        lambda old: replace(old, last_setup=replace(old.last_setup, players=old.last_setup.players[::-1]))
    )
    written = json.loads(path.read_bytes())["last_setup"]["players"]
    assert [(each["name"], each["pet"], "Name" in each) for each in written] == [
        ("Bran", "dog", False),
        ("Ana", "cat", False),
    ]


def test_reading_a_damaged_file_leaves_the_writing_to_the_writer_thread(home, notices, told):
    write_atomically(path := home / "played.list", b"{")
    writer_thread.later((resume := threading.Event()).wait)
    try:
        assert (JsonFile(path, recently_played.FORMAT, notices).read(), path.exists()) == ([], True)
    finally:
        resume.set()
    writer_thread.wait()
    assert (path.exists(), "played.list was damaged" in told()[0]) == (False, True)


def test_each_damaged_file_is_named(home, notices, told):
    for name in ("one.list", "two.list"):
        write_atomically(home / name, b"{")
        JsonFile(home / name, recently_played.FORMAT, notices).update(lambda _ids: ["new"])
    assert [notice.split()[2] for notice in told()] == ["one.list", "two.list"]


def test_changes_from_many_threads_are_all_kept(home):
    def add(name):
        for number in range(10):
            JsonFile(home / "list", recently_played.FORMAT).update(lambda ids, id=f"{name}{number}": [*ids, id])

    threads = [threading.Thread(target=add, args=name) for name in "abc"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    expected = [f"{name}{number}" for name in "abc" for number in range(10)]
    assert sorted(JsonFile(home / "list", recently_played.FORMAT).load()) == expected


@pytest.mark.parametrize(
    "retry", [lambda game_store: game_store.saves.retry_now_and_then(RETRY_SECONDS), lambda it: it.close()]
)
def test_a_refused_change_is_saved_after_a_few_seconds_or_on_closing(retry, home, game_store):
    with full_disk():
        game_store.played.note("one")
        writer_thread.wait()
    assert not (home / "played.list").exists()
    retry(game_store)
    writer_thread.wait()
    assert JsonFile(home / "played.list", recently_played.FORMAT).load() == ["one"]


@pytest.mark.parametrize(("raw", "is_moved"), [(b'{"version": 2, "games": 5}', False), (b'{"games": [', True)])
def test_a_newer_or_damaged_played_list_is_not_overwritten(raw, is_moved, home, game_store):
    write_atomically(home / "played.list", raw)
    game_store.played.note("one")
    writer_thread.wait()
    [kept] = home.glob("damaged/*" if is_moved else "played.list")
    assert (kept.read_bytes(), game_store.played.latest_first()) == (raw, ["one"])


def test_the_indexes_of_other_versions_are_removed(home, game_store, game_queries, start_copy):
    record = keep(game_store, played(fresh()))
    assert [game.id for game in listed(game_queries)] == [record.id]
    [own] = (home / "cache").iterdir()
    for name in ("games.sqlite", "games-1.0.0-3.sqlite", "games-1.0.0-3.sqlite-journal", "menu.pixels"):
        (home / "cache" / name).write_bytes(b"old")
    start_copy()
    writer_thread.wait()
    assert {path.name for path in (home / "cache").iterdir()} == {own.name, "menu.pixels"}
