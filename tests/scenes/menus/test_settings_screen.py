"""The presets of help at the table."""

from game.storage.help_presets import CUSTOM, PRESETS, choose_preset, preset_of, switch_aid
from game.storage.settings import AIDS, Settings
from tests.scenes.driver import driving


def switched_off(settings):
    return {aid for aid in AIDS if not getattr(settings, aid)}


def test_the_defaults_are_normal_and_each_preset_is_told_apart():
    settings = Settings()
    assert (preset_of(settings), switched_off(settings)) == ("normal", {"confirm_placement"})
    for key in PRESETS:
        choose_preset(settings, key)
        assert preset_of(settings) == key
    assert switched_off(settings) == set(AIDS) - {"enlarge_rivals"}


def test_a_stored_mix_outlasts_trying_the_presets_and_a_restart(home):
    home.mkdir()
    (home / "settings.conf").write_text('{"live_scores": false, "pencil": false}')
    with driving() as driver:
        assert preset_of(driver.settings) == CUSTOM
        for key in ("settings", "help-cardboard", "help-beginner"):
            driver.press(key)
        assert not driver.scene.form.controls.keys() & set(AIDS)
    with driving() as driver:
        assert switched_off(driver.settings) == {"pencil"}
        driver.press("settings")
        driver.press("help-custom")
        assert switched_off(driver.settings) == {"live_scores", "pencil", "confirm_placement"}
        assert driver.scene.form.controls.keys() == {*AIDS, "close"}
        driver.press("pencil")
        assert driver.settings.pencil


def test_a_mix_that_was_switched_back_by_hand_does_not_return():
    settings = Settings(pencil=False)
    choose_preset(settings, "cardboard")
    choose_preset(settings, CUSTOM)
    switch_aid(settings, "pencil", True)
    choose_preset(settings, CUSTOM)
    assert preset_of(settings) == "normal"
