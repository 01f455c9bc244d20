import pytest
from zeroconf import ServiceInfo

from game.net.discovery import SERVICE, read_service
from game.net.local_addresses import parse_listen
from game.net.protocol.errors import Refused
from game.net.protocol.invitation import Invitation, ServerAddress, ServerUrl

CODE = "7K2MQ9XD0123ABCD"
PLACES = [
    ServerAddress(("192.0.2.5:28315", "[2001:db8::5]:28315")),
    ServerAddress(("games.example.org",), True, "/a/kingdomino"),
]
AS_PASTED = [
    "{}",
    "  {}\r\n",
    "“{}”",
    "<{}>.",
    "Hai la joc, urmează: {} Te aștept!",
    "[{0}]({0})",
    "\ufeff`{}`\u200b",
    "News:{}and more",
]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("kind", [Invitation, ServerUrl])
def test_a_line_is_found_however_it_is_pasted(kind, place):
    line = str(meant := kind(place, CODE))
    broken = "\n> ".join(line[start : start + 9] for start in range(0, len(line), 9))
    for text in (*(form.format(line) for form in AS_PASTED), broken, line.lower(), "W" + line[1:], f"{line}/"):
        assert kind.find(text) == meant, text
    assert CODE not in repr(meant)


@pytest.mark.parametrize("place", PLACES)
def test_one_kind_of_line_is_not_taken_for_the_other_nor_half_a_line_for_a_whole(place):
    invitation, url = str(Invitation(place, CODE)), str(ServerUrl(place, CODE))
    for kind, text in ((Invitation, url), (ServerUrl, invitation), (Invitation, invitation[:-1]), (Invitation, "")):
        with pytest.raises(Refused, match="no_invitation"):
            kind.find(text)


def test_where_to_listen():
    texts = ("", "80", ":0", "localhost", "127.0.0.1:5", "[::1]:5")
    meant = [("", 9), ("", 80), ("", 0), ("localhost", 9), ("127.0.0.1", 5), ("::1", 5)]
    assert [parse_listen(text, 9) for text in texts] == meant
    for text in ("::1", "a:b", ":65536", "99999"):
        with pytest.raises(ValueError, match=text):
            parse_listen(text, 9)


def test_an_announcement_is_only_ever_text_and_small_numbers():
    def announced(**properties):
        name = f"0a.{SERVICE}"
        return read_service(ServiceInfo(SERVICE, name, 5, properties=properties, parsed_addresses=["2001:db8::5"]))

    table = announced(protocol=1, name="Ștefan", seats=4, free=2)
    assert (table.id, table.name, table.seats, table.free, table.is_other_version) == ("0a", "Ștefan", 4, 2, False)
    assert table.place.urls() == ["ws://[2001:db8::5]:5/join"]
    odd = announced(protocol=2, name=b"\x1b\xff\nA", seats="٣", free="9" * 99)
    assert (odd.name, odd.seats, odd.free, odd.is_other_version) == ("\ufffd A", 0, 0, True)
