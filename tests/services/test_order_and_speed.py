"""Games count in the order in which they ended, and only Records and Games wait for the index."""

import datetime
import time
from dataclasses import replace

import pytest

from game.play.characters import MINSTREL
from game.play.setup.minstrel import as_kind
from game.progress import campaign
from game.progress.rating.ratings import Ratings
from game.progress.rating.scale_by_rules import League
from game.rules import Player, Record
from game.services.rating_and_daily_lookups import daily_attempts, rating_news
from game.services.saved_games import abandon_challenge, delete_game, game_to_continue
from game.services.start_game import claim_game, on_chosen_deal, ready_to_play
from tests.games import fresh, keep, played
from tests.services.folders import PEASANT, person, play


@pytest.mark.parametrize("clock", ["right", "ahead", "set back"])
def test_the_score_screen_and_records_agree_whatever_the_clock_said(clock, data, monkeypatch):
    ana = person(data, "Ana")
    left = play(data, ana, moves=9, rated=True)
    with monkeypatch.context() as patch:
        if clock != "right":
            year = 2037 if clock == "ahead" else 2001
            patch.setattr(time, "time_ns", lambda: int(datetime.datetime(year, 1, 1).timestamp()) * 10**9)
            keep(
                data.game_store,
                replace(played(fresh(seed=9, players=(ana, PEASANT))), started=f"{year}-01-01T10:00:00Z"),
            )
    meanwhile = [play(data, ana, seed=seed, rated=True).id for seed in (2, 3, 4)]
    before = Ratings(data.profiles.stored(), data.game_queries.results()).rating(ana.profile, League())
    last = keep(data.game_store, played(left))
    assert [game.id for game in data.game_queries.results()][-4:] == [*meanwhile, last.id]
    step = rating_news(data, last)[0]
    now = Ratings(data.profiles.stored(), data.game_queries.results()).rating(ana.profile, League())
    assert (step.before, step.rating) == (before, now)


def test_with_no_index_playing_and_deleting_replay_only_a_few_games(home, data, monkeypatch):
    def counted(cls, value):
        replayed.append(value)
        return from_json(value)

    ana, replayed, from_json = person(data, "Ana"), [], Record.from_json
    finished = played(fresh(players=(ana, PEASANT)))
    (home / "games").mkdir()
    for number in range(300):
        copy = replace(finished, id=f"old-{number}", started=f"2026-01-01T10:00:00.{number:03}Z")
        (home / "games" / f"old-{number}.json").write_bytes(copy.to_bytes())
    monkeypatch.setattr(Record, "from_json", classmethod(counted))
    attempt = keep(data.game_store, claim_game(data, campaign.start(campaign.load().challenges[0], ana)))
    game_to_continue(data)
    abandon_challenge(data, attempt)
    delete_game(data, "old-7")
    daily_attempts(data, datetime.date.today())
    on_chosen_deal(data, fresh(seed=5))
    assert "first_kingdom" in data.trophies.award([], data.profiles.stored())[ana.profile].earned
    data.trophies.prizes(play(data, ana, seed=6))
    assert len(replayed) < 60  # The campaign's own challenges are among them.
    replayed.clear()
    ready_to_play(data, fresh(players=(ana, as_kind(Player(""), MINSTREL))))
    assert len(replayed) <= 60
