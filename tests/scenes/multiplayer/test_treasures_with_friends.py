"""Setting a gem at a table with a friend elsewhere."""

import random
from functools import partial

from game.play.setup.new_game import Setup
from game.rules import Phase, Player, Rules
from tests.scenes.multiplayer.friends import FRIEND, has_turn, move_at, start_game
from tests.support import random_move


def test_a_gem_is_set_by_mouse_and_the_server_refills_the_offer(driver, friends):
    driver.settings.motion = "none"
    [radu] = start_game(driver, friends, Setup((Player("Ana"), FRIEND), Rules(2, 7, treasures=True)))
    table, patchwork = driver.scene.table, partial(random_move, chance=random.Random(1))

    def has_found_a_treasure():
        friends.move(radu)
        if has_turn(driver) and table.position.phase is not Phase.GEM:
            move_at(driver, patchwork)
        return has_turn(driver) and table.position.phase is Phase.GEM

    friends.until(driver, has_found_a_treasure, 2)
    move = table.position.legal_moves[-1]
    move_at(driver, lambda _position: move)
    friends.until(driver, lambda: table.position.kingdoms[0].gems == (move,))
    shown = table.position.supply.shown
    assert len(table.position.supply.offer) == 2
    assert len(shown) == 2 + sum(len(kingdom.gems) for kingdom in table.position.kingdoms)
    assert driver.scene.game.record.game.deal.gems[: len(shown)] == shown
    assert len(driver.scene.game.record.game.deal.gems) < 16
