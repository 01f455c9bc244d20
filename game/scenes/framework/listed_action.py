"""One of the things that an `ActionListScene` offers."""

from collections.abc import Callable
from typing import NamedTuple


class ListedAction(NamedTuple):
    """A button's key, label, icon and action, and a sentence that says what it does."""

    key: str
    label: str
    icon: str
    note: str
    action: Callable[[], object]
