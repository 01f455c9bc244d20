"""The button that a dialog offers besides Cancel."""

from collections.abc import Callable
from typing import NamedTuple


class DialogAnswer(NamedTuple):
    """The label and the action of a dialog's confirming button."""

    label: str
    action: Callable[[], object]
    safe: bool = True  # False for a destructive action: Cancel is then gold, and has the focus.
    refusal: str = ""  # A label to use instead of "Cancel".
    refused: Callable[[], object] | None = None  # Called if the other button is pressed, but not on Escape.
