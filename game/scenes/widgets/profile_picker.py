"""Widgets for choosing one of the profiles on this computer, for any screen that asks who is playing."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.background_job import until_stopped
from game.i18n import _
from game.progress.profiles.household import Household, Profile
from game.rules.record import HUMAN
from game.scenes.framework.scene import Scene
from game.scenes.widgets.player_face import draw_face
from game.table.player_views import PLAYER_COLOURS, SeatView, legible
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, inset
from game.ui.widgets import Button, ControlState, Hotspot, Widget

_GAP = 3


def load_household(scene: Scene, met: Callable[[Household], object]) -> None:
    """Loads this computer's profiles in the background, and passes them to the callback `met`.

    If the saved games have not yet been searched for players, it searches them and then calls `met` a second time.
    """
    profiles = scene.data.profiles

    def go_on(household: Household) -> None:
        met(household)
        if not profiles.has_met_everyone:
            scene.work.start(lambda stop: profiles.household(until_stopped(stop)), met)

    scene.work.wait_for(lambda _stop: profiles.stored(), go_on)


def view_of(profile: Profile) -> SeatView:
    """Returns the name, colours and character with which a profile is drawn."""
    colours = PLAYER_COLOURS[profile.colour].with_castle(profile.castle)
    return SeatView(legible(profile.shown_name, 1), colours, HUMAN, profile.character)


def draw_profile(profile: Profile, canvas: Canvas, rect: FRect) -> None:
    draw_face(view_of(profile), canvas, rect)


def face_row(
    rect: FRect,
    household: Household,
    chosen: str | None,
    choose: Callable[[Profile], object],
    more: Callable[[], object],
    key: str = "face",
) -> Iterator[Widget]:
    """Yields a centred row of buttons for as many profiles as fit, and an "All players" button that calls `more`."""
    side = rect.height
    shown = _fitting(household.profiles, chosen, int((rect.width + _GAP) // (side + _GAP)) - 1)
    row = centred(rect.center, (side + _GAP) * len(shown) + side, side)
    *places, last = across(row, *[side] * (len(shown) + 1), gap=_GAP)
    for place, profile in zip(places, shown, strict=True):
        yield face_button(place, f"{key}-{profile.id}", profile, profile.id == chosen, partial(choose, profile))
    button = centred(last.center, min(side - 4, 46))
    yield Button(button, f"{key}-more", "", more, theme.SLIM, "people", tip=_("All players"))


def face_button(rect: FRect, key: str, profile: Profile, chosen: bool, choose: Callable[[], object]) -> Hotspot:
    return Hotspot(rect, key, choose, partial(_paint_face, profile, chosen), tip=view_of(profile).name)


def _fitting(profiles: Sequence[Profile], chosen: str | None, limit: int) -> list[Profile]:
    """Returns the first `limit` profiles. If the chosen profile is not among them, it replaces the last one."""
    shown, beyond = list(profiles[:limit]), [each for each in profiles[limit:] if each.id == chosen]
    return shown[: len(shown) - len(beyond)] + beyond


def _paint_face(profile: Profile, chosen: bool, canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if chosen or state.lit:
        canvas.box(rect, theme.CHOSEN.rest if chosen else theme.WELL)
    draw_profile(profile, canvas, inset(rect, 4).move(0, -1))
