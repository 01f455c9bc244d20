"""The quests on the table and in the count, and the lessons of a first game."""

import pygame
import pytest

from game.play.move_points import signed
from game.rules import QUESTS, Phase, Rules
from game.rules.scoring import gain
from game.storage import writer_thread
from game.table.first_time_tips import LESSONS
from game.table.player_views import COACH
from tests.scenes.driver import game_where
from tests.support import random_game, record_of

RULES = Rules().with_quests(("lost_corner", "local_business:wheat"))
WHEAT = QUESTS["local_business:wheat"]


def under_way():
    return game_where(RULES, lambda p: p.round > 3 and p.phase is Phase.PLACE and WHEAT.feats(p.kingdoms[p.mover]))


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_a_quest_explains_itself_and_lights_its_squares(driver, device):
    def brightness(square):
        driver.app.draw()
        return sum(pygame.transform.average_color(driver.app.canvas.surface, grid.rect(square))[:3])

    driver.settings.motion = "none"
    scene = driver.sit_down(game := under_way())
    kingdom, grid, tile = scene.live.turn.kingdom, scene.live.turn.grid, scene.table.layout.quests[0].center
    counted = set().union(*WHEAT.feats(kingdom))
    before = {square: brightness(square) for square in (min(counted), max(kingdom.faces.keys() - counted))}
    {
        "mouse": lambda: driver.point(tile),
        "touch": lambda: driver.tap(tile),
        "keyboard": lambda: driver.key(pygame.K_q),
        "gamepad": lambda: driver.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_RIGHTY, value=32767),
    }[device]()
    assert WHEAT.rule in driver.text()
    for player, each in zip(scene.table.cast, game.position.kingdoms, strict=True):
        assert f"{player.name} {WHEAT.points_in(each)}" in driver.text()
    assert [brightness(square) > 0.8 * was for square, was in before.items()] == [True, False]


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_enter_and_escape_only_close_a_quests_card(driver, key):
    driver.sit_down(game := under_way())
    driver.key(pygame.K_q)
    driver.key(key)
    assert (driver.where, driver.moves, driver.scene.table.studied_quest) == ("Play", game.moves, None)


def test_a_tap_on_a_quests_card_does_not_pick_the_domino_under_it(driver):
    layout = driver.sit_down(game := random_game(RULES, 1, 0)).table.layout
    driver.tap(layout.quests[0].center)
    driver.point(layout.slots[1][0].center)
    driver.tap(layout.slots[1][0].center)
    assert (driver.moves, driver.scene.table.studied_quest) == (game.moves, None)


def test_the_plates_and_the_ghost_count_the_quests_and_a_loss_has_one_sign(driver):
    def worst(p):
        return min((gain(p.kingdoms[p.mover], p.in_hand, move, RULES.quests_in_play), move) for move in p.legal_moves)

    game = game_where(RULES, lambda p: p.in_hand and worst(p)[0] < 0)
    for player in record_of(game).players:
        for lesson in LESSONS:
            driver.app.data.lessons.note_tip(player, lesson.key)
    scene, (points, place) = driver.sit_down(game), worst(game.position)
    driver.aim(scene.live.turn, place)
    lines = {line.text for line in driver.lettering()}
    assert {signed(points), "Lost Corner −20", *(str(score.total) for score in game.position.scores)} <= lines
    driver.make(scene, place)
    assert f"and loses {-points} points" in driver.text()


def test_the_count_walks_through_each_quest_to_the_right_total(driver):
    rules = Rules(5, 5, 5, giants=True, quests=("local_business:wheat", "grandeur"))
    driver.go.play(record_of(game := random_game(rules, 1)))
    podium = driver.scene.podium
    assert [sum(entry.points for entry in each) for each in podium.entries] == [s.total for s in game.position.scores]
    driver.until(lambda: driver.scene._current_line.goal is WHEAT, 0.3)
    assert WHEAT.rule in driver.text()


def test_a_first_game_teaches_each_person_each_thing_once_and_remembers(driver, start_copy):
    rules = Rules(3, 5, 5, giants=True).with_quests(("grandeur", "harmony"))
    game = game_where(rules, lambda p: p.phase is Phase.SEND and p.round > 5)
    driver.settings.motion, driver.settings.auto_moves, taught = "none", False, []
    scene = driver.sit_down(game.until(0))
    for move in (*game.moves, game.position.legal_moves[0]):
        if (message := scene.cues().message).portrait == COACH:
            taught.append((scene.live.view.position.mover, message.words))
        scene.live.view.play(move)
    assert len(taught) == len(set(taught))
    assert {words for _seat, words in taught} == {lesson.words for lesson in LESSONS}
    writer_thread.wait()
    (data := start_copy()).profiles.stored()
    for seat, player in enumerate(scene.host.record.players):
        tips = {each.key for each in LESSONS if (seat, each.words) in taught}
        assert data.lessons.tips_seen(player) == {"lesson-giants", *tips}
