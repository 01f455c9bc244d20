import io
import re
from itertools import combinations, pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.rules import Gem
from game.table.drawing import kingdom_map
from game.table.player_views import PLAYER_COLOURS
from game.table.treasures.gem_images import GEM_COLOURS, gem_sprite

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SPRITES = sorted(path.stem for path in (ASSETS / "sprites").glob("*.svg"))
FONTS = ["Lato-Regular", "Lato-Bold", "Lato-Black", "Vollkorn-Bold", "Vollkorn-Black"]
MOST_CROWNS = {"mine": 3, "forest": 1, "swamp": 2, "lake": 1, "grass": 2, "wheat": 1}
TERRAINS = list(MOST_CROWNS)  # from dark to light
PLAIN = ["1", "2", "3", "4"]
CROWNED = ["crown-1", "crown-2"]
GRAND = ["wheat", "forest", "lake"]
GIANTS = ["1", "2", "3"]
QUESTS = [
    *(f"{rule}-{terrain}" for rule in ("local_business", "four_corners") for terrain in TERRAINS),
    *("lost_corner", "grandeur", "bleak_king", "harmony", "middle_kingdom"),
]
FAINT = ("map-flowers", "edge-lake-corner")
DRAWN_BY_THE_LOADER = {
    "svg",
    "g",
    "path",
    "rect",
    "circle",
    "ellipse",
    "defs",
    "linearGradient",
    "radialGradient",
    "stop",
}
LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
# Machado, Oliveira and Fernandes (2009), in linear RGB.
DEUTERANOPIA = np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]])
PROTANOPIA = np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]])
TRITANOPIA = np.array([[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]])
EYES = {"usual": np.eye(3), "protanopia": PROTANOPIA, "deuteranopia": DEUTERANOPIA, "tritanopia": TRITANOPIA}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0178, 0.1095, 0.8728]])  # Relative to white.


def source(name):
    return (ASSETS / "sprites" / f"{name}.svg").read_text(encoding="utf-8")


def draw(name, size, hide=None):
    text = source(name).replace(f'<g id="{hide}"', '<g display="none"')
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), (size, size))


def squares(terrain):
    return [f"{terrain}-{kind}" for kind in PLAIN + CROWNED + (["grand"] if terrain in GRAND else [])]


def unlike(first, second):
    """The share of the pixels that plainly differ."""
    difference = pygame.surfarray.array3d(first).astype(int) - pygame.surfarray.array3d(second)
    return (np.abs(difference).max(axis=2) > 40).mean()


def gold(picture):
    """The share of the pixels that are gold."""
    red, green, blue = pygame.surfarray.array3d(picture).astype(int).transpose(2, 0, 1)
    return ((red > 180) & (green - blue > 70) & (pygame.surfarray.array_alpha(picture) > 127)).mean()


def linear(colours):
    colours = np.array(colours) / 255
    return np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)


def lightness(picture, eye):
    """The mean CIE L* of a picture."""
    return 116 * np.cbrt((linear(pygame.surfarray.array3d(picture)) @ eye.T @ LUMINANCE).mean()) - 16


def seen(colour, eye):
    """The CIE L*a*b* of a colour."""
    x, y, z = np.cbrt(TO_XYZ @ np.clip(eye @ linear(pygame.Color(colour)[:3]), 0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("name", SPRITES)
def test_a_sprite_draws_something_and_the_loader_drops_none_of_it(name):
    assert pygame.mask.from_surface(draw(name, 60), 0 if name.startswith(FAINT) else 127).count() > 50
    for element in ElementTree.fromstring(source(name)).iter():
        assert element.tag.partition("}")[2] in DRAWN_BY_THE_LOADER
        assert not {"clip-path", "mask", "filter"} & set(element.attrib)


@pytest.mark.parametrize(
    "name", [name for name in SPRITES if name.startswith(("icon-", "portrait-", "prop-", "giant-"))]
)
def test_a_free_standing_sprite_is_not_cut_off_at_the_sides_or_top(name):
    solid = pygame.surfarray.array_alpha(draw(name, 400)) > 200
    assert max(solid[0].sum(), solid[-1].sum(), solid[:, 0].sum()) <= 2


@pytest.mark.parametrize("name", [name for name in SPRITES if name.startswith("icon-")])
def test_replacing_one_colour_recolours_a_whole_icon(name):
    assert 'viewBox="0 0 24 24"' in source(name)
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', source(name))) == {"none", "#F4E8CE"}


def test_the_glove_points_at_its_stated_tip():
    solid = pygame.surfarray.array_alpha(draw("hand", 640)) > 127
    top = solid.any(axis=0).argmax()
    assert (np.flatnonzero(solid[:, top]).mean() / 10, top / 10) == pytest.approx((26, 3), abs=0.3)


@pytest.mark.parametrize("name", [name for name in SPRITES if name.startswith("map-")])
def test_a_drawing_on_the_map_is_too_pale_to_be_taken_for_a_tile(name):
    drawing = draw(name, 200)
    square = pygame.Surface(drawing.size)
    square.fill(kingdom_map.MIDDLE)
    square.blit(drawing)
    assert lightness(square, np.eye(3)) > lightness(draw("grass-1", 100), np.eye(3)) + 10


@pytest.mark.parametrize("eye", EYES.values(), ids=EYES)
@pytest.mark.parametrize("ground", [kingdom_map.MIDDLE, kingdom_map.OUTER, kingdom_map.PAPER])
def test_forest_stands_out_from_the_map(eye, ground):
    assert seen(ground, eye)[0] - lightness(draw("forest-1", 40), eye) > 40


@pytest.mark.parametrize("eye", EYES.values(), ids=EYES)
def test_any_two_players_colours_differ(eye):
    for (name, one), (other_name, other) in combinations(PLAYER_COLOURS.items(), 2):
        assert np.linalg.norm(seen(one.main, eye) - seen(other.main, eye)) > 24, (name, other_name)


@pytest.mark.parametrize("colours", PLAYER_COLOURS.values(), ids=PLAYER_COLOURS)
def test_a_players_pieces_are_drawn_in_their_colour(colours):
    assert all(colours.main in source(name) for name in (colours.king, colours.shield, colours.castle))


@pytest.mark.parametrize("eye", EYES.values(), ids=EYES)
def test_any_two_gems_differ_in_colour(eye):
    for (gem, one), (other_gem, other) in combinations(GEM_COLOURS.items(), 2):
        assert one in source(gem_sprite(gem))
        assert np.linalg.norm(seen(one, eye) - seen(other, eye)) > 20, (gem, other_gem)


def test_any_two_gems_differ_in_shape_on_a_small_kingdom():
    shapes = {gem: pygame.surfarray.array_alpha(draw(gem_sprite(gem), 21)) > 127 for gem in Gem}
    for (gem, one), (other_gem, other) in combinations(shapes.items(), 2):
        assert (one ^ other).sum() / (one | other).sum() > 0.2, (gem, other_gem)


@pytest.mark.parametrize("name", [name for name in SPRITES if name.startswith("edge-")])
def test_an_edge_is_at_most_16_deep(name):
    assert draw(name, 100).get_bounding_rect().bottom <= 16


@pytest.mark.parametrize("terrain", TERRAINS)
def test_a_terrain_has_an_edge_and_six_different_drawings(terrain):
    assert f"edge-{terrain}" in SPRITES
    assert len({pygame.image.tobytes(draw(f"{terrain}-{kind}", 30), "RGB") for kind in PLAIN + CROWNED}) == 6


@pytest.mark.parametrize("terrain", TERRAINS)
def test_the_ground_fills_the_square_and_the_props_lift_off_it(terrain):
    for name in squares(terrain):
        assert pygame.surfarray.array_alpha(draw(name, 60, hide="props")).min() == 255
        assert 0 < pygame.mask.from_surface(draw(name, 60, hide="ground")).count() < 60 * 60


@pytest.mark.parametrize("terrain", TERRAINS)
def test_any_two_grounds_of_a_terrain_join(terrain):
    grounds = [pygame.surfarray.array3d(draw(name, 200, hide="props")) for name in squares(terrain)]
    for first in grounds:
        for second in grounds:
            assert np.abs(first[-1].astype(int) - second[0]).mean() < 2
            assert np.abs(first[:, -1].astype(int) - second[:, 0]).mean() < 3


# Trees stand under a forest's badge, or the wood would have a bald corner.
@pytest.mark.parametrize("terrain", [terrain for terrain in TERRAINS if terrain != "forest"])
@pytest.mark.parametrize("kind", CROWNED)
def test_crown_badges_hide_no_prop(terrain, kind):
    props = pygame.surfarray.array_alpha(draw(f"{terrain}-{kind}", 100, hide="ground"))
    assert not props[3 : 3 + 28 * MOST_CROWNS[terrain], 3:31].any()


@pytest.mark.parametrize("terrain", GRAND)
def test_a_grand_square_has_a_building_that_moves_and_room_for_two_badges(terrain):
    name = f"{terrain}-grand"
    building = ElementTree.fromstring(source(name)).find(".//*[@id='building']")
    assert building.get("data-foot")
    assert any(part.get("data-about") for part in building.iter())
    badges = (3, 3, 2 * 28, 28)
    assert unlike(draw(name, 100).subsurface(badges), draw(name, 100, hide="building").subsurface(badges)) == 0


@pytest.mark.parametrize("giant", GIANTS)
def test_a_giant_walks_on_the_base_line(giant):
    frames = [draw(f"giant-{giant}-stride-{frame}", 128) for frame in (1, 2)]
    assert all(frame.size == (96, 128) and frame.get_bounding_rect(127).bottom >= 126 for frame in frames)
    assert unlike(*(frame.subsurface(0, 104, 96, 24) for frame in frames)) > 0.15


@pytest.mark.parametrize("giant", GIANTS)
@pytest.mark.parametrize("size", [13, 50])
def test_a_seated_giant_shows_a_little_gold_and_far_less_than_a_crown(giant, size):
    assert 0 < gold(draw(f"giant-{giant}-seated", size)) < gold(draw("crown", size)) / 5


def test_the_badges_differ_at_their_smallest():
    badges = [draw(name, 14) for name in ("crown", "mark-giant", "mark-footprints")]
    assert min(unlike(*pair) for pair in combinations(badges, 2)) > 0.5


def test_each_quest_has_a_picture_that_differs_from_the_others_at_its_smallest():
    assert {name for name in SPRITES if name.startswith("quest-")} == {f"quest-{quest}" for quest in QUESTS}
    pictures = [draw(f"quest-{quest}", 26) for quest in QUESTS]
    assert min(unlike(*pair) for pair in combinations(pictures, 2)) > 0.1


@pytest.mark.parametrize("eye", EYES.values(), ids=EYES)
def test_small_squares_differ_in_lightness(eye):
    levels = {
        terrain: np.mean([lightness(draw(f"{terrain}-{kind}", 30), eye) for kind in PLAIN]) for terrain in TERRAINS
    }
    assert all(levels[lighter] - levels[darker] > 5 for darker, lighter in pairwise(TERRAINS)), levels
    assert levels["wheat"] - levels["grass"] > (11 if eye is PROTANOPIA else 12)


@pytest.mark.parametrize("name", FONTS)
def test_a_font_has_its_licence_and_every_letter(name):
    licence = ASSETS / "fonts" / f"{name.partition('-')[0]}-OFL.txt"
    assert "SIL OPEN FONT LICENSE Version 1.1" in licence.read_text(encoding="utf-8")
    pygame.font.init()
    font = pygame.Font(ASSETS / "fonts" / f"{name}.ttf", 24)

    def shape(letter):
        return pygame.image.tobytes(font.render(letter, True, "white"), "RGBA")

    # Font.metrics() answers for a missing letter too, so compare with the box that stands in for one.
    box = shape("中")
    assert shape("文") == box
    assert [letter for letter in "ăâîșțĂÂÎȘȚ×−…„”’–·" if shape(letter) == box] == []
