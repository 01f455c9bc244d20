"""Announces the trophies that a game has earned, on its score screen."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.background_job import until_stopped
from game.i18n import _
from game.progress.trophies import TROPHIES, Trophy, TrophyWon
from game.rules import Record
from game.scenes.framework.scene import Scene
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.trophy_medal import draw_medal
from game.system.input_intents import Action
from game.table.player_views import Mood, cast_of_game
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import centred, columns, down, inset
from game.ui.tween import arc, mix_spots, overshoot, part, smooth
from game.ui.widgets import Button, ControlState, Hotspot, Painting, Widget
from game.ui.wood_ribbon_tooltips import draw_ribbon

WAIT_SECONDS = 2.0  # Leaves time for the winner's celebration first.
READING_SECONDS = 2.5  # The card stays up for this long, plus this long for each trophy on it.
_POP_SECONDS, _FLIGHT_SECONDS = 1.2, 0.6
_MOST_ON_CARD = 5
_LARGE, _SMALL, _COLUMN = 160, 60, 236


class TrophyAnnouncer:
    """Shows newly earned trophies on a large card for a few seconds, and then as small medals in a corner.

    It is a part of another screen, whose buttons keep working meanwhile.
    """

    def __init__(self, scene: Scene, record: Record) -> None:
        self._scene, self._record = scene, record
        self._cast = cast_of_game(record)
        self._found: list[TrophyWon] | None = None
        self._to_show: list[Trophy] = []
        self._waited = self._read = 0.0  # In seconds.
        self._popped = self._flown = 0.0  # From 0 to 1.
        self._is_dismissed = False

    def look_up(self) -> None:
        if self._found is None:
            data = self._scene.data
            self._scene.work.start(lambda stop: data.trophies.prizes(self._record, until_stopped(stop)), self._take)

    def _take(self, found: list[TrophyWon]) -> None:
        new = {prize.trophy for prize in found if prize.is_new}
        self._found, self._to_show = found, [trophy for trophy in TROPHIES if trophy in new][-_MOST_ON_CARD:]

    @property
    def is_card_up(self) -> bool:
        return self._popped > 0 and not self._is_dismissed

    def update(self, seconds: float) -> bool:
        """Advances the trophy animation, and returns whether to redraw. Call it only once the scores are shown."""
        self._waited += seconds
        if not self._to_show or self._waited < WAIT_SECONDS or self._flown == 1:
            return False
        paced = self._scene.devices.paced(seconds)
        if self._is_dismissed:
            self._flown = min(1, self._flown + paced / _FLIGHT_SECONDS)
            return True
        if self._popped < 1:
            if not self._popped:
                self._scene.devices.play_sound("fanfare")
            self._popped = min(1, self._popped + paced / _POP_SECONDS)
            return True
        self._read += seconds
        self._is_dismissed = self._read > READING_SECONDS * (1 + len(self._to_show))
        return self._is_dismissed

    def widgets(self, corner: FRect) -> Iterator[Widget]:
        """Yields the trophy card, or the small medals in `corner`. Add these last, so that the card is drawn on top."""
        if self.is_card_up:
            top, rest = down(self._card, 56, 0, gap=0)
            close = centred((top.right - 34, top.top + 34), 40)
            yield Painting(self._card, self._paint_card)
            yield Hotspot(rest, "prize-card", self._dismiss, focusable=False, shortcut=Action.CONFIRM)
            yield Button(
                close, "prize-close", "", self._dismiss, theme.SLIM, "cross", focusable=False, shortcut=Action.BACK
            )
        elif self._found and (self._is_dismissed or not self._to_show):
            pins = self._pins(corner)
            if self._to_show and self._flown < 1:
                yield Painting(corner, partial(self._paint_flight, pins))
            else:
                first, *others = pins.values()
                names = " · ".join(_(trophy.name) for trophy in pins)
                yield Hotspot(
                    first.unionall(others), "prizes", self._open_trophies_tab, partial(_paint_pins, pins), tip=names
                )

    def _dismiss(self) -> None:
        self._is_dismissed = True

    def _open_trophies_tab(self) -> None:
        if self._found:
            self._scene.go.records.open("trophies", self._found[0].profile)

    @property
    def _card(self) -> FRect:
        return self._scene.devices.viewport.centred(max(440, _COLUMN * len(self._to_show) + 40), 372)

    def _places(self) -> Iterator[tuple[Trophy, list[FRect]]]:
        """Yields each new trophy on the announcement card, with rectangles for its medal, name and description."""
        _title, room = down(inset(self._card, 20, 14), 34, 0)
        for trophy, column in zip(self._to_show, columns(room, len(self._to_show), 14), strict=True):
            yield trophy, down(column, _LARGE + 14, 36, 0, gap=2)

    def _pins(self, corner: FRect) -> dict[Trophy, FRect]:
        """Returns where each earned trophy's small medal goes in `corner`. The medals overlap if space is short."""
        won = [trophy for trophy in TROPHIES if any(prize.trophy is trophy for prize in self._found or ())]
        step = min(_SMALL + 2, (corner.width - _SMALL) / max(1, len(won) - 1))
        return {each: FRect(corner.x + step * at, corner.y, _SMALL, _SMALL) for at, each in enumerate(won)}

    def _paint_card(self, canvas: Canvas, card: FRect) -> None:
        canvas.shadow(card, 40, 0.9)
        canvas.box(card, theme.DARK_PANEL._replace(border=theme.GOLD, border_width=3))
        with canvas.floating():
            title = _("A new trophy!") if len(self._to_show) == 1 else _("New trophies!")
            draw_ribbon(canvas, FRect(card.x - 60, card.y - 26, card.width + 120, 60), title)
            for at, (trophy, (medal, name, deed)) in enumerate(self._places()):
                self._paint_medal(
                    canvas, trophy, centred(medal.center, _LARGE), part(self._popped, at / 10, at / 10 + 0.6)
                )
                canvas.text(_(trophy.name), name, theme.HEADING.sized(25).coloured(theme.GOLD_LIGHT), "centre")
                canvas.text(_(trophy.deed), deed, theme.BODY.coloured(theme.PARCHMENT), "centre", wrap=True, top=True)

    def _paint_medal(self, canvas: Canvas, trophy: Trophy, rect: FRect, popped: float) -> None:
        draw_medal(trophy, canvas, rect, zoom=overshoot(part(popped, 0, 0.6)))
        if 0.3 < popped < 1:
            flash = part(popped, 0.3, 1)
            for corner in (rect.topleft, rect.topright, rect.bottomleft, rect.bottomright):
                spot = mix_spots(rect.center, corner, 0.7 + 0.3 * flash)
                canvas.sprite("sparkle", centred(spot, 30), arc(flash))
        if popped > 0.6 and sum(player.is_here for player in self._record.players) > 1:
            seats = [prize.seat for prize in self._found or () if prize.trophy is trophy and prize.is_new]
            for at, seat in enumerate(seats):
                spot = rect.centerx + 40 * (at - (len(seats) - 1) / 2), rect.bottom - 12
                draw_face(self._cast[seat], canvas, centred(spot, 42), Mood.GLAD)

    def _paint_flight(self, pins: dict[Trophy, FRect], canvas: Canvas, _corner: FRect) -> None:
        flown = smooth(self._flown)
        for trophy, (medal, *_words) in self._places():
            spot = mix_spots(medal.center, pins[trophy].center, flown)
            draw_medal(trophy, canvas, centred(spot, _LARGE), zoom=1 - flown * (1 - _SMALL / _LARGE))


def _paint_pins(pins: dict[Trophy, FRect], canvas: Canvas, rect: FRect, state: ControlState) -> None:
    if state.lit:
        canvas.glow(inset(rect, 8))
    for trophy, pin in pins.items():
        draw_medal(trophy, canvas, pin)
