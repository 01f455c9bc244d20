from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from game.progress.profiles.household import Household
from game.progress.rating.scale_by_rules import League
from game.progress.stats.level_suggestion import level_to_beat, suggested_level
from game.progress.stats.player_stats import Rivalry, ScoreGroup, Scores, Share, people
from game.progress.stats.stats_cache import StatsSnapshot
from game.rules import Player, Rules
from game.rules.game_kind import ChallengeGame, Owner
from game.storage.games.game_summary import GameSummary
from game.storage.games.seat_statistics import NO_FACTS, SeatFacts
from tests.games import fresh, played

NOBODY = Household()
ANA, RADU, KNIGHT = Player("Ana"), Player("Radu"), Player("K", "knight")
FINISHED = played(fresh())
WINNER = FINISHED.game.position.ranks.index(1)


def game(day, players, totals, **changes):
    ranks = tuple(1 + sum(other > own for other in totals) for own in totals)
    started = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(day)
    facts = {"players": players, "totals": totals, "ranks": ranks, "rules": Rules(len(players))}
    facts |= {"facts": (SeatFacts(squares=25),) * len(players)} | changes
    return replace(GameSummary.of(FINISHED), id=str(day), started=started, **facts)


def tally(games, player=ANA, household=NOBODY):
    return people(games, household)[household.owner(player)].tally()


def test_each_persons_figures():
    duke = Player("D", "duke")
    games = [
        game(0, (ANA, KNIGHT, duke, RADU), (45, 40, 70, 10)),
        game(1, (ANA, KNIGHT), (50, 60)),
        game(2, (Player(" ana", head_start=30), KNIGHT), (70, 60)),
        game(3, (ANA, KNIGHT), (80, 1), assisted=True),
        game(4, (ANA, KNIGHT), (99, 1), finished=False),
        game(5, (ANA, KNIGHT), (99, 1), kind=ChallengeGame("first", True)),
        game(6, (ANA, KNIGHT), (99, 1), owner=Owner.FRIEND),
    ]
    own = tally(games)
    assert (own.games, own.wins) == (4, 2)
    assert own.against == {"knight": Share(4, 3), "duke": Share(1, 0)}
    assert own.setups == {
        ScoreGroup(League(), 2, 4): Scores(3, 50, pytest.approx(170 / 3)),
        ScoreGroup(League(), 4, 4): Scores(1, 45, 45),
    }
    assert [result.score for result in own.history] == [45, 50, 40, 80]
    assert [result.summary.id for result in own.best] == ["1", "0", "2"]


def test_help_keeps_only_that_seat_out_of_its_bests():
    games = [game(0, (ANA, RADU), (60, 50), helped=frozenset({0}))]
    ana, radu = tally(games), tally(games, RADU)
    assert (ana.wins, ana.best, list(ana.setups.values())) == (1, [], [Scores(1, None, 60)])
    assert [result.score for result in radu.best] == [50]


def test_a_game_that_was_not_played_out_has_a_winner_but_no_scores():
    games = [replace(game(0, (ANA, RADU), (9, 3), facts=(NO_FACTS,) * 2, resigned=frozenset({0})), ranks=(2, 1))]
    for own, wins in ((tally(games), 0), (tally(games, RADU), 1)):
        assert (own.games, own.wins, own.best, own.history, own.setups) == (1, wins, [], [], {})


def test_all_games_count_together_and_the_filter_keeps_each_kind_apart():
    mixes = [Rules(2, size, quests=quests) for quests in ((), ("grandeur",)) for size in (5, 7)]
    mixes += [replace(rules, row=5, giants=True) for rules in mixes]
    games = [game(day, (ANA, KNIGHT), (50 + day, 1), rules=rules) for day, rules in enumerate(mixes)]
    stats = StatsSnapshot.of(games, NOBODY.with_players([ANA]))
    [ana] = stats.people.values()
    tallies = [ana.tally(league) for league in stats.leagues]
    assert [[result.score for result in (*each.best, *each.history)] for each in tallies] == [
        [50 + day] * 2 for day in range(8)
    ]
    assert (ana.games, ana.tally().wins, len(ana.tally().setups)) == (8, 8, 8)


def board(games, house):
    standings = StatsSnapshot.of(games, house).scoreboard(None, house.profiles[0])
    return [(each.profile.name, each.wins, each.games, each.leads) for each in standings]


def test_the_scoreboard_goes_by_wins_and_crowns_only_a_winner():
    house = NOBODY.with_players([Player("Mia"), ANA, RADU])
    lost = [game(0, (ANA, RADU, KNIGHT), (2, 1, 3), rated=True)]
    assert board(lost, house) == [("Ana", 0, 1, False), ("Radu", 0, 1, False), ("Mia", 0, 0, False)]
    won = [*lost, game(1, (ANA, RADU), (1, 2), helped=frozenset({1}), rules=Rules(2, 7))]
    assert board(won, house) == [("Radu", 1, 2, True), ("Ana", 0, 2, False), ("Mia", 0, 0, False)]
    level = [*won, game(2, (ANA, KNIGHT), (2, 1))]
    assert board(level, house)[:2] == [("Radu", 1, 2, True), ("Ana", 1, 3, True)]
    assert StatsSnapshot.of(level, house).household_games(None) == (3, 1)


@pytest.mark.parametrize("totals", [(2, 1), (1, 2), (1, 1)])
def test_a_person_merged_from_two_seats_has_one_game_and_the_better_result(totals):
    apart = NOBODY.with_players([ANA, RADU])
    merged = apart.merging(apart.owner(RADU), apart.owner(ANA))
    assert board([game(0, (apart.linked(ANA), apart.linked(RADU)), totals)], merged) == [("Ana", 1, 1, True)]


def test_the_level_to_beat_is_above_the_strongest_that_was_beaten():
    assert level_to_beat({"duke": Share(2, 0), "minstrel": Share(1, 1)}) == "peasant"
    assert level_to_beat({"squire": Share(2, 1)}) == "knight"
    assert level_to_beat({"monarch": Share(1, 1)}) == "monarch"


def test_a_minstrel_is_not_the_level_nearest_to_it():
    minstrel = replace(KNIGHT, rating=1300)
    assert tally([game(0, (ANA, minstrel, KNIGHT), (50, 40, 60))]).against == {
        "minstrel": Share(1, 1),
        "knight": Share(1, 0),
    }


def test_rivalries_follow_a_merge_and_nobody_is_their_own_rival():
    apart = NOBODY.with_players([ANA, RADU, Player("Annie")])
    annie = apart.linked(Player("Annie"))
    games = [
        game(0, (ANA, RADU), (2, 1)),
        game(1, (RADU, annie, KNIGHT), (2, 1, 3)),
        game(2, (ANA, RADU), (1, 1)),
        game(3, (ANA, annie), (2, 1)),
        game(4, (ANA, replace(RADU, elsewhere=True)), (2, 1)),
    ]
    merged = apart.merging(apart.owner(annie), apart.owner(ANA))
    assert tally(games, household=apart).rivals == {apart.owner(RADU): (1, 1, 0), apart.owner(annie): (1, 0, 0)}
    assert tally(games, household=merged).rivals == {apart.owner(RADU): Rivalry(1, 1, 1)}


def test_a_run_follows_a_profile_and_not_a_name():
    apart = NOBODY.with_players([ANA, Player("Annie")])
    annie = apart.linked(Player("Annie"))
    earlier = [game(day, (annie, KNIGHT), (2, 1)) for day in range(2)]
    record = replace(FINISHED, players=(ANA, KNIGHT) if WINNER == 0 else (KNIGHT, ANA))
    merged = apart.merging(apart.owner(annie), apart.owner(ANA))
    assert (suggested_level(earlier, record, apart), suggested_level(earlier, record, merged)) == (None, "duke")
    for spoilt in ({"kind": ChallengeGame("first", True)}, {"players": (annie, replace(KNIGHT, rating=1300))}):
        assert suggested_level([earlier[0], replace(earlier[1], **spoilt)], record, merged) is None


@pytest.mark.parametrize(
    ("level", "run", "suggestion"),
    [
        ("knight", "WWW", "duke"),
        ("knight", "WLLL", "squire"),
        ("knight", "WW", None),
        ("knight", "WLW", None),
        ("knight", "WaW", None),
        ("knight", "WaWW", "duke"),
        ("knight", "WoWW", None),
        ("monarch", "WWW", None),
        ("peasant", "LLL", None),
        ("random", "WWW", None),
    ],
)
def test_a_run_suggests_a_level(level, run, suggestion):
    """W is a win, L a loss, a an assisted win, and o a win against another level."""
    ana, rival = Player("Ana"), Player("Bran", level)
    earlier = [
        game(day, (ana, Player("O", "duke") if mark == "o" else rival), (mark != "L", 0.5), assisted=mark == "a")
        for day, mark in enumerate(run[:-1])
    ]
    record = replace(FINISHED, players=(ana, rival) if (run[-1] == "W") == (WINNER == 0) else (rival, ana))
    assert suggested_level(earlier, record, NOBODY) == suggestion
    later = game(9, (ana, Player("O", "duke")), (1, 0))  # It began earlier than this game, but ended after it.
    assert suggested_level([*earlier, GameSummary.of(record), later], record, NOBODY) == suggestion
    assert suggested_level(earlier, replace(record, assisted=True), NOBODY) is None
