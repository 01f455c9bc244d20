import pygame

from game.devices import LIT_FOR

may_blank = pygame.display.get_allow_screensaver


def test_a_gamepad_keeps_the_screen_lit_until_it_is_left_alone(driver):
    assert may_blank()
    for _ in range(2):
        driver.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        driver.app.frame(LIT_FOR - 10, draw=False)
        assert not may_blank()
    driver.post(pygame.WINDOWEXPOSED)
    driver.app.frame(10, draw=False)
    assert may_blank()


def test_the_keyboard_leaves_the_screen_to_the_system(driver):
    driver.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    driver.key(pygame.K_DOWN)
    assert may_blank()
