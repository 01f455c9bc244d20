"""Names keep what their script needs, and are never blank on the screen."""

import pytest

from game.play.player_names import clean_name, display_name, name_key, version_2_id

PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"  # It has a half-space in the middle.


@pytest.mark.parametrize("name", [PERSIAN, "क्\u200dष", "👩\u200d🌾", "❤\ufe0f"])
def test_a_joiner_inside_a_name_is_kept(name):
    assert clean_name(f"\u200c {name}\u200d ") == name


@pytest.mark.parametrize(
    "name", ["\u3164", "\u115f\u1160", "\u2800 \uffa0", "\u200c\u200d", "\ufe0f", "\u034f", "\u200b"]
)
def test_a_name_of_invisible_characters_is_no_name(name):
    assert (display_name(name), name_key(name)) == ("Player", "")


def test_the_ids_of_version_2_are_unchanged():
    assert version_2_id("  ANA ") == "77e8b1113bc3"
    assert version_2_id(PERSIAN) == version_2_id(PERSIAN.replace("\u200c", ""))
    assert version_2_id("\u3164") != version_2_id("")
