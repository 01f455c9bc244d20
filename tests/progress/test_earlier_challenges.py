"""Attempts that were saved on an earlier version of a challenge still open, and still earn their stars."""

from dataclasses import replace
from pathlib import Path

import pytest

from build_scripts.challenge_players import hosted
from game.progress import campaign
from game.progress.campaign import SEAT
from game.rules import Player, Record
from tests.progress.test_campaign import needs_kernel

CAMPAIGN = campaign.load()
HARVEST_OF_2_0 = Path(__file__).parents[1] / "samples/home-2.0/games/challenge-20261229-214432-9ebe1c48.json"


def test_the_versions_that_were_released_are_kept():
    assert [each.key for each in CAMPAIGN.earlier] == ["first-harvest", "hare-and-mole", "uninvited"]
    assert all(each.game != CAMPAIGN.current(each).game for each in CAMPAIGN.earlier)


def test_a_game_that_version_2_0_saved_is_judged_by_its_own_goals():
    record = Record.from_bytes(HARVEST_OF_2_0.read_bytes())
    assert campaign.challenge_of(record).goals[0].words == "Join 9 squares of wheat"
    assert (campaign.stars(record), campaign.stars(replace(record, assisted=True))) == (3, 2)


@needs_kernel
@pytest.mark.parametrize("earlier", CAMPAIGN.earlier, ids=lambda each: each.key)
def test_an_unfinished_attempt_is_offered_and_earns_its_stars_on_the_map(earlier, start_copy):
    data, current = start_copy(), CAMPAIGN.current(earlier)
    begun = hosted(campaign.start(earlier, Player("Ana")), earlier.proof[:4])
    data.game_store.save(begun)
    data.game_store.flush()
    found = data.campaign.standing(begun.players[SEAT]).unfinished(current)
    assert found.game == begun.game
    data.game_store.save(hosted(found, earlier.proof[4:]))
    data.game_store.flush()
    standing = data.campaign.standing(begun.players[SEAT])
    assert (standing.stars(current), standing.unfinished(current)) == (3, None)
