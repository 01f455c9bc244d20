"""Letters that our own fonts lack."""

import pygame
import pytest

from game.rules import Player
from game.table.player_views import cast_of
from game.ui import font_fallback, text_layout
from game.ui.text_runs import runs_of


@pytest.fixture(autouse=True)
def afresh():
    pygame.font.init()
    remembering = (font_fallback.face_for, font_fallback._system_fonts, text_layout.width_of)
    for function in remembering:
        function.cache_clear()
    yield
    for function in remembering:
        function.cache_clear()


def needs(letter):
    if not any(font_fallback._has(pygame.font.match_font(name), letter) for name in pygame.font.get_fonts()[:60]):
        pytest.skip(f"no font here has {letter}")


def test_latin_text_never_asks_the_system(driver, monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: pytest.fail("the system's fonts were listed"))
    for key in ("new", "seat-0", "new"):
        driver.press(key)
    driver.post(pygame.TEXTINPUT, text="Ștefan Nguyễn")
    driver.press("done")
    driver.press("start")
    driver.await_turn()
    assert "Ștefan Nguyễn" in driver.text()


@pytest.mark.parametrize("letters", ["小明", "عم"])
@pytest.mark.parametrize("name", ["Lato-Regular", "Vollkorn-Bold"])
def test_different_letters_look_different(driver, letters, name):
    needs(letters[0])
    one, other = (pygame.image.tobytes(text_layout.line_image(letter, name, 31, "black"), "RGBA") for letter in letters)
    assert one != other


def test_arabic_letters_are_joined():
    needs("ع")
    assert text_layout.width_of("ععع", "Lato-Bold", 40) < 0.95 * 3 * text_layout.width_of("ع", "Lato-Bold", 40)


def test_a_name_runs_leftward_inside_a_sentence_that_does_not():
    line = "To عمر 12 علي: +5"
    order = [run.start + index for run in runs_of(line, "Lato-Bold", 20) for index in indexes(run)]
    assert order == [0, 1, 2, 12, 11, 10, 9, 7, 8, 6, 5, 4, 3, 13, 14, 15, 16]


def indexes(run):
    return range(len(run.text))[:: -1 if run.leftward else 1]


def test_with_no_such_font_players_are_told_apart_by_their_seats(monkeypatch):
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    cast = cast_of([Player(name) for name in ("小明", "小红", "Ana 明", "Zoë")])
    assert [seat.name for seat in cast] == ["Player 1", "Player 2", "Ana 3", "Zoë"]


def test_a_damaged_font_is_passed_over(monkeypatch, tmp_path):
    (broken := tmp_path / "broken.ttf").write_bytes(b"no font")
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: ["broken"])
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: str(broken))
    assert font_fallback.face_for("小") is None
