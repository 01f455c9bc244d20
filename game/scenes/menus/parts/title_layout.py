"""Says where the title and the main menu go in the window."""

from pygame import FRect

from game.ui.geometry import Viewport


def title_stage(viewport: Viewport) -> FRect:
    """Returns the area in which the title and the menu are laid out. It rests on the bottom of the window."""
    stage = viewport.centred()
    stage.bottom = viewport.area.bottom
    return stage
