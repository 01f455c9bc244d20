"""What the list of games says about each game, and how a file gets into it."""

import datetime
from dataclasses import replace

import pygame
import pytest

from game.display_text import day, moment
from game.i18n import set_language
from game.play.rated_play import after_resigning
from game.progress.daily.daily_deal import daily_record
from game.progress.profiles.household import NOBODY
from game.rules import Player, Rules
from game.storage.games import import_export
from game.storage.games.game_summary import GameSummary
from game.storage.settings import Settings
from game.table.drawing.name_plates import PlateInfo
from tests.games import PEOPLE, fresh, keep, listed, played
from tests.scenes.menus.test_games import open_games


def add_profile(driver, name):
    household = driver.app.data.profiles.change(lambda household: household.with_profile(household.called(name)))
    return household.named(name).id


def drop(driver, tmp_path, record):
    (path := tmp_path / "friend.json").write_bytes(record.to_bytes())
    driver.post(pygame.DROPFILE, file=str(path))


def give(driver, seat, profile):
    driver.press(f"seat-{seat}")
    driver.press(next(key for key in driver.scene.form.controls if profile in key))


def test_dates_are_written_as_people_write_them():
    now = datetime.datetime.now().replace(hour=14, minute=5)
    assert (moment(now), day(now.date() - datetime.timedelta(1))) == ("Today, 14:05", "Yesterday")
    assert day(datetime.date(2020, 12, 3)) == "3 December 2020"
    set_language("ro")
    try:
        assert day(datetime.date(2020, 12, 3)) == "3 decembrie 2020"
    finally:
        set_language("en")


def test_the_scores_are_those_of_the_name_plates_at_every_move():
    with_bonus = 0
    for seed in range(12):
        whole = played(fresh(seed=seed), seed=seed)
        for count, position in enumerate(whole.game.positions):
            plates = tuple(PlateInfo.of(position, seat, Settings(), position.rules.bonuses).points for seat in (0, 1))
            assert GameSummary.of(replace(whole, game=whole.game.until(count))).totals == plates
            with_bonus += position.seat is not None and plates != tuple(each.regions for each in position.scores)
    assert with_bonus


def test_players_are_in_order_of_rank_and_a_rated_or_resigned_game_says_so(driver):
    whole = played(fresh(Rules(4)))
    best = whole.ranks.index(1)
    record = replace(after_resigning(played(fresh(Rules(4)), 5), [best]), game=whole.game, rated=True)
    keep(driver.game_store, record)
    open_games(driver)
    names = [player.name for player in PEOPLE[:4]]
    shown = [line.text for line in driver.lettering() if line.text in names]
    assert shown == sorted(names, key=lambda name: record.ranks[names.index(name)])
    assert f"Resigned {names[best]}" in driver.text()
    assert "Rated game" in driver.text()


@pytest.mark.parametrize(
    ("record", "offered", "words"),
    [
        (replace(played(fresh(players=(Player("Ana"), Player("", "duke"))), 9), rated=True), set(), "counts as a loss"),
        (played(daily_record(datetime.date(2026, 1, 5), Player("Ana")), 9), set(), "gets no score"),
        (replace(played(fresh()), rated=True), {"review", "replay", "export"}, "its result stays"),
        (played(fresh()), {"review", "replay", "export"}, "no longer count"),
    ],
)
def test_a_secret_deck_stays_secret_and_deleting_says_what_it_costs(driver, record, offered, words):
    keep(driver.game_store, record)
    open_games(driver)
    driver.press("more-0")
    assert set(driver.scene.form.controls) == {*offered, "delete", "close"}
    driver.press("delete")
    assert words in driver.text()


def test_a_friends_game_counts_only_for_the_chosen_seat_and_that_can_be_undone(driver, tmp_path):
    data, (_ana, maria) = driver.app.data, (add_profile(driver, name) for name in ("Ana", "Maria"))
    drop(driver, tmp_path, played(fresh()))
    open_games(driver)
    driver.press("more-0")
    driver.press("own")
    assert "agree" not in driver.scene.form.controls
    give(driver, 0, maria)
    give(driver, 1, maria)
    driver.press("agree")
    driver.settle()
    [game] = driver.game_queries.results()
    assert data.profiles.household().owners(game.players) == (NOBODY, maria)
    assert [profile.name for profile in data.profiles.household().profiles] == ["Ana", "Maria"]
    assert not any(each.earned for each in data.trophies.settle().values())
    driver.press("more-0")
    driver.press("disown")
    driver.settle()
    [game] = listed(driver.game_queries)
    assert (driver.game_queries.results(), [player.name for player in game.players]) == ([], ["Ana", "Bran"])


@pytest.mark.parametrize("is_hers", [False, True])
def test_an_unfinished_file_asks_before_it_goes_to_a_namesake(driver, tmp_path, is_hers):
    ana = add_profile(driver, "Ana")
    drop(driver, tmp_path, played(fresh(), 9))
    assert driver.where == "SeatOwners"
    if is_hers:
        give(driver, 0, ana)
    driver.press("agree")
    assert driver.app.data.profiles.stored().owners(driver.scene.host.record.players) == (
        ana if is_hers else NOBODY,
        NOBODY,
    )


def test_taking_over_a_friends_replay_asks_too(driver, tmp_path):
    add_profile(driver, "Ana")
    drop(driver, tmp_path, played(fresh()))
    open_games(driver)
    for key in ("more-0", "replay", "play", "more", "take-over"):
        driver.press(key)
    assert driver.where == "SeatOwners"


@pytest.mark.parametrize(("device", "confirm"), [("key", pygame.K_RETURN), ("button", pygame.CONTROLLER_BUTTON_A)])
def test_open_file_lists_the_games_in_the_usual_folders(driver, device, confirm):
    path = import_export.export(record := played(fresh()))
    path.with_name("other.json").write_text("{}")
    open_games(driver)
    driver.press("file")
    assert (path.name in driver.text(), "other.json" in driver.text()) == (True, False)
    getattr(driver, device)(confirm)
    assert driver.scene.record.game == record.game


def test_open_file_reaches_any_folder_and_survives_a_bad_file(driver, tmp_path, monkeypatch):
    (stick := tmp_path / "people" / "stick").mkdir(parents=True)
    (own := tmp_path / "people" / "ana").mkdir()
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(own))
    (stick / "{0}.json").write_text("not a game")
    open_games(driver)
    for key in ("file", "browse", "up", "file-1", "file-0"):
        driver.press(key)
    assert "cannot be opened" in driver.text()
    driver.press("close")
    (stick / "{0}.json").write_bytes((record := played(fresh())).to_bytes())
    driver.press("file-0")
    assert driver.scene.record.game == record.game
