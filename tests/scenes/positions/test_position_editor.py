"""The position editor, worked as people work it."""

import pygame
import pytest

from game.play.positions import history_search
from game.progress.profiles.household import NOBODY
from game.rules import Phase, Record, Rules
from game.rules.game_kind import is_position_id
from game.storage.data_folder import documents
from game.ui import theme
from tests.play.positions import painted_from
from tests.scenes.driver import game_at
from tests.scenes.test_layout import check_layout, each_look
from tests.support import copied


def open_editor(driver, rules):
    driver.go.learn.menu()
    driver.press("position")
    draft = driver.scene.draft
    while len(draft.seating.players) < rules.players:
        driver.press("add")
    draft.seating.take_rules(rules)
    driver.scene.refresh()
    return draft


def choose(driver, key, row):
    driver.press(key)
    driver.post(pygame.TEXTINPUT, text=" ".join(slot.domino.label for slot in row))
    driver.key(pygame.K_RETURN)


def set_up(driver, position, draft=None):
    draft, painted = draft or open_editor(driver, position.rules), painted_from(position)
    driver.press("on")
    for seat, kingdom in enumerate(position.kingdoms):
        draft.paint(seat, copied(kingdom))
    driver.scene.refresh()
    driver.press("on")
    choose(driver, "to-place", painted.to_place)
    choose(driver, "next-row", painted.next_row)
    for slot in (*painted.to_place, *painted.next_row):
        if slot.seat is not None:
            driver.press(f"king-{slot.domino.label}-{slot.seat}")
    driver.settle()
    return draft


def continued(driver):
    return driver.game_queries.latest_unfinished()


@pytest.mark.parametrize(
    ("phase", "rules"), [(Phase.PLACE, Rules(2)), (Phase.PICK, Rules(3, row=5, giants=True))], ids=["two", "giants"]
)
def test_a_position_is_analysed_and_played_on_for_nobodys_records(driver, phase, rules):
    real = game_at(phase, rules, after=23).position
    set_up(driver, real)
    driver.press("analyse")
    assert painted_from(driver.scene.record.game.position) == painted_from(real)
    driver.go.back()
    driver.press("play")
    record = driver.scene.host.record
    assert painted_from(record.game.positions[record.prelude]) == painted_from(real)
    assert (record.assisted, record.rated, record.players[0].profile) == (True, False, NOBODY)
    assert not driver.scene.host.can_undo
    assert continued(driver).id == record.id


def test_a_saved_position_is_listed_is_never_continued_and_outlasts_playing_on(driver):
    set_up(driver, game_at(Phase.PLACE, Rules(2), after=20).position)
    driver.press("save")
    saved = driver.scene.outcome
    assert continued(driver) is None
    driver.go.home()
    driver.go.games()
    driver.settle()
    assert "Saved position" in driver.text()
    driver.press("more-0")
    assert {"analyse", "export", "delete"} <= driver.scene.form.controls.keys()
    driver.go.back()
    driver.settle()
    driver.press("open-0")
    played = driver.scene.host.record.id
    assert continued(driver).id == played != saved.id
    listed = driver.game_queries.listing(0, 5, None, lambda *_progress: None).games
    assert {game.id for game in listed} == {played, saved.id}
    assert driver.game_store.open(saved.id).game == saved.game


def test_an_exported_position_opens_where_it_was_set_up(driver):
    real = game_at(Phase.PLACE, Rules(2), after=20).position
    set_up(driver, real)
    driver.press("export")
    [file] = documents().glob("*.kingdomino")
    assert painted_from(Record.from_bytes(file.read_bytes()).game.position) == painted_from(real)
    for _time in range(2):
        driver.go.open_file(file)
        record = driver.scene.host.record
        assert (record.assisted, record.players[0].profile) == (True, NOBODY)
    listed = driver.game_queries.listing(0, 5, None, lambda *_progress: None).games
    assert sum(is_position_id(game.id) for game in listed) == 1


def test_an_impossible_position_says_why_and_cannot_be_used_until_it_is_mended(driver):
    open_editor(driver, Rules(2))
    driver.press("on")
    driver.press("square-3,2")
    driver.post(pygame.TEXTINPUT, text="cw")
    assert "Each domino has two squares" not in driver.text()
    driver.press("on")
    assert (driver.where, driver.scene.seat) == ("PositionKingdoms", 0)
    assert "Each domino has two squares" in driver.text()
    driver.post(pygame.QUIT)
    assert driver.where == "Dialog"
    driver.go.back()
    driver.press("undo")
    driver.press("on")
    driver.press("on")
    driver.press("next-row")
    driver.post(pygame.TEXTINPUT, text="1 20 30 48")
    driver.key(pygame.K_RETURN)
    driver.scene.form.focus = "turn-0"
    driver.button(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    driver.button(pygame.CONTROLLER_BUTTON_A)
    driver.settle()
    assert driver.scene.outcome.game.position.mover == 1


def scenes(driver):
    driver.go.learn.menu()
    yield "learn"
    driver.go.back()
    for rules in (Rules(2), Rules(5, row=5, giants=True)):
        draft = open_editor(driver, rules)
        yield f"players {rules.players}"
        set_up(driver, game_at(Phase.PLACE, rules, after=12 * rules.players + 2).position, draft)
        yield f"rows {rules.players}"
        driver.press("round-plus")
        driver.settle()
        yield f"refused {rules.players}"
        driver.press("round-minus")
        driver.press("to-place")
        yield f"dominoes {rules.players}"
        driver.go.back()
        driver.go.back()
        driver.press("square-1,1")
        yield f"kingdoms {rules.players}"
        driver.go.home()


@each_look
def test_no_text_is_cut_or_covered(look, monkeypatch):
    monkeypatch.setattr(history_search, "SWAPS", 10_000)
    check_layout(scenes, look)


def test_a_domino_that_is_in_a_kingdom_is_not_offered_for_a_row(driver):
    open_editor(driver, Rules(2))
    driver.press("on")
    driver.post(pygame.TEXTINPUT, text="cw1f")
    driver.press("on")
    driver.press("on")
    assert not {"save", "export", "analyse", "play"} & driver.scene.form.controls.keys()
    driver.press("to-place")
    assert [n for n in range(1, 49) if f"domino-{n}" not in driver.scene.form.controls] == [19]


@pytest.mark.parametrize(
    ("typed", "marked", "words"),
    [("cg2f", 2, "cannot be divided"), ("cww1", 2, "cannot be divided"), ("cwwff", 2, "cannot have been built")],
)
def test_an_impossible_kingdom_has_no_tick_and_its_squares_are_marked(driver, typed, marked, words):
    open_editor(driver, Rules(2))
    driver.press("on")
    driver.post(pygame.TEXTINPUT, text=typed)
    driver.settle()
    scene = driver.scene
    assert not scene.is_valid(scene.kingdom)
    driver.press("on")
    assert (driver.scene, scene.seat) == (scene, 0)
    assert words in driver.text()
    assert sorted(scene.squares_at_fault()) == sorted(scene.kingdom.faces)[-marked:]


def test_quitting_leads_back_to_an_unsaved_position_by_its_gold_button(driver):
    open_editor(driver, Rules(2))
    driver.press("on")
    driver.post(pygame.TEXTINPUT, text="cw1f")
    driver.go.home()
    driver.post(pygame.QUIT)
    looks = [driver.scene.form.controls[key].look for key in ("cancel", "agree")]
    assert looks == [theme.PRIMARY, theme.PLAIN]
    driver.press("cancel")
    driver.settle()
    assert (driver.where, len(driver.scene.kingdom.faces), driver.app.go.quitting) == ("PositionKingdoms", 2, False)
    assert driver.scene.is_valid(driver.scene.kingdom)
