"""Setting a gem at a table with a friend elsewhere."""

import random
from functools import partial

from game.play.setup.new_game import Setup
from game.rules import Player, Rules
from tests.scenes.multiplayer.friends import FRIEND, has_turn, move_at, start_game
from tests.support import random_move


def test_a_gem_is_set_by_mouse_and_the_server_refills_the_offer(driver, friends):
    driver.settings.motion = "none"
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), Rules(2, 7, treasures=True)))
    table, patchwork = driver.scene.table, partial(random_move, chance=random.Random(1))

    def has_set_a_gem():
        friends.move(radu)
        if has_turn(driver):
            move_at(driver, patchwork)
        return table.position.kingdoms[0].gems

    friends.until(driver, has_set_a_gem, 2)
    shown = table.position.supply.shown
    assert len(table.position.supply.offer) == 2
    assert len(shown) == 2 + sum(len(kingdom.gems) for kingdom in table.position.kingdoms)
    assert driver.scene.game.record.game.deal.gems[: len(shown)] == shown
    assert len(driver.scene.game.record.game.deal.gems) < 16
