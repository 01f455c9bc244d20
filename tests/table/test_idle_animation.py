import numpy as np
import pygame
import pytest

from game.rules import CASTLE, DOMINOES, Face, Kingdom, Rules, Square, Terrain
from game.table.drawing import idle_animation, tile_images
from game.table.layout.kingdom_grid import Grid
from game.table.player_views import PLAYER_COLOURS
from game.ui import image_cache, shapes
from game.ui.canvas import Canvas
from tests.support import random_game

CROWNED = [(terrain, variety) for terrain in Terrain for variety in (0, 1)]
MOST_CROWNS = {
    terrain: max(
        face.crowns for domino in DOMINOES.values() for face in (domino.a, domino.b) if face.terrain is terrain
    )
    for terrain in Terrain
}

pytestmark = pytest.mark.usefixtures("driver")


class Table:
    def __init__(self, kingdom, cell, window=(1366, 768)):
        image_cache.reset(window)
        self.canvas, self.kingdom = Canvas(pygame.Surface(window)), kingdom
        self.cell = self.canvas.px(cell)
        self.grid = Grid((400.3, 330.6), self.cell / self.canvas.scale)

    def picture(self, draw=None, *more):
        image = tile_images.kingdom_image(self.kingdom, PLAYER_COLOURS["red"], self.cell, self.grid.is_small)
        corner = self.grid.around(self.kingdom.bounds).topleft
        self.canvas.surface.fill("black")
        self.canvas.put(image, corner)
        if draw:
            draw(self.canvas, self.grid, *more)
        shown = self.canvas.surface.subsurface(*map(self.canvas.px, corner), *image.size)
        return pygame.surfarray.array3d(shown)

    def alive(self, frame):
        return self.picture(
            idle_animation.draw_idle_animations, self.kingdom, (frame + 0.5) / idle_animation.FRAMES_A_SECOND
        )

    def warm(self):
        for seconds in range(idle_animation.FRAMES * self.kingdom.crowns):
            idle_animation.draw_idle_animations(self.canvas, self.grid, self.kingdom, seconds)
        return self

    def within(self, picture, square):
        x, y = (square.x - self.kingdom.bounds.left) * self.cell, (square.y - self.kingdom.bounds.top) * self.cell
        return picture[x : x + self.cell, y : y + self.cell]


def played():
    return random_game(Rules(), 3).position.kingdoms[0]


def lone(terrain, variety):
    square = Square(variety, 1)
    return Kingdom(5, ((square, Face(terrain, MOST_CROWNS[terrain])),)), square


def changed(first, second):
    return (first != second).any(axis=2)


def badges(table, square):
    image = shapes.blank(table.cell, table.cell)
    tile_images.draw_crowns(image, table.kingdom.faces[square].crowns, table.grid.is_small)
    return pygame.surfarray.array_alpha(image) == 255


@pytest.mark.parametrize("cell", [40, 60])
@pytest.mark.parametrize(("terrain", "variety"), CROWNED)
def test_every_crowned_square_moves_and_keeps_its_crowns_clear(terrain, variety, cell):
    kingdom, square = lone(terrain, variety)
    table = Table(kingdom, cell).warm()
    rest = table.picture()
    moved = np.any([changed(table.alive(frame), rest) for frame in range(idle_animation.FRAMES)], axis=0)
    assert table.within(moved, square).sum() == moved.sum() > 10
    assert not table.within(moved, square)[badges(table, square)].any()
    assert changed(table.alive(0), table.alive(5)).any()


@pytest.mark.parametrize(("terrain", "variety"), CROWNED)
def test_no_part_is_cut_off_by_an_edge(terrain, variety):
    name, edges = tile_images.drawing(Face(terrain, 1), variety), shapes.blank(100, 100)
    tile_images.draw_edges(edges, terrain, (0, 1, 2, 3))
    under = pygame.surfarray.array_alpha(edges) > 0
    rest = pygame.surfarray.array3d(tile_images.square_drawing(name, 100))[under].astype(int)
    for frame in range(idle_animation.FRAMES):
        assert np.abs(pygame.surfarray.array3d(idle_animation.posed(name, frame, 100))[under] - rest).max() < 24


@pytest.mark.parametrize("window", [(1366, 768), (1920, 1080)])
def test_a_living_square_is_its_posed_drawing_pixel_for_pixel(window):
    table = Table(played(), 64, window).warm()
    alive, rest, varieties = table.alive(0), table.picture(), tile_images.varieties(table.kingdom)
    crowned = [(square, face) for square, face in table.kingdom.land if face.crowns]
    assert crowned
    for square, face in crowned:
        name, matches = tile_images.drawing(face, varieties[square]), []
        still = pygame.surfarray.array3d(tile_images.square_drawing(name, table.cell))
        bare = ~changed(table.within(rest, square), still)  # No edge, badge or outline lies here.
        for frame in range(idle_animation.FRAMES):
            posed = pygame.surfarray.array3d(idle_animation.posed(name, frame, table.cell))
            wanted = np.where(bare[..., None], posed, table.within(rest, square))
            matches.append(changed(table.within(alive, square), wanted).sum())
        assert min(matches) <= 2  # The faintest rim of a badge may leave a colour as it was.


def test_frames_are_made_a_few_at_a_time_and_only_once(monkeypatch):
    table, made, posed = Table(played(), 61), [], idle_animation.posed
    monkeypatch.setattr(idle_animation, "posed", lambda *args: made.append(args) or posed(*args))
    for _kingdom in range(4):
        assert not changed(table.alive(99), table.picture()).any()
    assert len(made) == idle_animation.NEW_FRAMES_AT_ONCE
    table.warm()
    made.clear()
    table.alive(7)
    assert not made


def test_tiny_squares_stay_still():
    table = Table(played(), idle_animation.SMALLEST_CELL - 1).warm()
    assert not changed(table.alive(3), table.picture()).any()


@pytest.mark.parametrize(("terrain", "variety"), CROWNED)
def test_a_building_springs_from_bare_ground_to_its_place(terrain, variety):
    kingdom, square = lone(terrain, variety)
    table = Table(kingdom, 50)
    rest = table.picture()
    steps = [
        changed(table.picture(idle_animation.draw_growing_building, kingdom, square, t), rest)
        for t in (0, 0.2, 0.5, 0.8, 1)
    ]
    assert steps[0].sum() > 150
    assert (
        changed(*(table.picture(idle_animation.draw_growing_building, kingdom, square, t) for t in (0, 0.5))).sum()
        > 150
    )
    assert not steps[-1].any()
    assert not any(table.within(step, square)[badges(table, square)].any() for step in steps)
    assert not changed(table.picture(idle_animation.draw_growing_building, kingdom, CASTLE, 0.5), rest).any()


def test_a_ripple_runs_through_its_region_in_order_and_leaves_nothing():
    path = [Square(1, 0), Square(1, 1), Square(0, 1), Square(-1, 1), Square(-1, 0)]
    table = Table(Kingdom(5, tuple((square, Face(Terrain.LAKE, 0)) for square in path)), 50)
    rest = table.picture()
    steps = [changed(table.picture(idle_animation.draw_ripple, path, path[0], t / 20), rest) for t in range(21)]
    reached = [[table.within(step, square).mean() > 0.5 for step in steps].index(True) for square in path]
    assert reached == sorted(set(reached))
    assert not steps[0].any()
    assert not steps[-1].any()
    assert not any(table.within(step, CASTLE)[2:-2, 2:-2].any() for step in steps)
