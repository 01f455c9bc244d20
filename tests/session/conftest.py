import pytest

from game.session.library import Library
from game.session.notices import Notices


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
        copies.append(Library(notices))
        return copies[-1]

    yield start
    for copy in copies:
        copy.close()


@pytest.fixture
def library(start_copy):
    return start_copy()
