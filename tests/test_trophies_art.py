from itertools import combinations
from xml.etree import ElementTree

import pygame
import pytest

from game.progress.trophies import TROPHIES, Metal
from tests.test_assets import ASSETS, DRAWN_BY_THE_LOADER, draw, source, unlike

NAMES = [*(trophy.key for trophy in TROPHIES), *(f"rim-{metal.value}" for metal in Metal)]


def test_each_trophy_has_a_picture_and_each_picture_a_trophy():
    assert sorted(path.stem for path in (ASSETS / "sprites" / "trophies").iterdir()) == sorted(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_picture_is_drawn_whole(name):
    elements = ElementTree.fromstring(source(f"trophies/{name}")).iter()
    assert {element.tag.partition("}")[2] for element in elements} <= DRAWN_BY_THE_LOADER
    solid = pygame.surfarray.array_alpha(draw(f"trophies/{name}", 200)) > 200
    assert max(edge.sum() for edge in (solid[0], solid[-1], solid[:, 0], solid[:, -1])) <= 2


def test_no_two_are_alike_when_small():
    pictures = [draw(f"trophies/{trophy.key}", 64) for trophy in TROPHIES]
    assert min(unlike(*pair) for pair in combinations(pictures, 2)) > 0.25
