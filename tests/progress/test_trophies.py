"""What earns each trophy, and what falls just short."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from build_scripts import measure_trophies
from game.play.setup.dynasty import next_in_dynasty
from game.progress.trophies import TROPHIES, EarnedTrophy, Metal, TrophyCollection
from game.progress.trophies.trophy_collection import results_in
from game.rules import Player, Rules, Terrain
from game.rules.game_kind import ChallengeGame, DailyGame, OrdinaryGame, Owner
from game.storage.games.game_summary import GameSummary
from game.storage.games.seat_statistics import SeatFacts
from tests.games import fresh, played

DAY = datetime(2026, 3, 1, tzinfo=UTC)
ANA, PEASANT = Player("Ana"), Player("", "peasant")
LOST = GameSummary(
    "game",
    DAY,
    (ANA, PEASANT, PEASANT),
    Rules(3),
    (40, 60, 50),
    (3, 1, 2),
    True,
    12,
    False,
    OrdinaryGame(),
    None,
    None,
    (),
)
WIN = {"totals": (70, 60, 50), "ranks": (1, 2, 3)}
OF_TWO = {"rules": Rules(2), "players": (ANA, PEASANT), "totals": (70, 60), "ranks": (1, 2)}
DUEL = OF_TWO | {"rules": Rules(2, 7)}


def game(**details):
    facts = SeatFacts(**{"squares": 1} | {key: details.pop(key) for key in SeatFacts._fields if key in details})
    return replace(LOST, facts=(facts,) * 3, **details)


def of(terrain, amount):
    return tuple(amount * (each is terrain) for each in Terrain)


def against(rival, me=ANA):
    return WIN | {"players": (me, rival, PEASANT)}


def collection_of(*games):
    collection = TrophyCollection()
    collection.add_games(part for each in games for part in results_in(each) if part.seat == 0)
    return collection


# A game that earns it, and then changes to that game which do not.
CASES = {
    "first_kingdom": [{}, {"finished": False}],
    "first_win": [WIN, {"ranks": (2, 1, 3)}],
    "patchwork": [{"won": ("middle_kingdom", "harmony")}, {"won": ("grandeur", "harmony")}],
    "good_company": [against(Player("Radu", elsewhere=True)), against(PEASANT)],
    "daily_bread": [{"kind": DailyGame(date(2026, 3, 1), True)}, {"kind": OrdinaryGame()}],
    "off_you_go": [{"giants_sent": 1}, {"giants_sent": 0}],
    "royal_errand": [{"quest_points": 20}, {"quest_points": 15}],
    "magpie": [{"gems": 3}, {"gems": 2}],
    "crown_jewels": [
        {"ranks": (1, 2, 3), "outright_winner": 0},
        {"ranks": (2, 1, 3), "outright_winner": 1},
        {"outright_winner": None},
    ],
    "great_lake": [{"sizes": of(Terrain.LAKE, 10)}, {"sizes": of(Terrain.LAKE, 9)}, {"sizes": of(Terrain.WHEAT, 10)}],
    "frog_prince": [{"worths": of(Terrain.SWAMP, 30)}, {"worths": of(Terrain.SWAMP, 28)}, DUEL],
    "gold_rush": [{"worths": of(Terrain.MINE, 40)}, {"worths": of(Terrain.MINE, 36)}, DUEL],
    "rainbow": [{"worths": (1,) * 6}, {"worths": (9, 9, 9, 9, 9, 0)}, DUEL],
    "cornerstone": [WIN | {"castle_in_corner": True}, {"ranks": (2, 1, 3)}, {"castle_in_corner": False}],
    "whisker": [
        WIN | {"totals": (61, 60, 50)},
        {"totals": (62, 60, 50)},
        {"totals": (60, 60, 5), "ranks": (1, 1, 3)},
        {"outright_winner": 0},
        {"outright_winner": 0, "totals": (40, 60, 50)},
    ],
    "unhorsed": [
        against(Player("", "duke")),
        against(Player("", "squire")),
        against(Player("", "knight", rating=1300)),
        against(Player("", "knight"), replace(ANA, head_start=5)),
        {"ranks": (1, 1, 3)},
    ],
    "dynasty": [{"won_dynasty": True}, {"won_dynasty": False}],
    "tortoise": [WIN | {"was_last": True}, OF_TWO, {"ranks": (2, 1, 3)}],
    "early_bird": [WIN | {"first_picks": 8}, {"first_picks": 7}, DUEL, {"ranks": (2, 1, 3)}],
    "wildwood": [{"worths": of(Terrain.FOREST, 60)}, {"worths": of(Terrain.FOREST, 56)}, DUEL],
    "sleepover": [WIN | {"giants_kept": 4}, {"giants_kept": 3}, {"ranks": (2, 1, 3)}],
    "hundred": [
        {"totals": (100, 60, 50)},
        {"players": (replace(ANA, head_start=1), PEASANT, PEASANT)},
        {"rules": Rules(3, quests=("grandeur",))},
        {"rules": Rules(3, treasures=True)},
        {"rules": Rules(2, 7)},
    ],
    "mighty": [DUEL | {"totals": (200, 60)}, {"totals": (199, 60)}, {"rules": Rules(2, 7, 5, giants=True)}],
    "throne": [against(Player("", "monarch")), against(Player("", "duke"))],
}


@pytest.mark.parametrize("trophy", [each for each in TROPHIES if each.measure], ids=lambda each: each.key)
def test_a_trophy_is_earned_by_its_deed_and_by_nothing_less(trophy):
    deed, *misses = CASES[trophy.key]
    assert trophy in collection_of(game(**deed)).held
    for miss in [*misses, {"owner": Owner.FRIEND}, {"kind": ChallengeGame("first", True)}]:
        assert trophy not in collection_of(game(**deed | miss)).held, miss
    assert (trophy in collection_of(game(**deed, assisted=True)).held) == (trophy.metal is Metal.BRONZE)


def test_the_first_game_to_earn_it_dates_it_and_the_best_so_far_is_kept():
    sizes = [(4, 0), (9, 0), (10, 20), (12, 5)]
    games = [
        game(id=str(n), sizes=of(Terrain.LAKE, lake), worths=of(Terrain.MINE, mine))
        for n, (lake, mine) in enumerate(sizes)
    ]
    collection = collection_of(*games)
    assert collection.earned["great_lake"] == EarnedTrophy(DAY, "2")
    assert collection.bests["gold_rush"] == 20


def test_stars_are_added_up_in_the_order_that_they_were_won():
    collection = TrophyCollection()
    collection.add_stars((EarnedTrophy(DAY + timedelta(days), str(days)), 3) for days in reversed(range(19)))
    assert [trophy.key for trophy in collection.held] == ["wayfarer"]
    assert (collection.earned["wayfarer"].game, collection.bests["stargazer"]) == ("3", 57)


def test_a_dynasty_is_won_on_the_sum_of_its_three_games():
    games = [played(fresh(dynasty=True))]
    for _later in range(2):
        games.append(played(next_in_dynasty(games[-1])))
    first, second, last = map(GameSummary.of, games)
    sums = [sum(totals) for totals in zip(first.totals, second.totals, last.totals, strict=True)]
    assert not any(facts.won_dynasty for facts in first.facts + second.facts)
    assert [facts.won_dynasty for facts in last.facts] == [each == max(sums) for each in sums]


@pytest.mark.parametrize("key", ["great_lake", "cornerstone"])
def test_somebody_who_tries_for_it_earns_it_in_a_real_game(key):
    rules, idea = measure_trophies.TRIES[key]
    games = (measure_trophies.play(rules, seed, "peasant", idea) for seed in range(12))
    assert any(key in measure_trophies.earned(record, 0) for record in games)
