"""A game's kind and owner are parsed once, and one function says what the game counts towards."""

import datetime
from dataclasses import replace

import pytest

from game.progress.which_games_count import Counted, counts_towards
from game.rules import Record
from game.rules.game_kind import ChallengeGame, DailyGame, FollowedGame, OrdinaryGame, Owner, owner_of_file
from game.rules.resignation import Resignation
from game.storage.games.game_summary import GameSummary, parse_summary, summary_text
from tests.games import fresh, played

FINISHED = played(fresh())
DAY = datetime.date(2026, 3, 1)
FRIENDLY = {Counted.STATISTICS, Counted.TROPHIES, Counted.MINSTREL}
RATED = FRIENDLY | {Counted.RATING}


@pytest.mark.parametrize(
    ("keys", "kind", "counted"),
    [
        ({}, OrdinaryGame(), FRIENDLY | {Counted.LEVEL_SUGGESTION}),
        ({"rated": True}, OrdinaryGame(), RATED | {Counted.LEVEL_SUGGESTION}),
        ({"rated": None}, OrdinaryGame(), RATED | {Counted.LEVEL_SUGGESTION}),
        ({"rated": None, "assisted": True}, OrdinaryGame(), FRIENDLY),
        ({"rated": True, "game": FINISHED.game.until(9), "resigned": (Resignation(0, 9),)}, OrdinaryGame(), RATED),
        ({"game": FINISHED.game.until(9)}, OrdinaryGame(), set()),
        ({"id": "shared-1"}, OrdinaryGame(), set()),
        ({"dealt_by_hand": True}, FollowedGame(), FRIENDLY | {Counted.LEVEL_SUGGESTION}),
        ({"id": "daily-1", "daily": str(DAY)}, DailyGame(DAY, True), FRIENDLY | {Counted.DAILY_RESULTS}),
        ({"daily": str(DAY)}, DailyGame(DAY, False), FRIENDLY),
        ({"id": "challenge-1", "challenge": "mill"}, ChallengeGame("mill", True), {Counted.STARS}),
        ({"challenge": "mill"}, ChallengeGame("mill", False), set()),
    ],
)
def test_a_file_and_its_summary_agree_on_what_a_game_counts_towards(keys, kind, counted):
    record = Record.from_bytes(replace(FINISHED, **keys).to_bytes())
    text = summary_text(GameSummary.of(record))
    summary = parse_summary(text, assisted=record.assisted, own=record.owner is Owner.HOUSEHOLD)
    for game in (record, summary):
        assert (game.kind, set(counts_towards(game))) == (kind, counted)


@pytest.mark.parametrize(
    ("name", "id_inside", "owner"),
    [
        ("abc", "abc", Owner.HOUSEHOLD),
        ("abc (conflicted copy)", "abc", Owner.HOUSEHOLD),
        ("from Radu", "abc", Owner.FRIEND),
        ("abc", None, Owner.FRIEND),
        ("shared-abc", "shared-abc", Owner.FRIEND),
    ],
)
def test_a_files_name_tells_whose_game_it_is(name, id_inside, owner):
    assert owner_of_file(name, id_inside) is owner
