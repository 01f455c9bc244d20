import json
from itertools import islice

import pytest

from build_scripts.fuzz_record import is_accepted, spoilt_records
from game.rules import Record, Rules, Unreadable
from game.rules.errors import TooNew
from tests.support import random_game, record_of

ANA = {"name": "Ană", "level": "human"}
CLEAN = {
    "format": "kingdomino-game",
    "version": 1,
    "rules": {"size": 5, "row": 4, "middle_kingdom": True, "harmony": True, "sudden_end": False},
    "players": [ANA, {"name": "Bran", "level": "knight"}],
    "deck": [27, 3, 41, 12, 19, 48, 7, 30],
    "opening": [1, 0, 0, 1],
    "moves": ["pick 41", "pick 3", "pick 27", "pick 12", "place 1,0 2,0", "pick 48"],
}
TEXT = json.dumps(CLEAN, indent=4, ensure_ascii=False)


@pytest.mark.parametrize(
    "raw",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("    ", "\N{NO-BREAK SPACE}" * 2).encode(),
        TEXT.replace("pick ", " Pick  ").replace("knight", "Knight ").encode(),
        TEXT.replace("pick 41", "pick\r\n41").encode(),
        TEXT.replace("27,", "27.0,").encode(),
        f"\n\n  {TEXT}\x1a".encode(),
    ],
    ids=range(11),
)
def test_a_record_opens_however_it_was_saved(raw):
    assert Record.from_bytes(raw).to_json() == CLEAN


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-16"])
def test_an_old_encoding_is_never_guessed(encoding):
    with pytest.raises(Unreadable, match=r"Save As.*UTF-8"):
        Record.from_bytes(TEXT.encode(encoding))


def test_the_spelling_of_a_key_changes_nothing():
    data = CLEAN | {"rules": {"size": 5, "middle_kingdom": False}, "players": [ANA | {"head_start": 5}, ANA]}
    text = json.dumps(data).replace('"rules"', '"Rules"').replace("middle_kingdom", "Middle Kingdom")
    assert Record.from_bytes(
        text.replace("head_start", "headStart").replace("moves", "MOVES ").encode()
    ) == Record.from_json(data)


@pytest.mark.parametrize(("key", "slip"), [("rules", "rulse"), ("rules", "rule"), ("level", "levle")])
def test_a_slip_in_a_key_that_has_a_default_is_named(key, slip):
    with pytest.raises(Unreadable, match=f'{key}: is missing, and "{slip}" may be a slip'):
        Record.from_bytes(TEXT.replace(f'"{key}"', f'"{slip}"').encode())


def test_whatever_is_read_can_be_written_and_read_again():
    large = json.dumps(CLEAN | {"notes": [0] * 450_000}, separators=(",", ":")).encode()
    assert Record.from_bytes(Record.from_bytes(large).to_bytes()).extra == {"notes": [0] * 450_000}
    with pytest.raises(Unreadable, match="once it is saved"):
        Record.from_bytes(TEXT.replace("Bran", "\x01" * 200_000).encode())


def test_unknown_keys_are_kept_at_every_depth():
    players = [ANA | {"rating": 1500}, CLEAN["players"][1]]
    data = CLEAN | {"note": {"by": ["me"]}, "players": players, "dynasty": {"id": "d", "game": 2, "crest": "owl"}}
    assert json.loads(Record.from_json(data).to_bytes()) == data


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"format": "chess"}, "format"),
        ({"version": "1"}, "version"),
        ({"version": 0}, "version"),
        ({"rules": {"size": 6}}, "rules.size"),
        ({"rules": {"row": 3}}, "rules.row"),
        ({"rules": {"harmony": 1}}, "rules.harmony"),
        ({"players": [ANA]}, "players"),
        ({"players": [ANA, {"level": "human"}]}, "players[1].name"),
        ({"players": [ANA, ANA | {"level": "wizard"}]}, "players[1].level"),
        ({"players": [ANA, ANA | {"head_start": 10**6}]}, "players[1].head_start"),
        ({"deck": [27, 3, 41, 27]}, "deck[3]"),
        ({"deck": [49]}, "deck[0]"),
        ({"deck": [True]}, "deck[0]"),
        ({"deck": [27, 3, 41, 12]}, "deck"),
        ({"opening": [0, 0, 0, 1]}, "opening"),
        ({"moves": None}, "moves"),
        ({"moves": ["pick 41", "pick 41"]}, "moves[1] (move 2)"),
        ({"moves": ["jump"]}, "moves[0] (move 1)"),
        ({"dynasty": {"id": "d", "game": 4}}, "dynasty.game"),
        ({"assisted": "no"}, "assisted"),
    ],
)
def test_a_fault_names_its_field(change, field):
    with pytest.raises(Unreadable) as caught:
        Record.from_json(CLEAN | change)
    assert caught.value.field == field
    assert caught.type is not TooNew


@pytest.mark.parametrize("change", [{"version": 2, "players": None}, {"rules": {"dragons": True}}])
def test_a_newer_record_is_refused_as_newer(change):
    with pytest.raises(TooNew):
        Record.from_json(CLEAN | change)


@pytest.mark.parametrize(
    ("raw", "words"),
    [
        (b" ", "empty"),
        (b'{\n"a" 1}', "line 2"),
        (b"[" * 100_000, "nested"),
        (b" " * 2**20 + b"{}", "1 MB"),
        (b"[1e999]", "too large"),
        (b"9" * 5000, "too large"),
        (b"[]", "must be an object"),
        ("{\n  “format”: 1}".encode(), "curly quotation marks.*line 2, column 3: “format”"),
        (b'{"a": 1, oops}', "column 10: oops"),
        (b'{"a": "cut', "cut short"),
        (b"\x89PNG\r\n" + bytes(2**20), "a picture"),
        (b"{\\rtf1", "plain text"),
    ],
    ids=range(12),
)
def test_what_is_no_record_says_why(raw, words):
    with pytest.raises(Unreadable, match=words):
        Record.from_bytes(raw)


def test_a_bot_is_sent_nothing_that_gives_away_the_deck():
    record = record_of(random_game(Rules(4), 3, moves=5))
    secret = Record(record.game, record.players, deal="0000-006R", ai_seed=3, extra={"seed": 3})
    sent = secret.to_json(hide_deck=True)
    assert sent.keys() == CLEAN.keys()
    assert set(sent["deck"]) == record.game.position.seen
    assert Record.from_json(sent).game.position == record.game.position


def test_spoilt_records_raise_only_the_readers_own_error():
    assert {is_accepted(raw) for raw in islice(spoilt_records(seed=0), 1000)} == {True, False}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"deck":', '"quests": ["grandeur"], "deck":', 'quests: belongs inside "rules"'),
        ('"deck":', '"Sudden End": true, "deck":', 'Sudden End: belongs inside "rules"'),
        ('"deck":', '"head_starts": [0, 5], "deck":', 'head_starts: belongs inside "players"'),
        ('"deck":', '"asisted": true, "deck":', '"asisted" may be a slip'),
        ('"level":', '"head_starts": 5, "level":', '"head_starts" may be a slip'),
        ('"level":', '"hed start": 5, "level":', '"hed start" may be a slip'),
        ('"level":', '"head_start": 5, "head_start": 0, "level":', '"head_start" is written twice'),
        ('"level":', '"head_start": 5, "Head Start": 9, "level":', '"head_start" is written twice'),
        ('"harmony": true', '"harmony": true, "harmony": false', '"harmony" is written twice'),
        ('"harmony": true', '"harmony": true, "Harmony": false', '"harmony" is written twice'),
    ],
)
def test_a_slip_that_could_change_a_score_is_refused_with_its_cause(old, new, cause):
    text = record_of(random_game(Rules(2), 1, moves=0)).to_bytes().decode()
    with pytest.raises(Unreadable) as refused:
        Record.from_bytes(text.replace(old, new, 1).encode())
    assert cause in str(refused.value)


def test_a_key_that_is_repeated_with_the_same_value_changes_nothing():
    record = record_of(random_game(Rules(2), 1, moves=0))
    assert Record.from_bytes(record.to_bytes().replace(b'"size": 5', b'"size": 5, "size": 5')) == record
