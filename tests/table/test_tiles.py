from itertools import product

import pygame
import pytest

from game.rules import ALL_DOMINOES, Face, Rules, Square, Terrain
from game.rules.notation import kingdom_rows, parse_kingdom
from game.table.drawing.tile_images import (
    domino_image,
    draw_crowns,
    kingdom_image,
    patch_image,
    region_ends,
    square_image,
)
from game.table.player_views import PLAYER_COLOURS
from tests.support import random_game

CELL = 40


def test_a_kingdom_that_no_moves_led_to_is_drawn_whole(driver):
    kingdom = parse_kingdom(kingdom_rows(random_game(Rules(), 1).position.kingdoms[0]), 5)
    image, bounds = kingdom_image(kingdom, PLAYER_COLOURS["red"], CELL, False), kingdom.bounds
    assert not kingdom.laid
    for square in bounds.squares():
        middle = (square.x - bounds.left) * CELL + CELL // 2, (square.y - bounds.top) * CELL + CELL // 2
        assert image.get_at(middle).a == (0 if kingdom.is_empty(square) else 255)


def gold(image):
    """Of the crowns, which is not that of any mine's drawing."""
    return pygame.mask.from_threshold(image, "#FFD54A", (40, 50, 90, 255))


@pytest.mark.parametrize("small", [False, True])
def test_giants_leave_every_free_crown_whole(driver, small):
    for giants in range(1, 4):
        covered = square_image(Face(Terrain.MINE, 3), 0, (), 100, small, (0, 1, 2)[:giants])
        crowns = pygame.Surface((100, 100), pygame.SRCALPHA)
        draw_crowns(crowns, 3 - giants, small)
        assert gold(covered).overlap_area(gold(crowns), (0, 0)) >= gold(crowns).count()
        assert gold(covered).count() < gold(square_image(Face(Terrain.MINE, 3), 0, (), 100, small)).count()


@pytest.mark.parametrize(("turn", "small"), list(product(range(4), (False, True))))
def test_a_mark_is_never_over_a_crown(driver, turn, small):
    marked = ALL_DOMINOES[54]
    plain = marked._replace(number=2)  # The same drawings, and no mark.
    with_mark, without = (domino_image(domino, turn, 100, small) for domino in (marked, plain))
    same = pygame.mask.from_threshold(with_mark, 0, (1, 1, 1, 255), without)
    same.invert()
    assert same.count()
    assert min(rect.top for rect in same.get_bounding_rects()) % 100 >= 48


def test_a_terrain_icon_has_no_stray_line_at_any_size(driver):
    for cell in range(14, 64):
        image = patch_image(Terrain.LAKE, cell)
        assert image.size == (cell, cell)
        assert image.get_at((cell - 1, cell - 1)).a < 128


@pytest.mark.parametrize("dry", [Square(-1, -1), Square(1, -1), Square(1, 1), Square(-1, 1)])
def test_a_shore_turns_an_inner_corner_and_no_other(driver, dry):
    lake = Face(Terrain.LAKE, 0)
    faces = {Square(x, y): lake for x in (-1, 0, 1) for y in (-1, 0, 1) if (x, y) != dry}
    image = square_image(lake, 0, region_ends(faces, Square(0, 0)), 100, False)
    sandy = [(x, y) for x in (-1, 1) for y in (-1, 1) if image.get_at((50 + 47 * x, 50 + 47 * y)).r > 200]
    assert sandy == [dry]


@pytest.mark.parametrize("terrain", Terrain)
@pytest.mark.parametrize("turn", [0, 1])
def test_a_line_parts_two_small_squares_of_one_region(driver, terrain, turn):
    double = ALL_DOMINOES[1]._replace(a=Face(terrain, 0), b=Face(terrain, 0))
    grey = pygame.surfarray.array3d(domino_image(double, turn, CELL, True)).mean(axis=2)
    grey = grey.T if turn else grey
    assert (grey[CELL, 4 : CELL - 4] - grey[CELL - 1, 4 : CELL - 4]).min() > 50
