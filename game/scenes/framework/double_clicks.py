"""Filters out the second click of a double click, which could otherwise hit whatever the first click opened."""

from collections.abc import Hashable

from game.scenes.framework.scene import Scene
from game.system.input_intents import Press


class DoubleClicks:
    """Remembers what the first click of a double click hit, to decide whether the later clicks count."""

    def __init__(self) -> None:
        self._target: Hashable = None

    def is_stray(self, press: Press, scene: Scene) -> bool:
        """Returns whether a mouse press should be ignored as the accidental repeat of a click.

        A repeated click counts only on the same target as the first, and on a control only if that control allows
        repeats.
        """
        control = scene.form.control_at(press.at)
        target = scene, control.key if control else scene.moment
        if press.clicks == 1:
            self._target = target
            return False
        return target != self._target or (control is not None and not control.repeats)
