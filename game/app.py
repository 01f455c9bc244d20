"""The main loop."""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace

from game import i18n
from game.devices import Devices
from game.i18n import _
from game.player_data import PlayerData
from game.scenes.framework.scene_stack import SceneStack
from game.scenes.framework.toasts import Toasts
from game.scenes.navigator import Navigator
from game.storage.settings import Settings
from game.storage.user_notices import Notices
from game.storage.window_thread import disk_forbidden
from game.system import garbage_collection
from game.system.input_intents import Action, Dropped, Intent, Point, Press, Release, Signal
from game.system.window import Size, Window, system_languages
from game.ui import image_cache, shapes
from game.ui.canvas import Canvas

TITLE = "Kingdomino"
FRAME = 1 / 60
DOZE_AFTER, DOZING_FRAME = 0.5, 1 / 30  # At rest the loop looks for input half as often, to spare a battery.
RESTING_FRAME = 1 / 8  # With nobody there.
PRERENDER_AFTER = 0.1
SETTLING = 0.3  # The first pictures after a change of size can be shown at the old one, so they are drawn again.
LONGEST_STEP = 0.1  # After a stall, a motion goes on from where it was instead of jumping.


class App:
    def __init__(self, size: Size | None = None, language: str | None = None) -> None:
        """A size or a language given here holds for this run, and is not remembered."""
        sys.setswitchinterval(
            0.0005
        )  # Drawing gives the interpreter up often, and must get it back from a busy thread.
        notices = Notices()
        self.settings = settings = Settings.load(notices)
        self.window = Window(TITLE, size, remembered=settings.window, maximised=settings.maximised)
        i18n.set_language(language or settings.language or i18n.best_language(system_languages()))
        self._remember_size = size is None
        if self._remember_size:
            self.window.set_fullscreen(settings.fullscreen)
        self.canvas = self._new_canvas()
        self.devices = Devices(self.window, self.canvas.viewport, settings)
        self.data = PlayerData(notices)
        self.toasts = Toasts(notices)
        self.stack = SceneStack(self.devices)
        self.go = Navigator(self.stack, self.devices, settings, self.data, self.toasts)
        self._stale = True
        self._woken = self._is_lively = False
        self._unsettled = 0.0
        self.all_saved = False

    def run(self) -> None:
        for pause in self.turns():
            time.sleep(pause)

    def turns(self) -> Iterator[float]:
        """The loop, until the player quits. After each turn it gives the seconds to rest."""
        last = stirred = time.perf_counter()
        while not self.go.quitting:
            now = time.perf_counter()
            self.frame(min(LONGEST_STEP, now - last))
            last, stirred = now, now if self._is_lively else stirred
            if now - stirred > PRERENDER_AFTER and self.go.prerender(self.canvas):
                yield 0
                continue
            pause = FRAME if now - stirred < DOZE_AFTER else DOZING_FRAME if self.devices.is_attended else RESTING_FRAME
            yield max(0.001, now + pause - time.perf_counter())

    @disk_forbidden()
    def frame(self, seconds: float, *, draw: bool = True) -> bool:
        """One turn of the loop. It draws only if something has changed, and says whether it did."""
        self._follow_window()
        self._is_lively = False
        for intent in self.devices.input.intents(seconds):
            if not isinstance(intent, Signal):
                self.devices.note_touch()
            self._handle(intent)
            self.stack.refresh()
            self._stale = self._is_lively = True
        has_news = self.go.multiplayer.update(seconds)
        if has_news | self.devices.update(seconds) | self.toasts.update(seconds) | self.stack.update(seconds):
            self.stack.refresh()
            self._stale = self._is_lively = True
        self._stale |= self.stack.top.idle(seconds) or self._unsettled > 0
        if 0 < self._unsettled <= seconds:
            garbage_collection.trim()
        self._unsettled -= seconds
        self.data.game_store.saves.retry_now_and_then(seconds)
        if not (self._stale and draw and self.stack.top.is_ready):
            return False
        self.draw()
        if not self._woken:
            self._wake()
        return True

    @disk_forbidden()
    def draw(self) -> None:
        self._follow_window()
        self.canvas.large_text = self.settings.large_text
        self.stack.draw(self.canvas)
        self.toasts.draw(self.canvas)
        self.window.show_hand(self.stack.top.offers_click)
        self.window.flip()
        self._stale = False

    def close(self) -> None:
        """Afterwards `all_saved` says whether every game reached the disk."""
        try:
            self.stack.close()
            self.go.multiplayer.close()
            if self._remember_size:
                self.window.note_size()
                self.settings.window, self.settings.maximised = self.window.windowed_size, self.window.maximised
            self.settings.save()
        finally:
            self.all_saved = self.data.game_store.close()
            self.window.close()
            self.devices.audio.stop()

    def _wake(self) -> None:
        """What the first picture need not wait for."""
        self._woken = True
        if self.window.has_changed_size:
            self._unsettled = SETTLING
        side = self.window.icon_side
        self.window.set_icon(shapes.rendered(shapes.sprite_source("app-icon"), side, side))
        self.devices.input.start_gamepads()
        self.devices.audio.start()
        garbage_collection.settle()

    def _new_canvas(self) -> Canvas:
        surface = self.window.surface
        image_cache.start_afresh(surface.size)
        return Canvas(surface)

    def _follow_window(self) -> None:
        surface = self.window.surface
        if surface.size == self.canvas.viewport.pixels:
            self.canvas.surface = surface
            return
        self.canvas = self._new_canvas()
        self.devices.viewport = self.canvas.viewport
        self.stack.refresh()
        self._stale, self._unsettled = True, SETTLING

    def _handle(self, intent: Intent) -> None:
        match intent:
            case Signal.QUIT:
                self.go.quit()
            case Signal.EXPOSED:
                self.canvas.forget()
            case Action.FULLSCREEN:
                self.devices.set_fullscreen(not self.window.fullscreen)
            case Action.MUTE:
                self.settings.muted = not self.settings.muted
                self.settings.save()
                self.toasts.tell(_("Sound is off.") if self.settings.muted else _("Sound is on."))
            case Dropped(path):
                self.go.open_file(path)
            case Point(at) | Press(at) | Release(at):
                x, y = self.window.pixels(at)
                self.stack.handle(replace(intent, at=(x / self.canvas.scale, y / self.canvas.scale)))
            case _:
                self.stack.handle(intent)
