import random
from collections import Counter

import pytest

from game.rules import QUESTS, Rules
from game.rules.deal import with_drawn_quests
from game.rules.notation import parse_kingdom
from game.rules.options import QUEST_TILES
from game.rules.scoring import score
from tests.rules import brute_force
from tests.rules.refereed import refereed_game
from tests.support import EVERY_SETUP, setup_name


def made_up_rows(chance):
    """Few terrains, and crowns that are rare or everywhere: random play seldom meets a quest."""
    width, height = chance.choice([(5, 5), (5, 5), (7, 3), (3, 7), (1, 5), (2, 1)])
    terrains, crowned, gaps = chance.sample("WFLGSM", 2), chance.choice([0.1, 0.9]), chance.choice([0, 0, 0.2])

    def word():
        crowns = chance.choice(["1", "1", "2", "2*", "1*"]) if chance.random() < crowned else "0"
        return ".." if chance.random() < gaps else chance.choice(terrains) + crowns

    rows = [[word() for _x in range(width)] for _y in range(height)]
    rows[chance.randrange(height)][chance.randrange(width)] = "CC"
    return rows


def test_all_17_score_as_the_brute_force_referee_says():
    met = set()
    for seed in range(120):
        rows = made_up_rows(random.Random(seed))
        [(left, top)] = [(row.index("CC"), y) for y, row in enumerate(rows) if "CC" in row]
        land = {(x - left, y - top): word for y, row in enumerate(rows) for x, word in enumerate(row) if word != ".."}
        kingdom = parse_kingdom([" ".join(row) for row in rows], 7)
        points = {key: quest.points_in(kingdom) for key, quest in QUESTS.items()}
        assert points == {key: brute_force.quest(land, key) for key in QUESTS}, rows
        if max(len(rows), len(rows[0])) <= 5:
            rules, kingdom = Rules().with_quests(QUEST_TILES), parse_kingdom([" ".join(row) for row in rows], 5)
            found = score(kingdom, rules)
            assert found.merit == brute_force.merit(land, rules), rows
            points |= {bonus.key: found.points_for(bonus) for bonus in rules.bonuses}
        met |= {key for key in points if points[key]}
    assert met == set(QUEST_TILES)


@pytest.mark.parametrize("setup", EVERY_SETUP, ids=setup_name)
def test_random_games_without_giants_agree_with_the_referee(setup):
    for seed, tiles in enumerate((QUEST_TILES, with_drawn_quests(setup, setup.players).tiles)):
        refereed_game(setup.with_quests(tiles), seed)


@pytest.mark.parametrize(
    ("key", "rows", "points"),
    [
        ("grandeur", "CC F1 W1 L1 G1", 10),
        ("grandeur", "F1 F1 W1 L1 G1/CC .. .. .. ..", 20),
        ("grandeur", "CC F1 W1* L1", 0),
        ("grandeur", "CC F1 M2* L1", 10),
        ("grandeur", "F1 F1 F1 CC/F1 F1 F1 ../F1 F1 F1 ..", 80),
        ("four_corners:lake", "CC L0 L0", 5),
        ("four_corners:lake", ".. L0 ../L0 CC L0", 10),
        ("local_business:mine", "M0 .. .. ../W0 CC M2 M0", 10),
        ("lost_corner", "CC W0/W0 ..", 20),
        ("lost_corner", "W0 CC W0", 0),
        ("bleak_king", "CC F0 F0/F0 F1* F0", 10),
        ("bleak_king", "CC F0 F0/F0 F1 F0", 0),
        ("bleak_king", "CC S0 S0/S0 S0 S0", 0),
    ],
)
def test_the_rulings(key, rows, points):
    assert QUESTS[key].points_in(parse_kingdom(rows.split("/"), 5)) == points


def test_a_draw_is_two_of_the_17_and_fair():
    draws = [with_drawn_quests(Rules(), seed).tiles for seed in range(850)]
    counts = Counter(tile for tiles in draws for tile in tiles)
    assert {len(tiles) for tiles in draws} == {2}
    assert sum((counts[tile] - 100) ** 2 / 100 for tile in QUEST_TILES) < 39  # Chi-squared, p = 0.001.
