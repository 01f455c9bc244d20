"""With no compiled kernel, the window says so and no game is rated."""

import pytest

from game.ai import engine
from game.play.setup.new_game import Setup
from game.rules import Rules
from game.services.saved_games import delete_game
from tests.ai.engines import needs_kernel
from tests.games import played
from tests.scenes.playing.test_rated_games import ANA, KNIGHT, begin, history, rated

pytestmark = needs_kernel

WARNING = "The opponents are weaker in this copy"


@pytest.fixture
def lose_kernel(monkeypatch):
    return lambda: monkeypatch.setattr(engine, "_COMPILED", False)


def test_the_set_up_warns_whatever_the_rules_and_starts_no_rated_game(driver, lose_kernel):
    setup = Setup((ANA, KNIGHT), Rules(2, harmony=False), rated=True)
    driver.go.setup(setup)
    assert WARNING not in driver.text()
    lose_kernel()
    driver.go.setup(setup)
    assert all(words in driver.text() for words in (WARNING, "C compiler", "No game is rated", "Without Harmony"))
    driver.press("start")
    assert driver.scene.host.record.rated is False


def test_only_the_first_game_against_the_computer_warns(driver, lose_kernel):
    lose_kernel()
    begin(driver)
    assert driver.app.toasts.showing.startswith(WARNING)
    driver.app.toasts.update(60)
    begin(driver)
    assert (driver.app.toasts.showing, driver.settings.told_of_weaker_opponents) == (None, True)


def test_a_rated_game_waits_or_goes_on_as_a_friendly_one(driver, lose_kernel):
    record = begin(driver)
    driver.go.home()
    lose_kernel()
    driver.go.play(record)
    assert "cannot be rated" in driver.text()
    driver.press("cancel")
    assert driver.game_store.open(record.id).rated is True
    driver.go.play(record)
    driver.press("agree")
    friendly = driver.scene.host.record
    assert (friendly.id, friendly.rated, driver.game_store.open(record.id).rated) == (record.id, False, False)
    driver.go.home()
    driver.game_store.save(played(friendly, 1000))
    driver.game_store.flush()
    assert (len(driver.game_queries.results()), history(driver.app.data)) == (1, [])


def test_deleting_a_rated_game_is_no_rated_loss_and_no_new_game_is_rated(driver, lose_kernel):
    record = begin(driver)
    driver.go.home()
    lose_kernel()
    delete_game(driver.app.data, record.id)
    assert (history(driver.app.data), rated().rated) == ([], False)
