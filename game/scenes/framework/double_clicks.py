"""A click belongs to what the player saw. The second of a double click was aimed before the first had any effect."""

from collections.abc import Hashable

from game.scenes.framework.scene import Scene
from game.system.input_intents import Press


class DoubleClicks:
    def __init__(self) -> None:
        self._target: Hashable = None

    def is_stray(self, press: Press, scene: Scene) -> bool:
        """A repeated click counts only where the first one landed, and only on something that is meant to repeat."""
        control = scene.form.control_at(press.at)
        target = scene, control.key if control else scene.moment
        if press.clicks == 1:
            self._target = target
            return False
        return target != self._target or (control is not None and not control.repeats)
