from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from game.progress.profiles.household import Household
from game.progress.rating.scale_by_rules import League
from game.progress.stats.level_suggestion import suggested_level
from game.progress.stats.player_stats import Category, Rivalry, Scores, Share, people
from game.rules import Player, Rules
from game.rules.game_kind import ChallengeGame, Owner
from game.storage.games.game_summary import GameSummary
from game.storage.games.seat_statistics import NO_FACTS, SeatFacts
from tests.games import fresh, played

BASE, NOBODY = Category(), Household()
ANA, RADU, KNIGHT = Player("Ana"), Player("Radu"), Player("K", "knight")
FINISHED = played(fresh())
WINNER = FINISHED.game.position.ranks.index(1)


def game(day, players, totals, **changes):
    ranks = tuple(1 + sum(other > own for other in totals) for own in totals)
    started = datetime(2020, 1, 1, tzinfo=UTC) + timedelta(day)
    facts = {"players": players, "totals": totals, "ranks": ranks, "rules": Rules(len(players))}
    facts |= {"facts": (NO_FACTS,) * len(players)} | changes
    return replace(GameSummary.of(FINISHED), id=str(day), started=started, **facts)


def tally(games, player=ANA, category=BASE, household=NOBODY):
    return people(games, household)[household.owner(player)].tally(category)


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
    assert (own.games, own.wins) == (3, 1)
    assert own.against == {"knight": Share(3, 2), "duke": Share(1, 0)}
    assert own.setups == {(2, 5, 4): Scores(2, 50, 45), (4, 5, 4): Scores(1, 45, 45)}
    assert [result.score for result in own.history] == [45, 50, 40]
    assert [result.summary.id for result in own.best] == ["1", "0", "2"]
    assert [result.score for result in tally(games, category=Category(assisted=True)).best] == [80]
    assert not people(games, NOBODY)[NOBODY.owner(RADU)].has_had_help


def test_sizes_giants_and_quests_are_never_mixed():
    mixes = [Rules(2, size, quests=quests) for quests in ((), ("grandeur",)) for size in (5, 7)]
    mixes += [replace(rules, row=5, giants=True) for rules in mixes]
    games = [game(day, (ANA, KNIGHT), (50 + day, 1), rules=rules) for day, rules in enumerate(mixes)]
    [ana] = people(games, NOBODY).values()
    tallies = [ana.tally(Category(league)) for league in ana.leagues]
    assert [[result.score for result in (*each.best, *each.history)] for each in tallies] == [
        [50 + day] * 2 for day in range(8)
    ]
    assert (ana.games, ana.latest) == (8, League(7, giants=True, quests=True))


def test_a_minstrel_is_not_the_level_nearest_to_it():
    minstrel = replace(KNIGHT, rating=1300)
    assert tally([game(0, (ANA, minstrel, KNIGHT), (50, 40, 60))]).against == {
        "minstrel": Share(1, 1),
        "knight": Share(1, 0),
    }


def test_a_bonus_counts_only_in_games_that_had_it():
    def paid(*tiles):
        return SeatFacts(won=tiles), SeatFacts(won=("middle_kingdom",))

    games = [
        game(0, (ANA, RADU), (1, 2), facts=paid("harmony")),
        game(1, (ANA, RADU), (1, 2), facts=paid("middle_kingdom"), rules=Rules(2, harmony=False)),
        game(2, (ANA, RADU), (1, 2), facts=paid()),
    ]
    assert tally(games).tiles == {"middle_kingdom": Share(3, 1), "harmony": Share(2, 1)}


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
