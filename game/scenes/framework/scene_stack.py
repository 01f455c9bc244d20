"""The stack of open screens. Only the top one receives input and is updated."""

from collections.abc import Callable

from pygame import Rect

from game.devices import Devices
from game.scenes.framework.double_clicks import DoubleClicks
from game.scenes.framework.scene import Scene
from game.system.input_intents import Action, Intent, Point, Press, Signal
from game.ui.canvas import Canvas


class SceneStack:
    """Holds the open screens, bottom first, and passes input, updates and drawing to the top one."""

    def __init__(self, devices: Devices) -> None:
        self.scenes: list[Scene] = []
        self.watchers: list[Callable[[], None]] = []  # Called on each change, before the new top screen is shown.
        self._devices = devices
        self._changes = 0
        self._clicks = DoubleClicks()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1] or self.scenes)

    def reset(self, *scenes: Scene) -> None:
        """Closes every screen but the bottom one, and opens `scenes` on top of it."""
        self._restack([self.scenes[0], *scenes])

    def close(self) -> None:
        self._leave(self.top)

    def handle(self, intent: Intent) -> None:
        if self.top.work.is_holding_input and not isinstance(intent, Point | Signal):
            return
        if intent is Action.ERASE and not self.top.backspace_edits_text:
            intent = Action.BACK
        if not (isinstance(intent, Press) and self._clicks.is_stray(intent, self.top)):
            self.top.handle(intent)

    def update(self, seconds: float) -> bool:
        """Advances the top screen and its background work. Returns whether the window must be redrawn."""
        changes = self._changes
        changed = self.top.work.update()
        if not self.top.work.is_holding_input:  # A game that played on could end, and so cancel the work.
            changed |= self.top.update(seconds)
        return changed or changes != self._changes

    def refresh(self) -> None:
        self.top.refresh()
        self._devices.input.set_typing(self.top.takes_typing)
        if caret := self.top.form.caret:
            points = self._devices.viewport.scale / self._devices.window.pixels((1, 1))[0]
            self._devices.input.place_candidates(Rect([round(side * points) for side in caret]))

    def draw(self, canvas: Canvas) -> None:
        if self.top.overlay:
            canvas.layer("beneath", (self._changes, repr(self.top.settings)), lambda: self._draw_beneath(canvas))
        self.top.draw(canvas)

    def _draw_beneath(self, canvas: Canvas) -> None:
        scene = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        scene.refresh()
        proof, canvas.proof = canvas.proof, None
        scene.draw(canvas)
        canvas.proof = proof
        canvas.dim()

    def _restack(self, scenes: list[Scene]) -> None:
        if self.scenes:
            self._leave(self.top)
        self.scenes = scenes
        self._changes += 1
        for watcher in self.watchers:
            watcher()
        self.top.is_on_top = True
        self.top.shown()
        self.refresh()

    def _leave(self, scene: Scene) -> None:
        scene.handle(Signal.UNFOCUSED)
        scene.work.cancel()
        scene.hidden()
        scene.is_on_top, scene.form.pointer = False, None
