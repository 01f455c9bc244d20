import random
from types import SimpleNamespace

import pytest

from game.net.client import connection, saved_seat_file
from game.net.protocol import limits
from tests.net.tables import running_server
from tests.scenes.multiplayer.friends import Friends


@pytest.fixture
def friends(home, monkeypatch):
    """They share the window's folder, so their tickets are not kept. The deals are seeded."""
    friends, keep = Friends(), saved_seat_file.keep
    monkeypatch.setattr(saved_seat_file, "keep", lambda saved_seat: friends.owns(saved_seat) or keep(saved_seat))
    chance = random.Random(1)
    monkeypatch.setattr("game.play.setup.new_game._chance", chance)
    monkeypatch.setattr(
        "game.play.setup.secure_shuffle.secrets",
        SimpleNamespace(SystemRandom=lambda: chance, randbits=chance.getrandbits),
    )
    monkeypatch.setattr(limits, "WRONG_TRY_SECONDS", 0.001)
    monkeypatch.setattr(connection, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(connection, "LONGEST_PAUSE", 0.05)
    monkeypatch.setattr("game.scenes.multiplayer.joining.NearbyTables", lambda: friends.network.look())
    yield friends
    friends.close()


@pytest.fixture
def url(home):
    with running_server(home / "server") as url:
        yield url
