"""Whatever cannot be read is named to the player, and a damaged index never changes what they see."""

import sys
import threading

import pytest

from game.net.client.saved_seat_file import all_saved_seats
from game.storage import writer_thread
from game.storage.files import write_atomically
from game.storage.settings import Settings
from tests.games import fresh, keep, listed, played
from tests.services.folders import SAMPLES


def test_every_damaged_game_is_named(home, game_store, game_queries, told):
    ids = [keep(game_store, played(fresh(seed=seed), 3)).id for seed in range(3)]
    for id in ids:
        game_store.folder.path(id).write_text("{")
    assert listed(game_queries) == []
    notices = " ".join(told())
    assert all(id in notices for id in ids)


def test_an_unreadable_games_folder_is_reported(home, game_store, game_queries, told):
    home.mkdir(exist_ok=True)
    (home / "games").write_text("a file, where the folder should be")
    assert (listed(game_queries), game_store.folder.is_readable) == ([], False)
    assert "Your saved games cannot be read" in told()[0]


@pytest.mark.parametrize("page", range(1, 10))
def test_a_torn_index_still_lists_every_game(page, home, game_store, game_queries, start_copy):
    for seed in range(5):
        keep(game_store, played(fresh(seed=seed), seed=seed))
    expected, [index] = game_queries.results(), (home / "cache").iterdir()
    with index.open("r+b") as file:
        file.seek(min(4096 * page, index.stat().st_size - 4096))
        file.write(bytes(4096))
    assert (len(expected), start_copy().game_queries.results()) == (5, expected)


def test_two_windows_can_build_the_index_together(game_store, start_copy):
    for seed in range(12):
        keep(game_store, played(fresh(seed=seed), seed=seed))
    counts = []
    windows = [start_copy().game_queries for _window in range(3)]
    threads = [threading.Thread(target=lambda each=each: counts.append(len(each.results()))) for each in windows]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert counts == [12] * 3


def test_the_servers_key_moves_to_a_private_file(home, notices):
    home.mkdir(exist_ok=True)
    (home / "settings.conf").write_bytes((SAMPLES / "home-2.0" / "settings.conf").read_bytes())
    server = Settings.load(notices).server
    writer_thread.wait()
    assert server.startswith("ws://")
    assert server not in (home / "settings.conf").read_text()
    assert Settings.load(notices).server == server
    assert sys.platform == "win32" or (home / "secrets.conf").stat().st_mode & 0o077 == 0


def test_a_damaged_seat_is_named_and_left(home, notices, told):
    write_atomically(path := home / "tickets" / "0123.ticket", b"{")
    assert (all_saved_seats(notices), path.read_bytes()) == ([], b"{")
    assert "0123.ticket" in told()[0]
