"""Helpers for tests that use several data folders, as several computers would."""

import errno
import itertools
import os
import shutil
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from game.player_data import PlayerData
from game.rules import Player
from game.services.player_records import player_records
from game.services.start_game import claim_game
from game.storage import json_file, writer_thread
from game.storage.user_notices import Notices
from tests.games import fresh, keep, played

SAMPLES = Path(__file__).parents[1] / "samples"
PEASANT = Player("Bran", "peasant")


@contextmanager
def running(folder):
    """Runs the game on a data folder. Whatever it could not save is lost at the end."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KINGDOMINO_HOME", str(folder))
        data = PlayerData(Notices())
        try:
            yield data
        finally:
            data.game_store.close()
            writer_thread.wait()
            json_file.forget_unsaved_changes()


def copy_over(source, target):
    """Copies as a file manager does: a file of the same name is replaced."""
    shutil.copytree(source, target, dirs_exist_ok=True)
    return target


def sync(source, target):
    """Copies as a cloud drive does: a file that differs arrives as a conflicted copy."""
    for path in filter(Path.is_file, list(source.rglob("*"))):
        if (copy := target / path.relative_to(source)).exists() and copy.read_bytes() != path.read_bytes():
            copy = copy.with_stem(f"{copy.stem} (conflicted copy)")
        if len(copy.name) < 120:
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


def contents(folder):
    """Every file that holds something of the players', by path."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.parent.name not in ("cache", "locks"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def records(folder):
    with running(folder) as data:
        return sorted(player_records(data), key=repr)


def person(data, name):
    return data.profiles.change(lambda household: household.with_players([Player(name)])).named(name).player()


def play(data, *players, seed=1, moves=None, rated=False):
    """Plays and saves a game. One player alone plays against the computer."""
    new = replace(fresh(seed=seed, players=(*players, PEASANT)[:2]), rated=rated)
    return keep(data.game_store, played(claim_game(data, new), moves))


@contextmanager
def killed_after(steps):
    """Lets this many changes reach the disk, and then no more. Yields a list of those that were refused."""
    count, refused = itertools.count(), []

    def counted(change):
        def guarded(*arguments, **options):
            if next(count) >= steps:
                refused.append(arguments)
                raise OSError(errno.EIO, "killed")
            return change(*arguments, **options)

        return guarded

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "unlink", "rmdir"):
            patch.setattr(Path, name, counted(getattr(Path, name)))
        yield refused


@contextmanager
def full_disk():
    def refuse(_handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        yield
