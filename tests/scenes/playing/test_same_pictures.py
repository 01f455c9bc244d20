"""A kingdom has the same pictures wherever it is shown."""

import pytest

from game.play.giant_appearance import usual_looks
from game.rules import Rules
from game.scenes.menus.parts.game_list_page import draw_kingdom_of
from game.storage.games.game_summary import GameSummary, parse_summary, summary_text
from game.table.drawing import kingdom_map, tile_images
from tests.support import random_game, record_of


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(2, 7), Rules(4, 5, 5, giants=True), Rules(treasures=True)],
    ids=["5x5", "7x7", "giants", "treasures"],
)
def test_every_screen_draws_a_kingdom_from_the_same_pieces(driver, monkeypatch, rules):
    record, drawn, paint = record_of(random_game(rules, 2)), set(), tile_images.kingdom_image

    def spy(kingdom, colours, cell, small, looks=()):
        if kingdom.land:
            drawn.add((colours, kingdom.laid, kingdom.giants, kingdom.gems, looks or usual_looks(kingdom)))
        return paint(kingdom, colours, cell, small, looks)

    def pictures(draw=driver.lettering):
        drawn.clear()
        draw()
        return set(drawn)

    monkeypatch.setattr(tile_images, "kingdom_image", spy)
    driver.go.learn.study(record, 0)
    driver.scene.go_to_move(len(record.game.moves))
    driver.frame()
    on_the_table = pictures()
    assert len(on_the_table) == rules.players

    table = driver.scene.table
    driver.go.kingdoms(table.cast, table.position, 1, table.snapshot.skins)
    assert set() < pictures() <= on_the_table

    canvas = driver.app.canvas
    summary = parse_summary(summary_text(GameSummary.of(record)), assisted=False, own=True)
    listed = pictures(
        lambda: [
            draw_kingdom_of(summary, n, driver.app.data.castle_of, canvas, canvas.viewport.area)
            for n in range(rules.players)
        ]
    )
    assert listed == on_the_table

    driver.go.play(record)
    assert driver.where == "Scoring"
    driver.settle()
    assert pictures() == on_the_table

    driver.go.learn.study(record)
    driver.scene.go_to_move(last := len(record.game.moves) - 1)
    waiting = {each for each in pictures() if each[0] != table.cast[record.game.positions[last].mover].colours}
    assert set() < waiting < on_the_table


def test_the_map_is_not_drawn_again_while_a_domino_is_moved_over_it(driver, monkeypatch):
    scene, drawn = driver.sit_down(game := random_game(Rules(), 1, 4)), []
    driver.app.draw()
    monkeypatch.setattr(kingdom_map, "draw_map", lambda *arguments: drawn.append(arguments))
    for move in game.position.legal_moves[:6]:
        driver.point(scene.live.turn.grid.rect(move.a).center)
        driver.app.draw()
    assert not drawn
