import pytest

from game.net import limits, link
from tests.net.tables import Bare, Party, running_server


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(limits, "WRONG_TRY_SECONDS", 0.001)
    monkeypatch.setattr(link, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(link, "LONGEST_PAUSE", 0.05)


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
    yield (party := Party())
    party.close()
