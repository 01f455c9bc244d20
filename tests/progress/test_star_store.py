"""Whose stars are, what can earn them, and what they outlast."""

import json
import shutil
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from build_scripts.challenge_players import hosted
from game import ai
from game.progress import campaign
from game.progress.campaign.campaign_progress import Best
from game.rules import DealCode, Player, Record
from game.services.import_games import count_as_own, import_game
from game.services.saved_games import delete_game, open_game
from game.services.start_game import claim_game
from game.storage import files

pytestmark = pytest.mark.skipif(not ai.is_compiled(), reason="the rivals play otherwise without the kernel")

SAMPLE = Path(__file__).parents[1] / "samples" / "campaign-1.progress"
FIRST, SECOND = campaign.load().challenges[:2]
ANA, RADU = Player("Ana"), Player("Radu")


@cache
def _game(challenge, moves):
    return hosted(campaign.start(challenge, ANA), challenge.proof[:moves]).game


def a_try(player=ANA, challenge=FIRST, moves=None, **changes):
    return replace(campaign.start(challenge, player), game=_game(challenge, moves), **changes)


def kept(data, record):
    data.game_store.save(record := claim_game(data, record))
    data.game_store.flush()
    return record


@pytest.fixture
def data(start_copy):
    return start_copy()


@pytest.fixture
def ledger(home):
    return home / "campaign.progress"


def stars(data, player=ANA, challenge=FIRST):
    return data.campaign.standing(player).stars(challenge)


def test_the_best_try_counts_for_whoever_played_it(data):
    kept(data, a_try(assisted=True))
    assert stars(data) == 2
    best = kept(data, a_try())
    kept(data, a_try(assisted=True))
    assert data.campaign.standing(ANA).bests[FIRST.key][::2] == (3, best.id)
    assert stars(data, RADU) == 0


def test_another_try_is_not_assisted_and_spoils_no_deal(data):
    kept(data, a_try())
    again = claim_game(data, campaign.start(FIRST, ANA))
    assert campaign.is_attempt(again)
    assert (again.assisted, again.deal) == (False, None)
    assert not data.game_queries.has_seen(DealCode(FIRST.rules, FIRST.seed).deal)


def test_an_unfinished_try_is_offered_and_stays_one_in_a_second_window(data, start_copy):
    record = kept(data, a_try(moves=4))
    assert data.campaign.standing(ANA).unfinished(FIRST) == record
    twin = claim_game(start_copy(), record)
    assert twin.id != record.id
    assert campaign.is_attempt(twin)


def test_stars_outlast_their_game(data, start_copy):
    delete_game(data, kept(data, a_try()).id)
    assert stars(start_copy()) == 3


def test_merged_profiles_have_the_stars_of_both(data):
    kept(data, a_try())
    kept(data, a_try(RADU, SECOND))
    assert stars(data, RADU) == 0
    household = data.profiles.household()
    data.profiles.change(lambda now: now.merging(household.owner(ANA), household.owner(RADU)))
    assert data.campaign.standing(RADU).total == 6


def test_no_file_from_outside_earns_a_star(data):
    finished = import_game(data, Record.from_bytes(a_try().to_bytes()))
    count_as_own(data, finished.id)
    nearly = claim_game(data, import_game(data, Record.from_bytes(a_try(moves=-1).to_bytes())))
    kept(data, hosted(nearly, FIRST.proof[-1:]))
    data.game_store.folder.path("challenge-from-a-friend").write_bytes(a_try().to_bytes())
    assert nearly.challenge is None
    assert data.campaign.standing(ANA).bests == {}


@pytest.mark.parametrize("spoilt", [b"", b'{"profiles": {"a"', b'{"profiles": {"a": {"b": {"stars": 9}}}}'])
def test_a_damaged_ledger_is_kept_aside_and_worked_out_again(data, ledger, home, told, spoilt):
    kept(data, a_try())
    ledger.write_bytes(spoilt)
    assert stars(data) == 3
    assert [path.read_bytes() for path in (home / "damaged").iterdir()] == [spoilt]
    assert "campaign.progress" in told()[0]


def test_a_newer_ledger_is_left_alone(data, ledger):
    kept(data, a_try())
    ledger.write_text('{"version": 2}')
    assert (stars(data), ledger.read_text()) == (3, '{"version": 2}')


def test_a_kill_in_the_middle_of_a_write_loses_nothing(data, start_copy, monkeypatch):
    delete_game(data, kept(data, a_try()).id)
    kept(data, a_try(challenge=SECOND))

    def die(part, path):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(files, "_replace", die)
        stars(data)
    assert start_copy().campaign.standing(ANA).total == 6


def test_the_pinned_sample_opens_and_is_kept_whole(data, ledger):
    kept(data, a_try(RADU))
    shutil.copy(SAMPLE, ledger)
    assert data.campaign.standing(ANA).bests == {
        "first-harvest": Best(3, 54, "challenge-20261225-181500-0a1b2c3d", "2026-12-25T18:15:00.000+02:00"),
        "two-ponds": Best(0, 18),
    }
    assert stars(data, RADU) == 3
    [(id, before)] = json.loads(SAMPLE.read_text())["profiles"].items()
    assert json.loads(ledger.read_text())["profiles"][id] == before


@pytest.mark.parametrize("is_finished", [False, True])
def test_a_try_that_goes_on_during_a_merge_returns_when_that_is_undone(data, is_finished):
    id = kept(data, a_try(RADU, moves=4)).id
    ana, radu = data.profiles.change(lambda house: house.with_players([ANA, RADU])).owners([ANA, RADU])
    data.profiles.change(lambda house: house.merging(radu, ana))
    data.game_store.save(replace(open_game(data, id), game=_game(FIRST, None if is_finished else 5)))
    data.game_store.flush()
    assert stars(data) == 3 * is_finished
    data.profiles.change(lambda house: house.unmerged(radu))
    assert open_game(data, id).players[0].name == "Radu"
    assert (stars(data), stars(data, RADU)) == (0, 3 * is_finished)
    assert [bool(data.campaign.standing(each).tries) for each in (ANA, RADU)] == [False, not is_finished]
