"""The screens for backing up, restoring, deleting a player, and merging two players with one name."""

import shutil
from dataclasses import replace

import pytest

from tests.scenes.driver import driving
from tests.scenes.test_layout import check_layout, each_look
from tests.services.folders import copy_over, person, play
from tests.services.test_upgrade import HOME_2


def names(driver):
    return [profile.name for profile in driver.app.data.profiles.stored().profiles]


def press(driver, *keys):
    for key in keys:
        driver.press(key)
        driver.settle()


def scenes(driver):
    ana = driver.app.data.profiles.household().named("Ana")
    driver.go.settings()
    press(driver, "backups")
    yield "no backups"
    press(driver, "back-up")
    yield "backed up"
    driver.go.home()
    driver.go.profiles.edit(ana.id)
    yield "profile"
    press(driver, "delete")
    yield "delete?"
    press(driver, "agree")
    assert names(driver) == ["Radu"]
    driver.go.backups()
    driver.settle()
    press(driver, "restore-0")
    yield "bring back?"
    press(driver, "cancel")
    assert names(driver) == ["Radu"]
    press(driver, "restore-0", "agree")
    assert names(driver) == ["Ana", "Radu"]
    yield "restored"


@each_look
def test_a_player_is_backed_up_deleted_and_brought_back_with_no_text_cut(look, home):
    copy_over(HOME_2, home)
    check_layout(scenes, look)


def test_a_dropped_zip_that_is_no_backup_is_refused_with_its_cause(driver, tmp_path):
    driver.go.open_file(tmp_path / shutil.make_archive(tmp_path / "photos", "zip", HOME_2 / "games"))
    driver.settle()
    press(driver, "restore-0")
    assert "It is not a Kingdomino backup." in driver.text()


@pytest.mark.parametrize(("answer", "left"), [("agree", ["Ana"]), ("cancel", ["Ana", "Ana"])])
def test_two_players_with_one_name_are_offered_a_merge_only_once(answer, left, data):
    ana = data.profiles.known.newcomer("Ana")
    data.profiles.change(lambda household: household.with_profile(ana).with_profile(replace(ana, id="elsewhere")))
    with driving() as driver:
        driver.until(lambda: driver.where == "Dialog")
        assert driver.scene.words.count("Ana, with the King face, has 0 saved games.") == 2
        press(driver, answer)
    with driving() as driver:
        assert (names(driver), driver.app.data.profiles.unresolved_namesakes()) == (left, [])


def test_records_does_not_go_on_showing_a_deleted_player(driver):
    ana, radu = person(driver.app.data, "Ana"), person(driver.app.data, "Radu")
    play(driver.app.data, ana, radu)
    driver.go.records.open("trophies", radu.profile)
    driver.settle()
    driver.go.profiles.edit(radu.profile)
    for key in ("delete", "agree"):
        driver.press(key)
        driver.settle()
    assert (driver.where, driver.scene.selection.profile.id) == ("Records", ana.profile)
