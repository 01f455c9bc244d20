import pytest

from game.rules import Face, Rules, Square, Terrain
from game.rules.notation import kingdom_rows, parse_kingdom
from game.table.cast import PLAYER_COLOURS
from game.table.tiles import kingdom_image, patch_image, region_ends, square_image
from tests.support import random_game

CELL = 40


def test_a_kingdom_that_no_moves_led_to_is_drawn_whole(driver):
    kingdom = parse_kingdom(kingdom_rows(random_game(Rules(), 1).position.kingdoms[0]), 5)
    image, bounds = kingdom_image(kingdom, PLAYER_COLOURS["red"], CELL, False), kingdom.bounds
    assert not kingdom.laid
    for square in bounds.squares():
        middle = (square.x - bounds.left) * CELL + CELL // 2, (square.y - bounds.top) * CELL + CELL // 2
        assert image.get_at(middle).a == (0 if kingdom.is_empty(square) else 255)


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
    sandy = [(x, y) for x in (-1, 1) for y in (-1, 1) if image.get_at((50 + 48 * x, 50 + 48 * y)).r > 200]
    assert sandy == [dry]
