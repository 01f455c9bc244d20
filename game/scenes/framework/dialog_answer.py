"""The button that a dialog offers besides Cancel."""

from collections.abc import Callable
from typing import NamedTuple


class DialogAnswer(NamedTuple):
    """The label and the action of a dialog's confirming button."""

    label: str
    action: Callable[[], object]
    safe: bool = True  # The focus never starts on an answer that destroys something.
    refusal: str = ""  # In place of "Cancel".
