import json

import pytest

from game.play.setup.new_game import Setup
from game.rules import Player, Rules
from game.storage import files, writer_thread
from game.storage.data_folder import home as data_home
from game.storage.settings import Settings


def test_a_first_run_has_the_defaults_and_writes_nothing(home, notices, told):
    assert Settings.load(notices) == Settings()
    assert told() == []
    assert not home.exists()


def test_settings_are_remembered(notices, told):
    settings = Settings.load(notices)
    settings.language, settings.volume, settings.window, settings.live_scores = "ro", 0, (1280, 720), False
    settings.last_setup = Setup((Player("Ș \ud83d", head_start=5), Player("B", "duke", "green")), Rules(2, 7), True)
    settings.save()
    writer_thread.wait()
    assert Settings.load(notices) == settings != Settings()
    assert told() == []


@pytest.mark.parametrize(
    ("rules", "draws_quests"),
    [
        (Rules(2), False),
        (Rules(2, harmony=False), True),
        (Rules(5, row=5, giants=True).with_quests(["harmony", "grandeur"]), False),
    ],
)
def test_the_expansion_is_remembered(rules, draws_quests, notices):
    settings = Settings.load(notices)
    settings.last_setup = Setup((Player("Ana"),) * rules.players, rules, draws_quests=draws_quests)
    settings.save()
    writer_thread.wait()
    assert Settings.load(notices) == settings


def test_a_second_window_saves_only_the_settings_that_it_changed(notices):
    first, second = Settings.load(notices), Settings.load(notices)
    first.volume, second.muted = 5, True
    first.save()
    second.save()
    writer_thread.wait()
    assert Settings.load(notices) == Settings(volume=5, muted=True)


def test_unknown_keys_are_kept(home, notices):
    files.write_atomically(home / "settings.conf", '{"theme": "night", "motion": " Fast"}'.encode("utf-16"))
    Settings.load(notices).remember(Player("Ana"))
    writer_thread.wait()
    data = json.loads((home / "settings.conf").read_bytes())
    assert (data["theme"], data["motion"], data["version"]) == ("night", "fast", 2)


def test_the_home_is_the_systems_unless_one_is_named(home, monkeypatch):
    assert data_home() == home
    monkeypatch.setenv("KINGDOMINO_HOME", "")
    assert data_home().name == "kingdomino"
    assert data_home().is_absolute()
