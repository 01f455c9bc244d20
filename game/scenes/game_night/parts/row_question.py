"""The wording and the limits of the dialog that asks for a row."""

from collections.abc import Collection
from typing import NamedTuple


class RowQuestion(NamedTuple):
    """What the dialog asks for when the row is part of a position that is being set up, and is not being dealt."""

    title: str
    advice: str
    lengths: Collection[int]
