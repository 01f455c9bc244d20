"""A pictured lesson never uses up a player's time at a network table."""

import pytest

from game.play.setup.new_game import Setup
from game.rules import Player, Rules
from tests.scenes.multiplayer.friends import FRIEND, client_of


@pytest.mark.parametrize(("clock", "at_the_table"), [(None, "Lesson"), (60, "SharedPlay")])
def test_a_lesson_waits_in_the_lobby_and_follows_to_the_table_only_without_a_clock(
    driver, friends, clock, at_the_table
):
    driver.skips_lessons = False
    driver.go.multiplayer.create(Setup((Player("Ana"), FRIEND), Rules(2), first=0), clock, None)
    friends.until(driver, lambda: driver.where == "Lobby")
    driver.settle()
    assert driver.where == "Lobby"
    guest = friends.join(client_of(driver).invitation)
    friends.until(driver, lambda: driver.where == "Lesson")
    client_of(driver).start()
    friends.until(driver, lambda: guest.game and client_of(driver).game)
    driver.frame()
    assert driver.where == at_the_table
