"""The base class of the campaign's overlays that reveal a result with a short animation."""

from collections.abc import Hashable

from game.scenes.framework.context import Context
from game.scenes.framework.scene import Scene
from game.system.input_intents import Action, Intent, Point, Release, Signal

PAUSE = 1.0  # Presses of Enter that are closer together than this many seconds are one run of taps.


class RevealOverlay(Scene):
    """An overlay that plays an animation lasting `seconds`. Subclasses show their buttons once it has ended."""

    overlay = True
    seconds: float

    def __init__(self, context: Context, *, is_revealed: bool = False) -> None:
        super().__init__(context)
        self.progress = float(is_revealed)
        self._since_tap = PAUSE if is_revealed else 0.0

    @property
    def is_revealed(self) -> bool:
        return self.progress >= 1

    @property
    def moment(self) -> Hashable:
        return self.is_revealed

    def advance(self, progress: float) -> None:
        self.progress = min(1.0, self.progress + progress)

    def update(self, seconds: float) -> bool:
        self._since_tap += seconds
        if self.is_revealed:
            return False
        self.advance(self.devices.paced(seconds) / self.seconds)
        return True

    def handle(self, intent: Intent) -> None:
        """Handles input.

        A key or click during the animation skips to its end. Quickly repeated presses of Enter are then ignored, so
        that they do not press a button by accident.
        """
        if isinstance(intent, Point | Release | Signal):
            self.form.handle(intent)
        elif not self.is_revealed or (intent is Action.CONFIRM and self._since_tap < PAUSE):
            self._since_tap = 0.0
            self.advance(1)
        else:
            self._since_tap = PAUSE
            super().handle(Action.BACK if intent is Action.MENU else intent)
