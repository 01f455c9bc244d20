import os

import pytest
from hypothesis import settings

from game import i18n

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own data, or leaves its language behind."""
    folder = tmp_path / "home"
    monkeypatch.setenv("KINGDOMINO_HOME", str(folder))
    yield folder
    i18n.set_language("en")


@pytest.fixture
def driver(home):
    from tests.scenes.driver import driving  # Most tests need no pygame.

    with driving() as driver:
        yield driver
