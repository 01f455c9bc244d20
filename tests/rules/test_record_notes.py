"""Profiles, matched opponents and challenges in a record."""

import pytest

from game.rules import Deal, Game, Player, Record, Rules, Unreadable
from game.rules.errors import TooNew
from game.rules.notation import parse_rules
from game.storage.games.quick_record_header import RecordHeader

GAME = Game.start(Rules(2), Deal.shuffled(2, 1))
PLAIN = Record(GAME, (Player("Ana", profile="ana"), Player("Bran", "peasant")))
MATCHED = Record(GAME, (Player("Ana"), Player("Bran", "peasant", rating=640)))
CHALLENGE = Record(GAME, PLAIN.players, challenge="mill-pond")


@pytest.mark.parametrize("record", [PLAIN, MATCHED, CHALLENGE])
def test_they_come_back_as_they_were_saved(record):
    assert Record.from_bytes(record.to_bytes()) == record
    assert not RecordHeader.of(record).finished


@pytest.mark.parametrize("record", [MATCHED, CHALLENGE])
def test_a_reader_that_knows_only_the_rules_takes_such_a_game_as_newer(record):
    with pytest.raises(TooNew):
        parse_rules(record.to_json()["rules"], 2)
    assert parse_rules(PLAIN.to_json()["rules"], 2) == GAME.rules


def test_another_programs_keys_of_the_same_names_are_only_kept():
    data = PLAIN.to_json() | {"challenge": "theirs"}
    data["players"][1] |= {"rating": "high", "profile": {"age": 9}}
    record = Record.from_json(data)
    assert (record.challenge, record.players[1].rating, record.players[1].profile) == (None, None, None)
    assert record.to_json() == data


def test_a_rating_out_of_range_is_named():
    data = MATCHED.to_json()
    data["players"][1]["rating"] = -5
    with pytest.raises(Unreadable, match=r"players\[1\].rating"):
        Record.from_json(data)
