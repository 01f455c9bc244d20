"""Work done ahead of time changes nothing that the player sees or has."""

import pygame

from game.rules import Player, Record
from game.table.drawing import tile_images
from game.ui import image_cache, shapes
from game.ui.canvas import Canvas
from tests.games import listed
from tests.scenes.driver import driving, game_at_placement


def picture(driver):
    driver.app.draw()
    return pygame.image.tobytes(driver.app.canvas.surface, "RGB")


def test_a_rehearsed_screen_needs_few_new_drawings_and_nothing_is_saved(driver, monkeypatch):
    driver.sit_down(game_at_placement())
    driver.go.home()
    menu, games = picture(driver), listed(driver.game_queries)
    while driver.app.go.prerender(driver.app.canvas):
        pass
    assert (picture(driver), listed(driver.game_queries), driver.where) == (menu, games, "Menu")
    drawn, render = [], shapes.rendered
    monkeypatch.setattr(shapes, "rendered", lambda *arguments: drawn.append(arguments) or render(*arguments))
    driver.go.help()
    assert picture(driver) != menu
    rehearsed, drawn[:] = len(drawn), []
    image_cache.reset(driver.app.canvas.surface.size)
    driver.go.back()
    driver.go.help()
    picture(driver)
    assert rehearsed < len(drawn) / 4


def test_the_menus_kept_picture_is_the_painted_one_and_a_damaged_one_is_painted_again(home, monkeypatch):
    with driving() as driver:
        painted = picture(driver)
    with monkeypatch.context() as patch, driving() as driver:
        patch.delattr("game.scenes.menus.parts.title_background.draw_title_picture")
        assert picture(driver) == painted
    kept = home / "cache" / "menu.pixels"
    kept.write_bytes(kept.read_bytes()[:-9] + bytes(9))
    with driving() as driver:
        assert picture(driver) == painted


def test_a_jump_across_the_study_screen_finds_most_of_its_squares_drawn(driver, monkeypatch):
    game = game_at_placement()
    while not game.is_over:
        game = game.play(game.position.legal_moves[0])
    driver.go.learn.study(Record(game, (Player("Ana"),) * game.rules.players), len(game.moves))
    driver.frame()
    drawn, render = [], tile_images.square_sprite
    monkeypatch.setattr(tile_images, "square_sprite", lambda *arguments: drawn.append(arguments) or render(*arguments))
    driver.scene.go_to(driver.scene.study.tree.moments[len(game.moves) // 2])
    driver.scene.refresh()

    def squares_drawn():
        drawn.clear()
        driver.app.canvas = Canvas(driver.app.canvas.surface)
        picture(driver)
        return len(drawn)

    image_cache.reset(driver.app.canvas.surface.size)
    cold = squares_drawn()
    image_cache.reset(driver.app.canvas.surface.size)
    while driver.app.go.prerender(driver.app.canvas):
        pass
    assert squares_drawn() < cold / 3
