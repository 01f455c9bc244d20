import re

import pytest
from zeroconf import ServiceInfo

from game.net.discovery import SERVICE, read_service
from game.net.local_addresses import parse_listen
from game.net.protocol.errors import Refused
from game.net.protocol.invitation import (
    AddressScope,
    Invitation,
    MissingPart,
    ServerAddress,
    ServerUrl,
    missing_part,
    pin_of,
)

CODE = "7K2MQ9XD0123ABCD"
PIN = "0123456789ABCDEFGHJKMNPQRS"
PINNED = ServerAddress.pinned(("192.168.1.5:28317", "[2001:db8::5]:28317", "192.0.2.5:28317"), PIN)
PLACES = [
    PINNED,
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
    "Kingdomino: *{}*!",
    "({}), ok?",
]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("kind", [Invitation, ServerUrl])
def test_a_line_is_found_however_it_is_pasted(kind, place):
    line = str(meant := kind(place, CODE))
    broken = "\n> ".join(line[start : start + 9] for start in range(0, len(line), 9))
    escaped = re.sub(r"\W", r"\\\g<0>", line)
    for text in (
        *(form.format(line) for form in AS_PASTED),
        broken,
        escaped,
        line.lower(),
        line.capitalize(),
        f"{line}/",
    ):
        assert kind.find(text) == meant, text
    assert CODE not in repr(meant)


@pytest.mark.parametrize("place", PLACES)
def test_one_kind_of_line_is_not_taken_for_the_other_nor_half_a_line_for_a_whole(place):
    invitation, url = str(Invitation(place, CODE)), str(ServerUrl(place, CODE))
    for kind, text in ((Invitation, url), (ServerUrl, invitation), (Invitation, invitation[:-1]), (Invitation, "")):
        with pytest.raises(Refused, match="no_invitation"):
            kind.find(text)


def test_a_line_that_is_cut_anywhere_is_refused_and_the_missing_part_is_named():
    line = str(Invitation(PINNED, CODE))
    for length in range(len("kingdomino://"), len(line)):
        for kind in (Invitation, ServerUrl):
            with pytest.raises(Refused, match="no_invitation"):
                kind.find(line[:length])
        assert missing_part(line[:length]) is MissingPart.END
    assert (missing_part(line[5:]), missing_part("Join us!")) == (MissingPart.BEGINNING, MissingPart.ALL)


def test_a_pin_is_the_start_of_a_sha_256_hash():
    assert pin_of(b"") == "WERC8GMRZGE196QVYK49JVXS4G"  # e3b0c442 98fc1c14 9afbf4c8 996fb924 27...


@pytest.mark.parametrize(
    ("addresses", "reach"),
    [
        ("127.0.0.1:1,[::1]:1,localhost", AddressScope.SAME_COMPUTER),
        ("192.168.1.5:1,100.64.0.1:1,172.31.0.1:1,[2001:db8::5]:1", AddressScope.SAME_NETWORK),
        ("attic,attic.local:1,[fd00::5]", AddressScope.SAME_NETWORK),
        ("192.168.1.5:1,192.0.2.5:1", AddressScope.ANYWHERE),
        ("[2001:db8::5]:1", AddressScope.ANYWHERE),
        ("games.example.org", AddressScope.ANYWHERE),
    ],
)
def test_from_where_an_address_can_be_reached(addresses, reach):
    assert ServerAddress(tuple(addresses.split(","))).reach is reach


def test_a_new_address_never_changes_a_pin_or_ends_encryption():
    plain, proxy = ServerAddress(("new:1",)), ServerAddress(("new",), True)
    same, other = (ServerAddress.pinned(("new:1",), pin) for pin in (PIN, "0" * 26))
    assert [PINNED.moved_to(place) for place in (plain, proxy, other)] == [PINNED] * 3
    assert PINNED.moved_to(same) == ServerAddress.pinned(("new:1", *PINNED.addresses), PIN)
    assert (proxy.moved_to(plain), proxy.moved_to(other), plain.moved_to(other)) == (proxy, other, other)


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
    assert announced(pin=PIN, tls=7).place == ServerAddress.pinned(("[2001:db8::5]:7",), PIN)
    assert announced(pin=PIN) is announced(pin="a/b", tls=7) is announced(pin=PIN, tls="٣") is None
    odd = announced(protocol=2, name=b"\x1b\xff\nA", seats="٣", free="9" * 99)
    assert (odd.name, odd.seats, odd.free, odd.is_other_version) == ("\ufffd A", 0, 0, True)
