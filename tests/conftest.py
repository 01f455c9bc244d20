import os
from dataclasses import replace

import pytest
from hypothesis import settings

from game import ai, i18n
from game.ai import levels
from game.ai.candidate_race import RaceSettings
from game.player_data import PlayerData
from game.storage import json_file, writer_thread
from game.storage.user_notices import Notices

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each core has a worker already, and numpy's threads spin while they wait.
os.environ["KINGDOMINO_LISTEN"] = "127.0.0.1:0"  # Tables stay on loopback, and none is announced or sought.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # No test asks the real desktop to stay awake.

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own data, or leaves its language behind."""
    folder = tmp_path / "home"
    monkeypatch.setenv("KINGDOMINO_HOME", str(folder))
    yield folder
    writer_thread.wait()
    json_file.forget_unsaved_changes()
    i18n.set_language("en")


@pytest.fixture
def driver(home):
    from tests.scenes.driver import driving  # Most tests need no pygame.

    with driving() as driver:
        yield driver


@pytest.fixture
def notices():
    return Notices()


@pytest.fixture
def told(notices):
    """Everything that the player has been told since the last call."""
    return lambda: list(iter(notices.pop, None))


@pytest.fixture
def start_copy(home, notices):
    """Starts another running copy of the game."""
    copies = []

    def start():
        copies.append(PlayerData(notices))
        return copies[-1]

    yield start
    for copy in copies:
        copy.game_store.close()


@pytest.fixture
def data(start_copy):
    return start_copy()


@pytest.fixture
def game_store(data):
    return data.game_store


@pytest.fixture
def game_queries(data):
    return data.game_queries


@pytest.fixture
def brisk_monarch(monkeypatch):
    """Each line gets one block of rollouts."""
    for styles in levels.LEVELS.values():
        monkeypatch.setitem(styles, "monarch", replace(styles["monarch"], rows=1))
    if ai.is_compiled():
        monkeypatch.setattr("game.ai.search._THOROUGH", RaceSettings(first_stage=1, tolerance=0))
