from game.rules import Rules
from game.rules.notation import kingdom_rows, parse_kingdom
from game.table.cast import PLAYER_COLOURS
from game.table.tiles import kingdom_image
from tests.support import random_game

CELL = 40


def test_a_kingdom_that_no_moves_led_to_is_drawn_whole(driver):
    kingdom = parse_kingdom(kingdom_rows(random_game(Rules(), 1).position.kingdoms[0]), 5)
    image, bounds = kingdom_image(kingdom, PLAYER_COLOURS["red"], CELL, False), kingdom.bounds
    assert not kingdom.laid
    for square in bounds.squares():
        middle = (square.x - bounds.left) * CELL + CELL // 2, (square.y - bounds.top) * CELL + CELL // 2
        assert image.get_at(middle).a == (0 if kingdom.is_empty(square) else 255)
