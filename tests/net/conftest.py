import pytest

from game.net.client import connection
from game.net.protocol import limits
from tests.net.tables import Bare, JoiningPlayers, running_server


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_TRY_SECONDS", 0.001)
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.05)


@pytest.fixture
def url(home):
    with running_server(home / "server") as url:
        yield url


@pytest.fixture
def bare():
    made = []

    def make(url, **options):
        made.append(Bare(url, **options))
        return made[-1]

    yield make
    for client in made:
        client.socket.close()


@pytest.fixture
def party(home):
    yield (party := JoiningPlayers())
    party.close()
