import io
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from tests.test_assets import ASSETS, DRAWN_BY_THE_LOADER

FOLDER = ASSETS / "sprites" / "characters"
CHARACTERS = [
    *("bran", "ilinca", "matei", "floarea", "vasile"),
    *("radu", "sanda", "petru", "oana", "irina"),
    *("mircea", "anca", "dragos", "ruxandra", "vlaicu"),
    *("tudor", "smaranda", "grigore", "casandra", "zamfira"),
    *("neagoe", "despina", "basarab", "chiajna", "stefan"),
    *("barbu", "doina", "anton", "lia"),
    *("pacala", "manole"),
    *("king", "queen", "prince", "princess", "fox", "bear", "cat", "rabbit"),
    *("grandma", "grandpa", "nana", "grandad"),
]
SIZES = {"portrait": (100, 100), "pawn": (64, 96)}
MOODS = ["calm", "glad", "sad", "thinking"]
RED_TO_BLUE = {"#D2453A": "#3E60C8", "#9E2F2C": "#2E4796", "#EE7A62": "#7F9CEA"}


def source(name, kind):
    return (FOLDER / f"{name}-{kind}.svg").read_text(encoding="utf-8")


def draw(text, size):
    """Red, green, blue and alpha, by x and then y."""
    picture = pygame.image.load_sized_svg(io.BytesIO(text.encode()), size)
    return np.dstack([pygame.surfarray.array3d(picture), pygame.surfarray.array_alpha(picture)]).astype(int)


def portrait(name, mood):
    hidden = source(name, "portrait").replace('<g id="calm">', '<g id="calm" display="none">')
    return hidden.replace(f'<g id="{mood}" display="none">', f'<g id="{mood}">')


def blue_pawn(name):
    text = source(name, "pawn")
    for red, blue in RED_TO_BLUE.items():
        text = text.replace(red, blue)
    return text


def unlike(first, second):
    """The pixels that plainly differ."""
    return np.abs(first - second).max(axis=2) > 40


def test_each_character_has_a_portrait_and_a_pawn_and_there_is_nothing_else():
    expected = {f"{name}-{kind}" for name in CHARACTERS for kind in SIZES}
    assert {path.stem for path in FOLDER.glob("*.svg")} == expected


@pytest.mark.parametrize("kind", SIZES)
@pytest.mark.parametrize("name", CHARACTERS)
def test_a_file_says_what_it_is_and_the_loader_drops_none_of_it(name, kind):
    text = source(name, kind)
    assert text.splitlines()[1].startswith("<!-- ")
    root = ElementTree.fromstring(text)
    assert root.get("viewBox") == "0 0 {} {}".format(*SIZES[kind])
    for element in root.iter():
        assert element.tag.partition("}")[2] in DRAWN_BY_THE_LOADER
        assert not {"clip-path", "mask", "filter"} & set(element.attrib)


@pytest.mark.parametrize("name", CHARACTERS)
def test_nothing_is_cut_off_at_the_sides_or_top(name):
    pictures = [draw(portrait(name, mood), (400, 400)) for mood in MOODS] + [draw(source(name, "pawn"), (256, 384))]
    for picture in pictures:
        solid = picture[..., 3] > 200
        assert max(solid[0].sum(), solid[-1].sum(), solid[:, 0].sum()) <= 2


@pytest.mark.parametrize("name", CHARACTERS)
def test_the_moods_are_sibling_groups_and_only_calm_is_shown(name):
    text = source(name, "portrait")
    assert text.count('<g id="calm">') == 1
    assert all(text.count(f'<g id="{mood}" display="none">') == 1 for mood in MOODS[1:])
    parent = ElementTree.fromstring(text).find(".//*[@id='calm']/..")
    assert [child.get("id") for child in parent if child.get("id")] == MOODS


@pytest.mark.parametrize("name", CHARACTERS)
def test_the_four_moods_differ_in_a_small_face(name):
    faces = [draw(portrait(name, mood), (48, 48))[16:32, 19:34] for mood in MOODS]
    assert min(unlike(*pair).sum() for pair in combinations(faces, 2)) > 25


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_player_s_colour_covers_half_of_the_pawn_and_none_of_the_portrait(name):
    red, blue = draw(source(name, "pawn"), (256, 384)), draw(blue_pawn(name), (256, 384))
    solid = red[..., 3] > 127
    assert (unlike(red, blue) & solid).sum() >= solid.sum() / 2
    for tone in RED_TO_BLUE:
        assert f'"{tone}"' in source(name, "pawn")
        assert tone not in source(name, "portrait")


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_pawn_stands_on_the_base_line_with_a_plain_chest(name):
    pawn = draw(source(name, "pawn"), (64, 96))
    assert np.flatnonzero(pawn[32, :, 3] > 127).max() == 94
    assert (pawn[23:41, 57:75] == tuple(pygame.Color("#D2453A"))).all()
