"""Whose stars are, what can earn them, and what they outlast."""

from dataclasses import replace
from functools import cache

import pytest

from build_scripts.challenge_players import hosted
from game import ai
from game.progress import campaign
from game.progress.campaign.campaign_progress import Best
from game.progress.campaign.star_store import STARS
from game.rules import DealCode, Player, Record
from game.services.import_games import count_as_own, import_game
from game.services.saved_games import delete_game, open_game
from game.services.start_game import claim_game
from game.storage import files
from game.storage.fact_store import Fact
from tests.games import fresh
from tests.progress.data_folders import NEWER_FACTS, files_with, kept_aside, leave_game
from tests.storage.test_samples import install

pytestmark = pytest.mark.skipif(not ai.is_compiled(), reason="the rivals play otherwise without the kernel")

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
def old_file(home):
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
    count_as_own(data, finished.id, {0: data.profiles.stored().called("Ana").id})
    nearly = claim_game(data, import_game(data, Record.from_bytes(a_try(moves=-1).to_bytes())))
    kept(data, hosted(nearly, FIRST.proof[-1:]))
    data.game_store.folder.path("challenge-from-a-friend").write_bytes(a_try().to_bytes())
    assert nearly.challenge is None
    assert data.campaign.standing(ANA).bests == {}


@pytest.mark.parametrize("spoilt", [b"", b'{"profiles": {"a"', b'{"profiles": {"a": {"b": {"stars": 9}}}}'])
def test_a_damaged_old_file_is_kept_aside_and_the_stars_are_worked_out_again(data, old_file, home, told, spoilt):
    leave_game(home, a_try())
    old_file.write_bytes(spoilt)
    assert stars(data) == 3
    assert kept_aside(home) == [spoilt]
    assert "campaign.progress" in told()[0]


@pytest.mark.parametrize("spoilt", [b"", b'{"facts": [{"kind"', b'{"facts": [{"kind": "stars"}]}'])
def test_damaged_facts_are_kept_aside_and_the_stars_are_worked_out_again(data, start_copy, home, told, spoilt):
    kept(data, a_try())
    assert stars(data) == 3
    [path] = files_with(home, STARS)
    path.write_bytes(spoilt)
    assert stars(start_copy()) == 3
    assert kept_aside(home) == [spoilt]
    assert path.name in told()[0]


def test_an_impossible_number_of_stars_is_skipped_and_reported(data, told):
    record = kept(data, a_try())
    result = {"challenge": FIRST.key, "stars": 9, "score": 99, "game": record.id}
    data.facts.add([Fact(STARS, record.players[0].profile, "bad", result)])
    assert stars(data) == 3
    assert ["“stars”" in words for words in told()] == [True]


@pytest.mark.parametrize(
    ("name", "raw"), [("campaign.progress", b'{"version": 2}'), ("facts/newer.facts", NEWER_FACTS)]
)
def test_a_newer_file_is_left_alone(name, raw, home, data, told):
    files.write_atomically(home / name, raw)
    kept(data, a_try())
    assert (stars(data), (home / name).read_bytes()) == (3, raw)
    assert ["newer version" in words for words in told()] == [True]


def test_a_kill_in_the_middle_of_a_write_loses_nothing(data, start_copy, monkeypatch):
    delete_game(data, kept(data, a_try()).id)
    kept(data, a_try(challenge=SECOND))

    def die(part, path):
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(files, "_replace", die)
        stars(data)
    assert start_copy().campaign.standing(ANA).total == 6


def test_the_pinned_sample_opens_and_is_kept_whole(home, data, start_copy, old_file, told):
    leave_game(home, fresh(players=(ANA, RADU)))  # The sample holds only Ana's old id, and this game gives her name.
    install("campaign-1.progress", old_file)
    kept(data, a_try(RADU))
    for copy in (data, start_copy()):
        assert copy.campaign.standing(ANA).bests == {
            "first-harvest": Best(3, 54, "challenge-20261225-181500-0a1b2c3d", "2026-12-25T18:15:00.000+02:00"),
            "two-ponds": Best(0, 18),
        }
        assert stars(copy, RADU) == 3
        assert (old_file.exists(), told()) == (False, [])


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
