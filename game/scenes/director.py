"""The stack of scenes, and the services that they share."""

from collections import deque
from pathlib import Path

from pygame import FRect

from game.i18n import _
from game.rules import Record, Unreadable
from game.scenes.dialog import Dialog
from game.scenes.scene import Scene
from game.session.library import Library
from game.session.match import Match
from game.session.names import clean_name
from game.session.notices import Notices
from game.session.settings import Settings
from game.shell.audio import Audio
from game.shell.input import Input
from game.shell.intents import Device, Signal
from game.shell.window import Window, copy_text
from game.ui.canvas import Canvas
from game.ui.decor import draw_tip
from game.ui.geometry import Viewport

_PACES = {"normal": 1.0, "fast": 2.2}
_FOR_EVER = 1e6
_READING_SPEED = 14  # Letters a second.


class Director:
    def __init__(
        self, window: Window, settings: Settings, library: Library, notices: Notices, viewport: Viewport
    ) -> None:
        self.settings = settings
        self.library = library
        self.viewport = viewport
        self.input = Input()
        self.audio = Audio()
        self.scenes: list[Scene] = []
        self.quitting = False
        self._window = window
        self._notices = notices
        self._toasts: deque[str] = deque()
        self._toast_age = 0.0
        self._changes = 0  # Counts the times that the stack, or what an overlay lies on, has changed.

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def device(self) -> Device:
        return self.input.device

    @property
    def toast(self) -> str | None:
        return self._toasts[0] if self._toasts else None

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def go(self, scene: Scene) -> None:
        """Leaves every scene but the menu for this one."""
        self._restack([self.scenes[0], scene])

    def home(self) -> None:
        self._restack(self.scenes[:1])

    def play(self, record: Record) -> None:
        # The table and the score screen lead to each other, and the menu opens sooner without them.
        from game.scenes.play import PlayScene
        from game.scenes.scoring import ScoringScene

        self.go(ScoringScene(self, record) if record.game.is_over else PlayScene(self, Match(record, self.library)))

    def branch(self, original: Record, branch: Record) -> None:
        """Plays on from a moment of another game. That shows its deck, so if it is unfinished it becomes assisted."""
        if original.id and not original.game.is_over:
            Match(original, self.library).mark_assisted()
        self.play(branch)

    def open_file(self, path: Path) -> None:
        try:
            record = self.library.import_file(path)
        except (OSError, Unreadable) as error:
            self.complain(_("{file} cannot be opened").format(file=clean_name(path.name)[-32:]), error)
        else:
            self.play(record)

    def complain(self, title: str, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        self.push(Dialog(self, title, cause if getattr(error, "field", "") else cause[:1].upper() + cause[1:]))

    def quit(self) -> None:
        self.quitting = True

    def close(self) -> None:
        self.scene.hidden()

    def tell(self, words: str) -> None:
        if words not in self._toasts:
            self._toasts.append(words)

    def copy(self, text: str) -> None:
        self.tell(_("Copied.") if copy_text(text) else _("The clipboard cannot be used here."))

    def play_sound(self, name: str) -> None:
        self.audio.play(name, 0 if self.settings.muted else self.settings.volume / 100)

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.settings.save()
        self.tell(_("Sound is off.") if self.settings.muted else _("Sound is on."))

    def set_fullscreen(self, on: bool) -> None:
        self._window.set_fullscreen(on)
        self.settings.fullscreen = on
        self.settings.save()

    @property
    def animates(self) -> bool:
        return self.settings.motion in _PACES

    def paced(self, seconds: float) -> float:
        """Time as motion counts it."""
        return seconds * _PACES[self.settings.motion] if self.animates else _FOR_EVER

    def update(self, seconds: float) -> bool:
        changes, toast = self._changes, self.toast
        self._toast_age += seconds if toast else 0
        if toast and self._toast_age > 1.2 + len(toast) / _READING_SPEED:
            self._toasts.popleft()
            self._toast_age = 0.0
        while notice := self._notices.pop():
            self.tell(notice)
        return self.scene.update(seconds) or changes != self._changes or toast != self.toast

    def refresh(self) -> None:
        form = self.scene.form
        form.set(self.scene.widgets())
        self.input.set_typing(form.is_typing)

    def draw(self, canvas: Canvas) -> None:
        if self.scene.overlay:
            canvas.layer("beneath", (self._changes, repr(self.settings)), lambda: self._draw_beneath(canvas))
        self.scene.draw(canvas)
        if self.toast:
            draw_tip(canvas, self.toast, FRect(self.viewport.area.centerx, 74, 0, 0))
        self._window.show_hand(self.scene.offers_click)

    def _draw_beneath(self, canvas: Canvas) -> None:
        scene = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        scene.form.set(scene.widgets())
        proof, canvas.proof = canvas.proof, None
        scene.draw(canvas)
        canvas.proof = proof
        canvas.dim()

    def _restack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self.scene.handle(Signal.UNFOCUSED)
            self.scene.hidden()
            self.scene.form.pointer = None
        self.scenes = scenes
        self._changes += 1
        self.scene.shown()
        self.refresh()
