"""Playing on two computers, and copying their folders over each other, never loses or misassigns anything."""

import datetime
import random
from collections import defaultdict
from contextlib import nullcontext, suppress
from dataclasses import replace

import pytest

from game import ai
from game.coach.puzzles.endgame_puzzles import ending
from game.progress import campaign
from game.progress.daily.daily_deal import daily_record
from game.progress.daily.daily_results import calendars
from game.progress.trophies.trophy_collection import earned_by, results_in
from game.rules import Player
from game.services.backups import backup_bytes, read_backup, restore
from game.services.player_records import player_records
from game.services.saved_games import delete_game
from game.services.start_game import claim_game
from game.storage import fact_store
from game.storage.games.game_summary import GameSummary
from tests.games import fresh, keep, played
from tests.scenes.campaign.tries import with_three_stars
from tests.services.folders import PEASANT, copy_over, full_disk, killed_after, person, play, records, running, sync

DAY = datetime.date(2026, 3, 2)


def facts_in(data):
    """Everything that a folder shows, as (profile id, kind, detail)."""
    household, games = data.profiles.household(), data.game_queries.results()
    found = {(profile.id, "profile", "") for profile in household.profiles}
    for id, collection in data.trophies.award(games, household).items():
        found |= {(id, "trophy", key) for key in collection.earned}
    for id, standing in data.campaign.standings(household).items():
        found |= {(id, "stars", key) for key, best in standing.bests.items() if best.stars == 3}
    for id, days in calendars(games, household, data.daily).items():
        found |= {(id, "daily", date) for date in days}
    for profile in household.profiles:
        found |= {(profile.id, "ending", key) for key in data.puzzles.load(profile.player()).solved}
    for id, players in data.game_queries.people():
        record = data.game_store.open(id)
        found |= {
            (household.owner(players[0]), "moves", (record.started, n)) for n in range(len(record.game.moves) + 1)
        }
    return found


class Household:
    """Does random things on one computer, and returns the facts that each should leave behind."""

    def __init__(self, chance):
        self.chance, self.attempted, self.deleted, self.days = chance, set(), set(), iter(range(999))

    def act(self, data):
        profiles = data.profiles.household().profiles
        if len(profiles) < 2 or self.chance.random() < 0.1:
            new = data.profiles.known.newcomer(self.chance.choice(["Ana", "Radu", ""]))
            facts = self._noting({(new.id, "profile", "")})
            data.profiles.change(lambda household: household.with_profile(new))
            return facts
        player = self.chance.choice(profiles).player()
        actions = [self.begin, self.go_on, self.go_on, self.daily, self.solve, self.rename, self.delete]
        return self.chance.choice(actions + [self.challenge] * ai.is_compiled())(data, player)

    def _noting(self, facts):
        self.attempted |= facts
        return facts

    def _saved(self, data, record, *more):
        id, summary = record.players[0].profile, GameSummary.of(record)
        facts = {(id, "moves", (record.started, count)) for count in range(len(record.game.moves) + 1)}
        facts |= {(id, "trophy", key) for result in results_in(summary) for key in earned_by(result)}
        facts = self._noting(facts | {(id, *each) for each in more})
        data.game_store.save(record)
        return facts

    def _new(self, data, record):
        return claim_game(data, replace(record, started=f"2026-01-01T10:00:00.{next(self.days):03}+00:00"))

    def begin(self, data, player):
        record = self._new(data, fresh(seed=self.chance.randrange(99), players=(player, PEASANT)))
        return self._saved(data, played(record, self.chance.choice([5, 20, None])))

    def go_on(self, data, _player):
        if not (record := data.game_queries.latest_unfinished()):
            return set()
        return self._saved(data, played(claim_game(data, record), self.chance.choice([6, None]), self.chance.random()))

    def daily(self, data, player):
        date = DAY + datetime.timedelta(7 * next(self.days))
        return self._saved(data, played(self._new(data, daily_record(date, player))), ("daily", date))

    def challenge(self, data, player):
        challenge = self.chance.choice(campaign.load().challenges[:2])
        return self._saved(data, self._new(data, with_three_stars(challenge, player)), ("stars", challenge.key))

    def solve(self, data, player):
        puzzle = ending(self.chance.randint(1, 5))
        data.puzzles.note_ending(player, puzzle, solved=True)
        return self._noting({(player.profile, "ending", puzzle.key)})

    def rename(self, data, player):
        data.profiles.change(lambda household: household.changing(player.profile, name=self.chance.choice("XYZ")))
        return set()

    def delete(self, data, _player):
        if games := data.game_queries.results():
            game = self.chance.choice(games)
            self.deleted.add(data.game_store.open(game.id).started)
            with suppress(OSError):
                delete_game(data, game.id)
        return set()


@pytest.mark.parametrize("seed", range(12))
def test_no_confirmed_fact_is_lost_or_given_to_someone_else(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(fact_store, "MOST_FILES", 4)
    chance, folders = random.Random(seed), [tmp_path / "a", tmp_path / "b"]
    people, confirmed = Household(chance), defaultdict(set)
    for _step in range(22):
        here, there = chance.sample(folders, 2)
        if there.exists() and chance.random() < 0.35:
            chance.choice([copy_over, copy_over, sync, restore_over])(there, here)
            confirmed[here] |= confirmed[there]
        else:
            kill = killed_after(chance.randrange(12)) if chance.random() < 0.25 else nullcontext()
            with kill, running(here) as data:
                for _action in range(3):
                    with full_disk() if chance.random() < 0.2 else nullcontext():
                        facts = people.act(data)
                        data.game_store.flush()
                    if data.game_store.flush():
                        confirmed[here] |= facts
        with running(here) as data:
            found = facts_in(data)
        expected = {fact for fact in confirmed[here] if not (fact[1] == "moves" and fact[2][0] in people.deleted)}
        assert expected - found == set()
        assert found - people.attempted == set()
    for here, there in (folders, folders[::-1]):
        copy_over(there, here)
    assert records(folders[0]) == records(folders[1])


def restore_over(source, target):
    with running(source) as data:
        (path := source.with_suffix(".zip")).write_bytes(backup_bytes(data))
    with running(target) as data:
        restore(data, read_backup(path), bring_back=True)


def test_an_older_copy_of_a_game_does_not_undo_its_end(tmp_path):
    with running(here := tmp_path / "a") as data:
        begun = play(data, person(data, "Ana"), moves=9)
    copy_over(here, older := tmp_path / "b")
    with running(here) as data:
        data.game_store.save(finished := played(claim_game(data, begun)))
    with running(copy_over(older, here)) as data:
        assert [game.id for game in data.game_queries.results()] == [begun.id]
        assert (data.game_queries.latest_unfinished(), data.game_store.open(begun.id)) == (None, finished)
    assert len(list((here / "games").iterdir())) == len(list((here / "versions").iterdir())) == 1


def test_an_undone_merge_stays_undone_when_the_older_folder_comes_back(tmp_path):
    with running(here := tmp_path / "a") as data:
        ana, annie = person(data, "Ana"), person(data, "Annie")
        data.profiles.change(lambda household: household.merging(annie.profile, ana.profile))
    copy_over(here, older := tmp_path / "b")
    with running(here) as data:
        data.profiles.change(lambda household: household.unmerged(annie.profile))
    assert [each.name for each in records(copy_over(older, here))] == ["Ana", "Annie"]


def test_a_game_is_kept_while_what_it_earned_cannot_be_saved(home):
    with running(home) as data:
        record = play(data, person(data, "Ana"))
        with full_disk(), pytest.raises(OSError, match="has been kept"):
            delete_game(data, record.id)
        assert data.game_store.folder.path(record.id).exists()
        delete_game(data, record.id)
    [ana] = records(home)
    assert ana.games == 0 and "first_kingdom" in ana.trophies


def test_each_computers_file_of_a_network_game_still_counts_when_they_are_combined(data):
    people = person(data, "Ana"), person(data, "Radu")
    game = played(fresh(players=people))
    for seat in (0, 1):
        players = [each if other == seat else Player(each.name, elsewhere=True) for other, each in enumerate(people)]
        keep(data.game_store, replace(game, id=f"table-{seat}", players=tuple(players)))
    assert [(each.name, each.games) for each in player_records(data)] == [("Ana", 1), ("Radu", 1)]
