"""The main loop."""

import time
from dataclasses import replace

from game import i18n
from game.scenes.director import Director
from game.scenes.menu import MenuScene
from game.session.library import Library
from game.session.notices import Notices
from game.session.settings import Settings
from game.shell.intents import Action, Dropped, Intent, Point, Press, Release, Signal
from game.shell.window import Size, Window, system_languages
from game.ui import cache, shapes
from game.ui.canvas import Canvas

TITLE = "Kingdomino"
FRAME = 1 / 60
DOZE_AFTER, DOZING_FRAME = 0.5, 1 / 30  # At rest the loop looks for input half as often, to spare a battery.
LONGEST_STEP = 0.1  # After a stall, a motion goes on from where it was instead of jumping.


class App:
    def __init__(self, size: Size | None = None, language: str | None = None) -> None:
        """A size or a language given here holds for this run, and is not remembered."""
        notices = Notices()
        settings = Settings.load(notices)
        self.window = Window(TITLE, size, remembered=settings.window)
        i18n.set_language(language or settings.language or i18n.best_language(system_languages()))
        self._remember_size = size is None
        if self._remember_size:
            self.window.set_fullscreen(settings.fullscreen)
        self.canvas = self._new_canvas()
        self.director = Director(self.window, settings, Library(notices), notices, self.canvas.viewport)
        self.director.push(MenuScene(self.director))
        self._stale = True
        self._woken = False
        self.all_saved = False

    def run(self) -> None:
        last = drawn = time.perf_counter()
        while not self.director.quitting:
            now = time.perf_counter()
            if self.frame(min(LONGEST_STEP, now - last)):
                drawn = now
            last = now
            pause = FRAME if now - drawn < DOZE_AFTER else DOZING_FRAME
            time.sleep(max(0.001, now + pause - time.perf_counter()))

    def frame(self, seconds: float, *, draw: bool = True) -> bool:
        """One turn of the loop. It draws only if something has changed, and says whether it did."""
        director = self.director
        self._follow_window()
        for intent in director.input.intents(seconds):
            self._handle(intent)
            director.refresh()
            self._stale = True
        if director.update(seconds):
            director.refresh()
            self._stale = True
        if not (self._stale and draw):
            return False
        self.draw()
        if not self._woken:
            self._wake()
        return True

    def draw(self) -> None:
        self._follow_window()
        self.canvas.large_text = self.director.settings.large_text
        self.director.draw(self.canvas)
        self.window.flip()
        self._stale = False

    def close(self) -> None:
        """Afterwards `all_saved` says whether every game reached the disk."""
        director = self.director
        try:
            director.close()
            if self._remember_size:
                director.settings.window = self.window.windowed_size
            director.settings.save()
        finally:
            self.all_saved = director.library.flush()
            director.library.close()
            director.audio.stop()
            self.window.close()

    def _wake(self) -> None:
        """What the first picture need not wait for."""
        self._woken = True
        self.window.set_icon(shapes.sprite("app-icon", 128, 128))
        self.director.input.start_gamepads()
        self.director.audio.start()

    def _new_canvas(self) -> Canvas:
        surface = self.window.surface
        cache.start_afresh(surface.size)
        return Canvas(surface)

    def _follow_window(self) -> None:
        surface = self.window.surface
        if surface.size == self.canvas.viewport.pixels:
            self.canvas.surface = surface
            return
        self.window.note_size()
        self.canvas = self._new_canvas()
        self.director.viewport = self.canvas.viewport
        self.director.refresh()
        self._stale = True

    def _handle(self, intent: Intent) -> None:
        director = self.director
        match intent:
            case Signal.QUIT:
                director.quit()
            case Signal.EXPOSED:
                self.canvas.forget()
            case Action.FULLSCREEN:
                director.set_fullscreen(not self.window.fullscreen)
            case Action.MUTE:
                director.toggle_mute()
            case Dropped(path):
                director.open_file(path)
            case Point(at) | Press(at) | Release(at):
                x, y = self.window.pixels(at)
                director.scene.handle(replace(intent, at=(x / self.canvas.scale, y / self.canvas.scale)))
            case _:
                director.scene.handle(intent)
