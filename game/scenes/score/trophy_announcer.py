"""Announces the trophies that a game has earned, on its score screen."""

from collections.abc import Iterator

from pygame import FRect

from game.background_job import until_stopped
from game.i18n import _
from game.progress.trophies import TROPHIES, Trophy, TrophyWon
from game.rules import Record
from game.scenes.framework.scene import Scene
from game.scenes.widgets.player_face import draw_face
from game.scenes.widgets.trophy_medal import draw_medal
from game.table.player_views import Mood, cast_of_game
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import across, centred, down, inset
from game.ui.tween import overshoot
from game.ui.widgets import ControlState, Hotspot, Widget

WAIT_SECONDS = 2.0  # Leaves time for the winner's celebration first.
READING_SECONDS = 4.0  # For each trophy.
_POP_SECONDS = 0.7
_MEDAL, _FACE = 60, 26
_CARD = theme.TIP._replace(radius=12, border_width=2)


class TrophyAnnouncer:
    """Names each new trophy in turn on a small card, and then shows all the game's medals in its place.

    It is a part of another screen, which keeps a corner free for it, so that it covers nothing.
    """

    def __init__(self, scene: Scene, record: Record) -> None:
        self._scene, self._record = scene, record
        self._cast = cast_of_game(record)
        self._found: list[TrophyWon] | None = None
        self._to_show: list[Trophy] = []
        self._waited = self._read = 0.0  # In seconds.
        self._popped = 0.0  # From 0 to 1.

    def look_up(self) -> None:
        if self._found is None:
            data = self._scene.data
            self._scene.work.start(lambda stop: data.trophies.prizes(self._record, until_stopped(stop)), self._take)

    def _take(self, found: list[TrophyWon]) -> None:
        new = {prize.trophy for prize in found if prize.is_new}
        self._found, self._to_show = found, [trophy for trophy in TROPHIES if trophy in new]

    @property
    def has_any(self) -> bool:
        return bool(self._found)

    @property
    def is_card_up(self) -> bool:
        return bool(self._to_show) and self._waited >= WAIT_SECONDS

    @property
    def is_done(self) -> bool:
        return not (self._to_show or (self._found is None and self._scene.is_busy))

    def update(self, seconds: float) -> bool:
        """Advances the trophy animation, and returns whether to redraw. Call it only once the scores are shown."""
        self._waited += seconds
        if not self.is_card_up:
            return False
        if self._popped < 1:
            if not self._popped:
                self._scene.devices.play_sound("fanfare" if self._waited < WAIT_SECONDS + READING_SECONDS else "bonus")
            self._popped = min(1, self._popped + self._scene.devices.paced(seconds) / _POP_SECONDS)
            return True
        self._read += seconds
        if self._read < READING_SECONDS:
            return False
        self._to_show, self._popped, self._read = self._to_show[1:], 0.0, 0.0
        return True

    def widgets(self, corner: FRect) -> Iterator[Widget]:
        """Yields the card or the medals in `corner`. A click on either opens the trophy shelves."""
        if self.is_card_up:
            yield Hotspot(corner, "prizes", self._open_trophies_tab, self._paint_card, tip=_(self._to_show[0].deed))
        elif self._found and not self._to_show:
            medals = FRect(corner.topleft, (min(corner.width, (_MEDAL + 2) * len(self._won) - 2), _MEDAL))
            names = " · ".join(_(trophy.name) for trophy in self._won)
            yield Hotspot(medals, "prizes", self._open_trophies_tab, self._paint_medals, tip=names)

    @property
    def _won(self) -> list[Trophy]:
        return [trophy for trophy in TROPHIES if any(prize.trophy is trophy for prize in self._found or ())]

    def _open_trophies_tab(self) -> None:
        shown = self._to_show or self._won
        if prize := next((prize for prize in self._found or () if prize.trophy is shown[0]), None):
            self._scene.go.records.open("trophies", prize.profile)

    def _paint_card(self, canvas: Canvas, card: FRect, state: ControlState) -> None:
        if not self._to_show:
            return
        trophy = self._to_show[0]
        seats = [prize.seat for prize in self._found or () if prize.trophy is trophy and prize.is_new]
        seats = seats if sum(player.is_here for player in self._record.players) > 1 else []
        canvas.glow(card, spread=12 if state.lit else 6)
        canvas.box(card, _CARD)
        medal, words = across(inset(card, 6, 4), _MEDAL - 4, 0, gap=6)
        title, name = down(words, _FACE, 0, gap=0)
        draw_medal(trophy, canvas, centred(medal.center, _MEDAL - 4), zoom=max(0.05, overshoot(self._popped)))
        for seat in reversed(seats):
            draw_face(self._cast[seat], canvas, FRect(title.right - _FACE, title.y, _FACE, _FACE), Mood.GLAD)
            title.width -= _FACE if len(seats) < 4 else _FACE * 0.7
        canvas.text(_("A new trophy!"), title, theme.STRONG.sized(16).coloured(theme.PARCHMENT))
        canvas.text(_(trophy.name), name, theme.HEADING.sized(20).coloured(theme.GOLD_LIGHT))

    def _paint_medals(self, canvas: Canvas, rect: FRect, state: ControlState) -> None:
        if state.lit:
            canvas.glow(inset(rect, 8))
        step = (rect.width - _MEDAL) / max(1, len(self._won) - 1)  # The medals overlap if space is short.
        for at, trophy in enumerate(self._won):
            draw_medal(trophy, canvas, FRect(rect.x + step * at, rect.y, _MEDAL, _MEDAL))
