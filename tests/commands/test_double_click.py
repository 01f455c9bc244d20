"""A game's file opens, whether it comes as the command's argument or, as on a Mac, as an event."""

import os
import sys
from dataclasses import replace

import pygame
import pytest

from game.__main__ import main
from game.app import App
from game.play.setup.new_game import Setup, new_record
from game.rules import Player, Rules
from game.services.start_game import claim_game
from game.storage.games import import_export
from tests.games import listed, played
from tests.scenes.driver import Driver
from tests.scenes.menus.test_games_list import add_profile, give
from tests.support import random_game, record_of

UNFINISHED, FINISHED = record_of(random_game(Rules(), 1, 30)), record_of(random_game(Rules(), 2))


@pytest.fixture(params=["argument", "event"])
def launch(request, monkeypatch):
    """Starts the program on a file, and returns what `look` finds in its window."""

    def launch(path, look=lambda driver: driver.where):
        found, is_event = [], path and request.param == "event"

        def run(app):
            if is_event:
                pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
                app.frame(0)
            (driver := Driver(app)).settle()
            found.append(look(driver))

        monkeypatch.setattr(App, "run", run)
        assert main([str(path)] if path and not is_event else []) == 0
        return found[0]

    return launch


def go_home(driver):
    driver.go.home()
    driver.settle()
    return driver.where


@pytest.mark.parametrize(("record", "screen"), [(UNFINISHED, "Play"), (FINISHED, "Scoring")])
def test_a_first_launch_opens_the_game_once_and_keeps_the_welcome_for_later(launch, tmp_path, home, record, screen):
    path = import_export.export(replace(record, started="2026-01-02T03:04:05+00:00"), tmp_path)
    before = path.read_bytes()
    assert (path.suffix, launch(path), launch(path)) == (".kingdomino", screen, screen)
    assert (len(list((home / "games").iterdir())), path.read_bytes()) == (1, before)
    assert launch(path, go_home) == launch(None) == "Welcome"
    launch(None, lambda driver: driver.press("skip"))
    assert launch(path, go_home) == launch(None) == "Menu"


@pytest.mark.parametrize("name", ["joc ș 100% {0}.KINGDOMINO", "-x.kingdomino", "old.json", "play"])
def test_any_name_opens(launch, tmp_path, name):
    (tmp_path / name).write_bytes(UNFINISHED.to_bytes())
    assert launch(tmp_path / name, lambda driver: driver.scene.host.record.game) == UNFINISHED.game


@pytest.mark.parametrize(
    "name", ["cut.kingdomino", *([os.fsdecode(b"t\xe3iat\n.kingdomino")] if sys.platform == "linux" else [])]
)
def test_a_broken_file_is_explained_and_the_welcome_follows(launch, tmp_path, name):
    def look(driver):
        text = driver.text()
        driver.press("close")
        return text, driver.where

    (tmp_path / name).write_bytes(UNFINISHED.to_bytes()[:200])
    text, after = launch(tmp_path / name, look)
    assert (".kingdomino cannot be opened" in text, after) == (True, "Welcome")


def test_a_game_that_another_window_is_playing_is_not_overwritten(launch, data, tmp_path):
    record = claim_game(data, played(new_record(Setup((Player("Ana"), Player("Radu")), Rules(2))), 10))
    data.game_store.save(record)
    data.game_store.flush()
    opened = launch(import_export.export(record, tmp_path), lambda driver: driver.scene.host.record)
    assert (opened.game, opened.id != record.id) == (record.game, True)
    assert data.game_store.open(record.id) == record


def test_a_file_that_arrives_in_the_middle_of_a_game_loses_no_move(driver, tmp_path):
    playing = driver.sit_down(random_game(Rules(), 3, 20)).host.record
    driver.post(pygame.DROPFILE, file=str(import_export.export(FINISHED, tmp_path)))
    assert driver.scene.record.game == FINISHED.game
    assert driver.game_store.open(playing.id).game == playing.game


@pytest.mark.parametrize("owner", ["Ana", "Zoe"])
def test_a_file_that_is_opened_again_goes_on_from_the_moves_made_here(driver, tmp_path, owner):
    profiles = {name: add_profile(driver, name) for name in ("Ana", "Zoe")}
    path = import_export.export(replace(UNFINISHED, started="2026-01-02T03:04:05+00:00"), tmp_path)
    driver.go.open_file(path)
    give(driver, 0, profiles[owner])
    driver.press("agree")
    later = played(driver.scene.host.record, 5)
    driver.go.home()
    driver.game_store.save(later)
    driver.go.open_file(path)
    assert (driver.scene.host.record.id, driver.scene.host.record.game) == (later.id, later.game)


def test_both_extensions_are_listed_and_can_be_copied_into_the_games_folder(data, home):
    for folder in (home / "exports", home / "games"):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "new.kingdomino").write_bytes(FINISHED.to_bytes())
        (folder / "old.json").write_bytes(UNFINISHED.to_bytes())
    assert {found.path.name for found in import_export.find_games()} == {"new.kingdomino", "old.json"}
    assert len(listed(data.game_queries)) == 2
