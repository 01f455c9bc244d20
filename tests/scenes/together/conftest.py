import random
from types import SimpleNamespace

import pytest

from game.net import limits, link, tickets
from tests.net.tables import running_server
from tests.scenes.together.friends import Friends


@pytest.fixture
def friends(home, monkeypatch):
    """They share the window's folder, so their tickets are not kept. The deals are seeded."""
    friends, keep = Friends(), tickets.keep
    monkeypatch.setattr(tickets, "keep", lambda ticket: friends.owns(ticket) or keep(ticket))
    chance = random.Random(1)
    monkeypatch.setattr("game.play.setup._chance", chance)
    monkeypatch.setattr(
        "game.play.secret_deal.secrets", SimpleNamespace(SystemRandom=lambda: chance, randbits=chance.getrandbits)
    )
    monkeypatch.setattr(limits, "WRONG_TRY_SECONDS", 0.001)
    monkeypatch.setattr(link, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(link, "LONGEST_PAUSE", 0.05)
    monkeypatch.setattr("game.scenes.together.joining.Nearby", lambda: friends.network.look())
    yield friends
    friends.close()


@pytest.fixture
def url(home):
    with running_server(home / "server") as url:
        yield url
