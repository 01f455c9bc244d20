"""The application object and its main loop."""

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
from game.storage.no_disk_on_window_thread import disk_forbidden
from game.storage.settings import Settings
from game.storage.user_notices import Notices
from game.system import garbage_collection
from game.system.input_intents import Action, Dropped, Intent, Point, Press, Release, Signal
from game.system.window import Size, Window, system_languages
from game.ui import image_cache, shapes
from game.ui.canvas import Canvas

TITLE = "Kingdomino"
FRAME = 1 / 60
IDLE_AFTER, IDLE_FRAME = 0.5, 1 / 30  # When idle, the loop polls for input half as often, to save battery.
UNATTENDED_FRAME = 1 / 8  # Used when the window has lost the focus or has had no input for a while.
PRERENDER_AFTER = 0.1
SETTLING = 0.3  # Seconds to keep redrawing after a resize, because the first frames may be shown at the old size.
LONGEST_STEP = 0.1  # After a stall, an animation continues from where it was instead of jumping.


class App:
    """The running application, which owns the window, the settings and the screens, and runs the main loop."""

    def __init__(self, size: Size | None = None, language: str | None = None) -> None:
        """Loads the settings and opens the window. A `size` or `language` given here is used for this run only."""
        # Drawing often releases the GIL, and must get it back quickly from a busy background thread.
        sys.setswitchinterval(0.0005)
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
        self._has_woken = self._had_activity = False
        self._unsettled = 0.0
        self.all_saved = False

    def run(self) -> None:
        for pause in self.turns():
            time.sleep(pause)

    def turns(self) -> Iterator[float]:
        """Runs the main loop until the player quits, and yields the seconds to sleep after each frame."""
        last = last_activity = time.perf_counter()
        while not self.go.quitting:
            now = time.perf_counter()
            self.frame(min(LONGEST_STEP, now - last))
            last, last_activity = now, now if self._had_activity else last_activity
            if now - last_activity > PRERENDER_AFTER and self.go.prerender(self.canvas):
                yield 0
                continue
            pause = (
                FRAME
                if now - last_activity < IDLE_AFTER
                else IDLE_FRAME
                if self.devices.is_attended
                else UNATTENDED_FRAME
            )
            yield max(0.001, now + pause - time.perf_counter())

    @disk_forbidden()
    def frame(self, seconds: float, *, draw: bool = True) -> bool:
        """Handles input and advances everything by `seconds`.

        Draws if anything changed, and returns whether it drew.
        """
        self._follow_window()
        self._had_activity = False
        for intent in self.devices.input.intents(seconds):
            if not isinstance(intent, Signal):
                self.devices.note_input()
            self._handle(intent)
            self.stack.refresh()
            self._stale = self._had_activity = True
        has_news = self.go.multiplayer.update(seconds)
        if has_news | self.devices.update(seconds) | self.toasts.update(seconds) | self.stack.update(seconds):
            self.stack.refresh()
            self._stale = self._had_activity = True
        self._stale |= self.stack.top.idle(seconds) or self._unsettled > 0
        if 0 < self._unsettled <= seconds:
            garbage_collection.release_freed_memory()
        self._unsettled -= seconds
        self.data.game_store.saves.retry_now_and_then(seconds)
        if not (self._stale and draw and self.stack.top.is_ready):
            return False
        self.draw()
        if not self._has_woken:
            self._wake()
        return True

    @disk_forbidden()
    def draw(self) -> None:
        self._follow_window()
        self.canvas.large_text = self.settings.large_text
        self.stack.draw(self.canvas)
        self.toasts.draw(self.canvas)
        self.window.show_hand(self.stack.top.is_over_clickable)
        changed = self.canvas.take_changes()
        self.window.flip(None if self._unsettled > 0 else changed)
        self._stale = False

    def close(self) -> None:
        """Saves everything and closes the window. Afterwards `all_saved` says whether every game reached the disk."""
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
        """Does the start-up work that can wait until the first frame is drawn: the icon, gamepads and audio."""
        self._has_woken = True
        if self.window.has_changed_size:
            self._unsettled = SETTLING
        side = self.window.icon_side
        self.window.set_icon(shapes.rendered(shapes.sprite_source("app-icon"), side, side))
        self.devices.input.start_gamepads()
        self.devices.audio.start()
        garbage_collection.freeze_startup_objects()

    def _new_canvas(self) -> Canvas:
        surface = self.window.surface
        image_cache.reset(surface.size)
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
            case Action.WITHOUT_SIGHT:
                self.go.without_sight()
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
