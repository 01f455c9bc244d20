"""A game counts once, only if it is the player's own, and as unaided only if it was."""

import shutil
from dataclasses import replace

import pytest

from game.rules.game_kind import Owner
from game.services.import_games import count_as_own
from game.services.saved_games import delete_game
from game.services.start_game import claim_game
from game.storage import files
from game.storage.games import import_export
from tests.games import dropped, fresh, hosted, keep, listed, play_on, played

CONFLICTED = " (Ana's conflicted copy 2026-12-25)"


def counted(game_queries):
    return [(game.id, game.assisted) for game in game_queries.results()]


def put(home, name, record):
    files.write_atomically(home / "games" / name, record.to_bytes())


def test_a_conflicted_copy_counts_once_and_goes_with_its_game(home, data, game_store, game_queries):
    game = keep(game_store, played(fresh()))
    put(home, f"{game.id}{CONFLICTED}.json", game)
    assert counted(game_queries) == [(game.id, False)]
    assert len(listed(game_queries)) == 1
    delete_game(data, game.id)
    assert listed(game_queries) == []


@pytest.mark.parametrize("finished_is_the_copy", [False, True])
def test_an_older_copy_of_a_finished_game_is_not_offered(finished_is_the_copy, home, game_queries):
    game = played(fresh())
    names = [f"{game.id}.json", f"{game.id}{CONFLICTED}.json"][:: -1 if finished_is_the_copy else 1]
    put(home, names[0], game)
    put(home, names[1], replace(game, game=game.game.until(20)))
    assert game_queries.latest_unfinished() is None
    assert len(counted(game_queries)) == len(listed(game_queries)) == 1


def test_two_endings_of_one_game_are_both_kept_and_count_once_as_assisted(home, game_queries):
    begun = played(fresh(), 9)
    put(home, f"{begun.id}.json", played(begun, seed=1))
    put(home, f"{begun.id}{CONFLICTED}.json", played(begun, seed=2))
    assert (len(listed(game_queries)), [assisted for _id, assisted in counted(game_queries)]) == (2, [True])


def test_help_taken_in_an_older_copy_counts(home, game_queries):
    game = played(fresh())
    put(home, f"{game.id}.json", game)
    put(home, "copy.json", replace(game, game=game.game.until(20), assisted=True))
    assert counted(game_queries) == [(game.id, True)]


def test_a_friends_game_counts_for_nobody_until_it_is_claimed(home, tmp_path, data, game_queries):
    dropped(data, import_export.export(played(fresh(seed=2)), tmp_path))
    put(home, "from Radu.json", played(fresh(seed=3)))
    assert (counted(game_queries), [game.owner for game in listed(game_queries)]) == ([], [Owner.FRIEND] * 2)
    count_as_own(data, "from Radu", {0: data.profiles.stored().called("Ana").id})
    assert (len(counted(game_queries)), len(listed(game_queries))) == (1, 2)


def test_a_copied_folder_counts_whole(home, tmp_path, game_store, start_copy, monkeypatch):
    games = [keep(game_store, played(fresh(seed=seed))) for seed in range(3)]
    monkeypatch.setenv("KINGDOMINO_HOME", str(shutil.copytree(home, tmp_path / "new", copy_function=shutil.copy)))
    assert sorted(counted(start_copy().game_queries)) == sorted((game.id, False) for game in games)


def test_a_file_dropped_twice_is_unaided_only_once(tmp_path, data, game_queries):
    path = import_export.export(played(fresh(), 4), tmp_path)
    first = play_on(hosted(data, dropped(data, path)), 6).record
    assert dropped(data, path) == first
    play_on(hosted(data, first))
    second = play_on(hosted(data, dropped(data, path))).record
    assert dict(counted(game_queries)) == {first.id: False, second.id: True}


def test_dominoes_laid_elsewhere_are_help(home, tmp_path, data, game_queries):
    assert dropped(data, import_export.export(played(fresh(), 30), tmp_path)).assisted
    put(home, "from Radu.json", played(fresh(seed=3), 30))
    assert claim_game(data, game_queries.latest_unfinished()).assisted


@pytest.mark.parametrize("name", ["game.JSON", "game.json.txt", "game.Json.TXT", "game.JSON.json"])
def test_a_record_is_found_and_saved_under_the_name_that_an_editor_gave_it(name, home, data, game_store, game_queries):
    put(home, name, played(fresh(), 2))
    play_on(hosted(data, game_queries.latest_unfinished()), 1)
    game_store.flush()
    assert [path.name for path in (home / "games").iterdir()] == [name]
    assert len(game_queries.latest_unfinished().game.moves) == 3
