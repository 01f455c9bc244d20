"""A message that is slow to build holds up neither the server's loop nor another client, and keeps its place."""

import asyncio
import threading
from unittest.mock import AsyncMock, Mock

import pytest

from game.net.protocol import limits
from game.net.server import client_socket
from game.net.server.client_socket import ClientSocket


@pytest.fixture
def sent(monkeypatch):
    monkeypatch.setattr(client_socket, "broadcast", lambda _connections, message: messages.put_nowait(message))
    return (messages := asyncio.Queue())


def client():
    transport = Mock(is_closing=lambda: False, get_write_buffer_size=lambda: limits.UNREAD_BYTES)
    return ClientSocket(Mock(request=None, remote_address=("127.0.0.1", 1), transport=transport, close=AsyncMock()))


def test_a_slow_message_delays_only_its_own_client(sent):
    async def run():
        slow, may_finish = client(), threading.Event()
        slow.send(lambda: may_finish.wait(60) and "view")
        slow.send("table")
        client().send("another's")
        may_finish.set()
        return [await sent.get() for _ in range(3)]

    assert asyncio.run(run()) == ["another's", "view", "table"]


def test_a_dismissed_client_gets_its_messages_first(sent):
    async def run():
        leaving = client()
        leaving.send(lambda: "view")
        leaving.send("table")
        leaving.dismiss()
        return [sent.get_nowait() for _ in range(sent.qsize())]

    assert asyncio.run(run()) == ["view", "table"]
