"""Every crown beside a gem can be seen and counted, and a skull's region looks different."""

from itertools import combinations, combinations_with_replacement

import pygame
import pytest
from pygame import FRect

from game.rules import Gem, Rules
from game.rules.gems import Corner
from game.rules.treasures.gains import squares_under_skulls
from game.table.drawing.tile_images import badges_beside_gems, kingdom_image
from game.table.player_views import PLAYER_COLOURS
from game.table.treasures.badge_layout import GEM_SIZE, GemCorner, arrange_badges
from game.table.treasures.gem_images import in_pixels
from game.ui.geometry import centred, inset
from tests.support import random_game

CELL = 42  # A rival's square with four seats.
POINTS = ((0, 0), (1, 0), (1, 1), (0, 1))
CORNERS = (Corner(), Corner(1), Corner(3), Corner(skull=True))


@pytest.mark.parametrize("size", [0.29, 0.45])
@pytest.mark.parametrize("printed", range(4))
def test_no_badge_lies_under_a_gem_or_another_badge(size, printed):
    for centres in (chosen for count in range(1, 5) for chosen in combinations(POINTS, count)):
        for shown in combinations_with_replacement(CORNERS, len(centres)):
            corners = [GemCorner(Gem.BLUE, corner, centre) for corner, centre in zip(shown, centres, strict=True)]
            badges = arrange_badges(printed, corners, size)
            assert len(badges.printed) == printed
            assert len(badges.added) == sum(corner.crowns + corner.skull for corner in shown)
            rects = [inset(rect, 0.001) for rect in (*badges.printed, *(badge.rect for badge in badges.added))]
            assert all(map(FRect(0, 0, 1, 1).contains, rects))
            gems = [centred(centre, GEM_SIZE) for centre in centres]
            assert not any(one.colliderect(other) for one, other in combinations([*rects, *gems], 2))


@pytest.mark.parametrize("seed", [42, 148])
def test_a_small_kingdom_shows_gold_for_exactly_the_crowns_that_count_beside_gems(driver, seed):
    checked = 0
    for kingdom in random_game(Rules(2, 7, treasures=True), seed).position.kingdoms:
        image, bounds = kingdom_image(kingdom, PLAYER_COLOURS["red"], CELL, True), kingdom.bounds
        for square, badges in badges_beside_gems(kingdom, True).items():
            area = pygame.Rect((square.x - bounds.left) * CELL, (square.y - bounds.top) * CELL, CELL, CELL)
            rects = (*badges.printed, *(badge.rect for badge in badges.added))
            middles = [image.get_at(in_pixels(rect, area).center) for rect in rects]
            gold = sum(colour.r > 220 and colour.g - colour.b > 70 for colour in middles)
            assert gold == (0 if square in squares_under_skulls(kingdom) else kingdom.crowns_by_square.get(square, 0))
            checked += gold
    assert checked > 10
