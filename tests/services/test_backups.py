"""Backing up, restoring, and deleting a player."""

import shutil
import zipfile
from dataclasses import replace

import pytest

from game.__main__ import main
from game.rules import Rules
from game.services import backups
from game.services.deleting_players import DeletionPreview, delete_player, preview_deletion
from game.services.player_records import player_records
from game.services.saved_games import delete_game, open_game, read_ahead
from game.storage.games.import_export import without_profiles
from game.storage.log import log_message
from game.storage.settings import Settings
from tests.games import fresh, keep
from tests.services.folders import contents, copy_over, full_disk, person, play, records, running, sync
from tests.services.test_upgrade import EXPECTED, HOME_2
from tests.support import random_game


def command(folder, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KINGDOMINO_HOME", str(folder))
        return main(list(map(str, arguments)))


@pytest.fixture
def backup(home, tmp_path):
    path = tmp_path / "saved.zip"
    assert command(copy_over(HOME_2, home), "backup", path) == 0
    return path


def files_with(folder, name):
    return [path for path in folder.rglob("*") if path.is_file() and name.encode() in path.read_bytes()]


def delete(folder, name):
    with running(folder) as data:
        delete_player(data, data.profiles.household().named(name).id)


def test_a_backup_restores_everything_on_a_new_computer_and_a_second_restore_changes_nothing(backup, tmp_path):
    new = tmp_path / "new"
    assert command(new, "restore", backup) == 0
    assert records(new) == EXPECTED
    before = contents(new)
    assert command(new, "restore", backup) == 0
    assert contents(new) == before


def test_a_backup_holds_no_secret_and_no_cache(backup, home):
    with running(home) as data:
        [seat] = data.saved_seats.refresh()
    with zipfile.ZipFile(backup) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {
            backups.MANIFEST,
            "facts",
            "games",
            "settings.conf",
        }
        text = b"".join(map(archive.read, archive.namelist())).decode()
    assert not any(secret in text for secret in (seat.token, seat.invitation.code, "ABCDEFGHJKMNPQRS"))


def test_a_restore_removes_nothing(backup, home):
    with running(home) as data:
        play(data, data.profiles.household().named("Ana").player(), seed=7)
        play(data, person(data, "Zoe"), seed=8)
    before = records(home)
    assert command(home, "restore", backup) == 0
    assert records(home) == before


def test_a_backup_that_was_unpacked_and_packed_again_is_restored(backup, tmp_path):
    shutil.unpack_archive(backup, tmp_path / "outer" / "My backup")
    (tmp_path / "outer" / "My backup" / "games" / ".DS_Store").write_bytes(b"\0")
    assert (
        command(new := tmp_path / "new", "restore", shutil.make_archive(tmp_path / "again", "zip", tmp_path / "outer"))
        == 0
    )
    assert records(new) == EXPECTED


def adding(name, raw=b"{}"):
    def spoil(path):
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, raw)

    return spoil


def only(name, raw):
    return lambda path: (path.unlink(), adding(name, raw)(path))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(b"not a zip"), "not a zip file"),
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "damaged"),
        (only("notes.txt", b"hello"), "not a Kingdomino backup"),
        (only(backups.MANIFEST, b'{"format": "kingdomino-backup", "version": 2}'), "newer version"),
        (adding("../outside.json"), "outside the data folder"),
        (adding("games/../../outside.json"), "outside the data folder"),
        (adding("/outside.json"), "outside the data folder"),
        (adding("C:/outside.json"), "outside the data folder"),
        (adding("games/large.json", bytes(3 << 20)), "at most 2 MB"),
        (adding("facts/cut.facts", b'{"facts": ['), "not valid JSON"),
    ],
)
def test_a_bad_archive_is_refused_and_changes_nothing(spoil, cause, backup, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(backups, "MOST_MEGABYTES", 2)
    spoil(backup)
    before = contents(tmp_path)
    assert command(tmp_path / "new", "restore", backup) == 1
    assert cause in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_a_deleted_players_name_is_in_no_file_and_others_keep_their_games(home):
    with running(copy_over(HOME_2, home)) as data:
        household = data.profiles.household()
        ana, radu = household.named("Ana"), household.named("Radu")
        shared = play(data, ana.player(), radu.player(), seed=9)
        (home / "games" / "from a friend.json").write_bytes(
            without_profiles(play(data, ana.player(), seed=8)).to_bytes()
        )
        (home / "games" / "cut.json").write_bytes(shared.to_bytes()[:400])
        log_message("Something went wrong for Ana.")
        read_ahead(data)
        assert preview_deletion(data, ana.id) == DeletionPreview(5, 2, 6, len(records(home)[0].trophies), False)
        assert preview_deletion(data, radu.id).is_at_table
    others = records(home)[1:]
    delete(home, "Ana")
    assert files_with(home, "Ana") + files_with(home, "Annie") == []
    assert records(home) == others
    with running(home) as data:
        assert [player.name for player in open_game(data, shared.id).players] == ["Player", "Radu"]
        assert Settings.load(data.notices).volume == 35


@pytest.mark.parametrize("combine", [copy_over, sync])
@pytest.mark.parametrize("is_upgraded", [True, False])
def test_a_deletion_survives_the_return_of_an_older_folder(combine, is_upgraded, home, tmp_path):
    older = copy_over(HOME_2, tmp_path / "older")
    if is_upgraded:
        records(older)
    delete(copy_over(HOME_2, home), "Ana")
    combine(older, home)
    assert (records(home), files_with(home, "Ana")) == (EXPECTED[1:], [])
    combine(home, older)
    assert (records(older), files_with(older, "Ana")) == (EXPECTED[1:], [])


def test_a_restore_brings_a_deleted_player_back_unless_told_not_to(backup, home):
    delete(home, "Ana")
    stale = copy_over(home, home.with_name("stale"))
    assert command(home, "restore", backup, "--keep-deleted") == 0
    assert (files_with(home, "Ana"), records(home)) == ([], EXPECTED[1:])
    assert command(home, "restore", backup) == 0
    assert records(home) == records(copy_over(stale, home)) == EXPECTED


def test_a_restore_applies_no_deletion(home, tmp_path):
    records(copy_over(HOME_2, home))
    delete(other := copy_over(home, tmp_path / "other"), "Ana")
    assert command(other, "backup", path := tmp_path / "later.zip") == 0
    assert command(home, "restore", path) == command(tmp_path / "new", "restore", path) == 0
    assert (records(home), records(tmp_path / "new")) == (EXPECTED, EXPECTED[1:])


def test_a_deletion_that_cannot_be_saved_says_so_and_deletes_no_file(home):
    records(copy_over(HOME_2, home))
    with full_disk(), pytest.raises(OSError, match="nothing can be saved"):
        delete(home, "Ana")
    assert records(home) == EXPECTED


def test_a_backup_carries_a_win_by_five_gems_whose_game_was_deleted(data, home, tmp_path):
    rules, people = Rules(2, 7, treasures=True), (person(data, "Ana"), person(data, "Radu"))
    record = keep(data.game_store, replace(fresh(rules, 42, people), game=random_game(rules, 42), rated=True))
    before = player_records(data)
    delete_game(data, record.id)
    assert (
        command(home, "backup", tmp_path / "gems.zip")
        == command(tmp_path / "new", "restore", tmp_path / "gems.zip")
        == 0
    )
    with running(tmp_path / "new") as restored:
        assert player_records(restored) == before
    assert sorted(each.gem_wins for each in before) == [0, 1]
