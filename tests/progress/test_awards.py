"""Each award is read as a player would read it, and checked against the squares themselves."""

import pytest
from hypothesis import given, settings, strategies

from game.progress.end_of_game_awards import awards_of
from game.rules import Rules, Terrain
from tests.support import EVERY_GIANT_SETUP, EVERY_SETUP, random_game

LANDS = {
    "wheat field": Terrain.WHEAT,
    "forest": Terrain.FOREST,
    "lake": Terrain.LAKE,
    "grass field": Terrain.GRASS,
    "swamp": Terrain.SWAMP,
    "mine": Terrain.MINE,
}


def patches(kingdom):
    """The terrain, the squares and the points of each region, found with none of the rules' code."""
    land = dict(kingdom.land)
    for start, face in land.items():
        patch, size = {start}, 0
        while size != len(patch):
            size = len(patch)
            alike = (square for square in land if land[square].terrain is face.terrain)
            patch |= {a for a in alike if any(abs(a.x - b.x) + abs(a.y - b.y) == 1 for b in patch)}
        yield face.terrain, patch, size * sum(land[square].crowns - kingdom.giants.count(square) for square in patch)


def measure(title, kingdom):
    """What the title speaks of, and the regions that come to that much."""
    if title in ("Most crowns", "A royal treasure"):
        return sum(face.crowns for _square, face in kingdom.land) - len(kingdom.giants), [set()]
    if title in ("Richest region", "A rich region"):
        found = [(points, patch) for _terrain, patch, points in patches(kingdom)]
    else:
        [wanted] = (terrain for word, terrain in LANDS.items() if title.endswith(word))
        found = [(len(patch), patch) for terrain, patch, _points in patches(kingdom) if terrain is wanted]
    most = max((amount for amount, _patch in found), default=0)
    return most, [patch for amount, patch in found if amount == most]


def check(kingdoms):
    awards = awards_of(kingdoms)
    assert len({award.title for award in awards}) == len(kingdoms)
    for seat, award in enumerate(awards):
        amount, places = measure(award.title, kingdoms[seat])
        assert award.amount == amount > 0
        assert award.squares in places
        if not award.title.startswith("A "):
            assert all(measure(award.title, rival)[0] < amount for rival in kingdoms[:seat] + kingdoms[seat + 1 :])
    return awards


@settings(max_examples=100)
@given(
    strategies.sampled_from([*EVERY_SETUP, *EVERY_GIANT_SETUP, Rules(sudden_end=True)]), strategies.integers(0, 10**6)
)
def test_every_award_is_true_and_different(rules, seed):
    check(random_game(rules, seed).position.kingdoms)


@pytest.mark.parametrize("seed", range(5))
def test_a_tie_is_no_lead_but_a_lead_is_preferred(seed):
    one, other, *_rest = random_game(Rules(), seed).position.kingdoms
    assert all(award.title.startswith("A ") for award in check((one,) * 4))
    assert [award.leads for award in check((one, one, other))] == [False, False, True]
