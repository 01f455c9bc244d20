"""A text field in the real app, worked by keys, clicks and an input method."""

import pygame
import pytest

from game.scenes.framework.scene import Scene
from game.system import key_bindings
from game.ui import text_buffer
from game.ui.widgets import TextField

MODS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT, "cmd": pygame.KMOD_LGUI}


class Desk(Scene):
    """Two fields side by side, as the seats' names are."""

    def __init__(self, driver):
        under = driver.scene
        super().__init__((under.go, under.devices, under.settings, under.data, under.toasts))
        self.driver, self.values, self.longest = driver, {"first": "Ana", "second": "Radu"}, 60

    def widgets(self):
        for index, (key, value) in enumerate(self.values.items()):
            rect = pygame.FRect(100 + 300 * index, 100, 260, 44)
            yield TextField(rect, key, value, lambda text, key=key: self.values.update({key: text}), self.longest)

    def type(self, text):
        for letter in text:
            self.driver.post(pygame.TEXTINPUT, text=letter)

    def keys(self, chords):
        for chord in chords.split():
            *mods, name = chord.split("+")
            key = getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")
            self.driver.key(key, sum(MODS[mod] for mod in mods))

    def x_of(self, index):
        self.keys("home" + " right" * index)
        return self.form.caret.centerx

    def mouse(self, kind, x, clicks=1):
        self.driver.post(kind, pos=(x, 122), button=1, clicks=clicks)

    def click(self, x, times=1):
        for clicks in range(1, times + 1):
            self.mouse(pygame.MOUSEBUTTONDOWN, x, clicks)
            self.mouse(pygame.MOUSEBUTTONUP, x, clicks)

    @property
    def marked(self):
        """The text, with | for the caret or [] round the selection."""
        editing = self.form.editor.line
        assert editing.text == self.values[self.form.focus]
        start, end = editing.span
        return editing.text[:start] + (f"[{editing.selected}]" if start < end else "|") + editing.text[end:]


@pytest.fixture
def desk(driver, monkeypatch):
    monkeypatch.setattr(key_bindings, "ON_MAC", False)
    monkeypatch.setattr(text_buffer, "JUMPS_TO_NEXT_WORD", False)
    driver.draws = True
    driver.app.stack.push(desk := Desk(driver))
    desk.keys("tab")
    return desk


def test_arrows_move_the_caret_and_leave_the_next_field_alone(desk):
    desk.type("Mria")
    desk.keys("left left left")
    desk.type("a")
    desk.keys("left left left left")
    assert (desk.values, desk.marked) == ({"first": "Ana", "second": "Maria"}, "|Maria")


@pytest.mark.parametrize(
    ("on_mac", "chords", "shown"),
    [
        (False, "home delete", "|na Maria Pop"),
        (False, "left backspace", "Ana Maria P|p"),
        (False, "ctrl+left ctrl+left", "Ana |Maria Pop"),
        (False, "home ctrl+right ctrl+shift+right", "Ana[ Maria] Pop"),
        (False, "left shift+home", "[Ana Maria Po]p"),
        (False, "shift+left shift+left shift+right", "Ana Maria Po[p]"),
        (False, "ctrl+a left", "|Ana Maria Pop"),
        (False, "ctrl+backspace", "Ana Maria |"),
        (False, "home ctrl+delete", "| Maria Pop"),
        (False, "ctrl+shift+left ctrl+x home ctrl+v", "Pop|Ana Maria "),
        (False, "ctrl+shift+left shift+delete home shift+insert", "Pop|Ana Maria "),
        (False, "shift+left ctrl+c home ctrl+v", "p|Ana Maria Pop"),
        (False, "shift+left shift+left ctrl+insert home ctrl+c ctrl+v", "op|Ana Maria Pop"),
        (False, "backspace backspace ctrl+z", "Ana Maria Pop|"),
        (False, "ctrl+z ctrl+z", "[Radu]"),
        (False, "backspace ctrl+z ctrl+y", "Ana Maria Po|"),
        (False, "backspace alt+backspace ctrl+shift+z", "Ana Maria Po|"),
        (False, "backspace tab tab ctrl+z", "Ana Maria Pop|"),
        (False, "kp_7 kp_6 kp_period", "A|a Maria Pop"),
        (False, "alt+left", "Ana Maria Pop|"),
        (True, "alt+left alt+shift+left", "Ana [Maria ]Pop"),
        (True, "left cmd+shift+left", "[Ana Maria Po]p"),
        (True, "alt+backspace", "Ana Maria |"),
        (True, "left cmd+backspace", "|p"),
        (True, "cmd+a cmd+x cmd+v cmd+v cmd+z", "Ana Maria Pop|"),
        (True, "ctrl+a ctrl+f ctrl+d ctrl+e ctrl+b ctrl+k", "Aa Maria Po|"),
        (True, "kp_4", "Ana Maria Pop|"),
    ],
)
def test_the_usual_keys(desk, monkeypatch, on_mac, chords, shown):
    monkeypatch.setattr(key_bindings, "ON_MAC", on_mac)
    desk.type("Ana Maria Pop")
    desk.keys(chords)
    assert (desk.driver.scene, desk.marked) == (desk, shown)


def test_a_word_jump_on_windows_passes_the_space(desk, monkeypatch):
    monkeypatch.setattr(text_buffer, "JUMPS_TO_NEXT_WORD", True)
    desk.type("Ana Maria")
    desk.keys("home ctrl+right")
    assert desk.marked == "Ana |Maria"


def test_a_held_backspace_empties_the_field_and_stays_on_the_screen(desk):
    desk.type("Maria")
    desk.driver.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    for _ in range(8):
        desk.driver.frame(0.5)
    assert (desk.driver.scene, desk.marked) == (desk, "|")


def test_a_mark_stays_with_its_letter(desk):
    desk.type("as\u0326e\u0301")
    desk.keys("left shift+left")
    assert desk.marked == "a[s\u0326]e\u0301"
    desk.keys("end backspace")
    assert desk.marked == "as\u0326|"


def test_a_paste_is_one_line_of_whole_letters_and_pushes_nothing_off(desk):
    desk.longest = 8
    pygame.scrap.put_text(" a\r\nbe\u0301cd ")
    desk.keys("home right ctrl+v")
    assert desk.marked == "Ra b|adu"


def test_clicks_place_the_caret_and_select(desk):
    desk.type("Ana Maria Pop")
    one, six, eleven = map(desk.x_of, (1, 6, 11))
    for times, shown in ((1, "Ana Ma|ria Pop"), (2, "Ana [Maria] Pop"), (3, "[Ana Maria Pop]")):
        desk.click(six + 1, times)
        assert desk.marked == shown
    desk.mouse(pygame.MOUSEBUTTONDOWN, six)
    desk.mouse(pygame.MOUSEMOTION, one)
    desk.mouse(pygame.MOUSEBUTTONUP, one)
    desk.mouse(pygame.MOUSEMOTION, eleven)
    assert desk.marked == "A[na Ma]ria Pop"
    pygame.key.set_mods(pygame.KMOD_LSHIFT)
    desk.click(eleven)
    pygame.key.set_mods(0)
    assert desk.marked == "Ana Ma[ria P]op"


def test_only_the_first_click_on_a_field_selects_it_whole(desk):
    desk.type("Mria")
    one = desk.x_of(1)
    desk.click(300)
    assert desk.marked == "[Ana]"
    desk.click(one)
    assert desk.marked == "M|ria"


def test_long_text_scrolls_to_keep_the_caret_in_sight(desk):
    desk.type("W" * 40)
    field = desk.form.focused.rect
    assert field.right - 20 < desk.form.caret.x < field.right
    desk.click(field.centerx)
    assert 28 < desk.form.editor.line.caret < 38
    assert field.left < desk.x_of(0) < field.left + 20


def test_the_arrows_go_the_way_they_point_in_arabic(desk):
    desk.type("عمر")
    at_end = desk.form.caret.x
    desk.keys("right")
    assert (desk.form.editor.line.caret, desk.form.caret.x > at_end) == (2, True)


def test_a_composition_is_shown_with_its_candidates_and_owns_the_keys(desk, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    desk.driver.resize((2732, 1536))
    desk.keys("end")
    desk.driver.post(pygame.TEXTEDITING, text="xiao", start=4, length=0)
    desk.keys("backspace escape")
    assert (desk.driver.text(), desk.values["second"]) == ("Ana Raduxiao", "Radu")
    assert places[-1].topleft == pytest.approx([2 * side for side in desk.form.caret.topleft], abs=1)
    desk.type("小")
    desk.keys("left")
    assert desk.marked == "Radu|小"


def test_a_click_elsewhere_keeps_the_composition_in_its_own_field(desk):
    desk.type("민")
    desk.driver.post(pygame.TEXTEDITING, text="준", start=1, length=0)
    desk.click(300)
    assert desk.values == {"first": "Ana", "second": "민준"}
