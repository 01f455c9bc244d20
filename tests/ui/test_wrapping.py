"""Where a line of text may break."""

import pygame

from game.ui import theme
from game.ui.text_layout import wrapped


def test_a_sum_stays_on_one_line_at_any_width():
    pygame.font.init()
    words = "The region scores its squares × its crowns: 14 × 2 = 28. That is a lot."
    for width in range(40, 600, 5):
        lines = wrapped(words, theme.STRONG.font, 20, width)
        assert " ".join(lines) == words
        assert any("14 × 2 = 28." in line for line in lines)
