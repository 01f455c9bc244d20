"""The daily deal's screen, and who may see the day's dominoes."""

import datetime

import pytest

from game.progress.daily import daily_deal
from game.rules import Player
from game.services.saved_games import delete_game
from tests.games import keep, played

TODAY = datetime.date.today()


@pytest.fixture
def family(driver):
    """Ana has finished today's deal, and Radu has not begun it."""
    house = driver.app.data.profiles.change(lambda house: house.with_players([Player("Ana"), Player("Radu")]))
    ana, radu = house.named("Ana"), house.named("Radu")
    record = keep(driver.game_store, played(daily_deal.daily_record(TODAY, ana.player())))
    driver.app.data.daily.store_par(TODAY, 88, tuple(map(str, record.game.moves)))
    return ana, radu, record


def choose(driver, profile):
    driver.go.home()
    driver.go.daily()
    driver.press(f"face-{profile.id}")


def open_day(driver, profile):
    driver.go.records.open("calendar", profile.id)
    driver.settle()
    driver.press(f"calendar-{TODAY}")
    driver.settle()


def test_the_second_persons_first_try_counts_and_only_a_repeat_is_practice(driver, family):
    ana, radu, record = family
    choose(driver, radu)
    assert f"Ana {record.game.position.scores[0].total} points Radu Not played yet" in driver.text()
    assert "It is your turn, Radu." in driver.text()
    driver.press("play")
    assert (driver.scene.host.record.players[0].name, driver.scene.host.record.assisted) == ("Radu", False)
    choose(driver, ana)
    assert "Who is next?" in driver.text()
    driver.press("play")
    assert (driver.scene.host.record.players[0].name, driver.scene.host.record.assisted) == ("Ana", True)


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_deal_is_hidden_from_a_person_whose_first_try_has_not_ended(driver, family, has_begun):
    ana, radu, record = family
    if has_begun:
        keep(driver.game_store, played(daily_deal.daily_record(TODAY, radu.player()), 6))
    choose(driver, radu)
    assert not {"watch", "share"} & set(driver.scene.form.controls)
    assert record.deal not in driver.text()
    open_day(driver, ana)
    assert (driver.where, "Radu, finish your own first try" in driver.text()) == ("Dialog", True)


def test_watching_asks_first_while_somebody_has_still_to_play(driver, family):
    ana, radu, _record = family
    choose(driver, ana)
    driver.press("watch")
    assert "Still to play this deal: Radu." in driver.text()
    driver.press("agree")
    assert driver.where == "Study"
    keep(driver.game_store, played(daily_deal.daily_record(TODAY, radu.player())))
    choose(driver, ana)
    assert "Come back tomorrow" in driver.text()
    driver.press("watch")
    driver.settle()
    assert driver.where == "Study"


def test_an_abandoned_try_has_no_score_and_cannot_be_continued(driver, family):
    _ana, radu, _record = family
    begun = keep(driver.game_store, played(daily_deal.daily_record(TODAY, radu.player()), 6))
    delete_game(driver.app.data, begun.id)
    open_day(driver, radu)
    assert (driver.where, "Radu No score today" in driver.text()) == ("Daily", True)
    driver.press("play")
    assert driver.scene.host.record.assisted
